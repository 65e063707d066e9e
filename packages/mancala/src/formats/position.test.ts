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
    [' ', 'The text is empty'],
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
      expect(refusal(() => parsePosition(text))).toMatchObject({ code: 'too-large', message: expect.any(String) })
    }
  })
})

describe('a position with other separators', () => {
  it.each(['4 4 0 0 S', '4,4,0,0,S', '4; 4; 0; 0; N', '4\t4\t0\t0\tS'])(
    '%j is refused for that, since its order is in doubt',
    (text) => {
      expect(refusal(() => parsePosition(text)).message).toContain('separated by dashes, not spaces or commas')
    },
  )

  it('is told of a missing last dash, and of a tuzdyk', () => {
    expect(refusal(() => parsePosition('4-4-0-0 S')).message).toContain('a dash before the last letter; got "0 S"')
    expect(refusal(() => parsePosition('4-X-0-0-S')).message).toContain('has a tuzdyk')
    expect(refusal(() => parsePosition('4-4-X-0-S')).message).toContain('Field 3 must be a count')
  })
})

describe("PlayStrategy's positions", () => {
  it.each(['7S,1,12S/2,3S 20 6 N 31', '7s,1,12s/2,3s 20 6 n', ' 7S, 1, 12S / 1, 1, 3S\t20  6 N 31\r\n'])(
    'have the far row first, as the near player sees it: %j',
    (text) => expect(parsePosition(text)).toEqual({ pits: [0, 0, 3, 20, 12, 0, 7, 6], turn: 1 }),
  )

  it.each([
    ['4S,4S/4S 0 0 S 1', 'The rows must be equal; got 2 and 1 pits.'],
    ['4S/4S/4S 0 0 S 1', 'There must be two rows; got 3.'],
    ['4S/4S 0 S', 'followed by both stores'],
    ['4S/4S 0 0 W 1', 'followed by both stores'],
    ['4S/4S', 'followed by both stores'],
    ['4S,/4S,1 0 0 S 1', 'A row cannot hold "".'],
    ['4S,0/4S 0 0 S 1', 'A row cannot hold "0".'],
    ['4S/4S 0 0 0 S 1', 'A row cannot hold "4S 0".'],
    ['4S,t/4S,1 0 0 S 1', 'has a tuzdyk'],
  ])('may not be %j', (text, why) => {
    expect(refusal(() => parsePosition(text))).toEqual({
      code: 'invalid-notation',
      message: expect.stringContaining(why),
    })
  })

  it.each([
    ['1,1S,1S,1S,1S,2S/6 24 24 S 50', [24, 24]],
    ['1S,5/5,1S 26 22 N 70', [26, 22]],
    ['1,1S,1S,1S,1S,2S/6 22 20 S 50', [22, 26]],
  ])('count the last seeds of the finished %j once', (text, scores) => {
    expect(createGame({ variant: 'oware', position: parsePosition(text) }).outcome.scores).toEqual(scores)
  })

  it('keep the limits of a board', () => {
    expect(parsePosition('24/23,4800S 0 0 S').pits).toHaveLength(50)
    for (const text of ['99999999999/1 0 0 S', '24,1S/1 0 0 S', '4800S/1 1 0 S'])
      expect(refusal(() => parsePosition(text)).code).toBe('too-large')
  })
})
