import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { createGame, formatPosition, parsePosition } from '../index'

describe('position notation', () => {
  const position = { pits: [1, 2, 50, 3, 14, 6], turn: 1 } as const

  it('has the rows, then the stores, then the player to move', () => {
    expect(formatPosition(position)).toBe('1-2-3-14-50-6-N')
    expect(formatPosition(createGame({ pitsPerSide: 1 }))).toBe('6-6-0-0-S')
    expect(parsePosition('6-6-0-0-s')).toEqual({ pits: [6, 0, 6, 0], turn: 0 })
  })

  it.each(['1-2-3-14-50-6-N', '\ufeff 1 - 2 -3-14-50-06-\u00a0n\r\n\r\n', '1–2—3\u221214\u201150-6-N'])(
    'reads %j',
    (text) => {
      expect(parsePosition(text)).toEqual(position)
    },
  )

  it.each([
    ['', 'Field 1, the last'],
    ['1-1-0-0', 'Field 4, the last'],
    ['1-1-0-0-South', 'Field 5, the last'],
    ['1-1-0-0-xS', 'Field 5, the last'],
    ['1--1-0-0-S', 'Field 2 '],
    ['1-1 1-0-0-S', 'Field 2 '],
    ['1-1-1.5-0-S', 'Field 3 '],
    ['1-1-0-0-S\n1-1-0-0-N', 'Field 5 '],
    ['0-0-S', 'got 2'],
    ['1-1-1-0-0-S', 'got 5'],
  ])('refuses %j, naming the place', (text, place) => {
    expect(refusal(() => parsePosition(text))).toEqual({
      code: 'invalid-notation',
      message: expect.stringContaining(place),
    })
  })

  it('keeps the limits of a board', () => {
    expect(parsePosition(`${'96-'.repeat(50)}S`).pits).toHaveLength(50)
    for (const text of [`${'1-'.repeat(52)}S`, '4800-1-0-0-S', `${'9'.repeat(400)}-1-0-0-S`]) {
      expect(refusal(() => parsePosition(text))).toEqual({ code: 'too-large', message: expect.any(String) })
    }
  })
})
