import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { createGame, formatMoves, parseMoves } from '../index'
import { kalah } from '../testing/games'

const start = createGame()
const sows = (...pits: number[]) => pits.map((pit) => ({ type: 'sow', pit }) as const)

describe('move notation', () => {
  it("has capitals for player 0's pits and small letters for player 1's", () => {
    expect(parseMoves(start, 'ABf')).toEqual(sows(0, 1, 12))
    expect(formatMoves(start, sows(0, 1, 12))).toBe('ABf')
    expect(formatMoves(createGame({ pitsPerSide: 24 }), sows(23, 48))).toBe('Xx')
    expect(parseMoves(start, ' \n')).toEqual([])
  })

  it('ignores what separates the letters', () => {
    expect(parseMoves(start, '\ufeffA,\u00a0B\r\n\r\n\tf ')).toEqual(sows(0, 1, 12))
  })

  it.each([
    ['a', 'Move 1 (line 1, column 1) must be one of A, B, C, D, E, F; got "a".'],
    ['A\n\n A', 'Move 2 (line 3, column 2) must be one of B, C, D, E, F; got "A".'],
    ['Fg', 'Move 2 (line 1, column 2) must be one of a, b, c, d, e, f; got "g".'],
    ['F😀', 'Move 2 (line 1, column 2) must be one of a, b, c, d, e, f; got "😀".'],
  ])('refuses %j, naming the place', (text, message) => {
    expect(refusal(() => parseMoves(start, text))).toEqual({ code: 'invalid-notation', message })
  })

  it('refuses a move after the end', () => {
    expect(refusal(() => parseMoves(kalah([1, 0, 1, 0]), 'Aa')).message).toContain('after the end')
  })

  it.each([
    [sows(0, 0), 'actions[1]', 'is empty'],
    [[{ type: 'sow', pit: 0, ply: 1 }], 'actions[0]', 'sent as move 2'],
    [[{ type: 'resign', player: 0 }], 'actions[0]', 'no letter'],
    [[5], 'actions[0]', 'object'],
    ['AB', 'actions', 'list'],
  ])('will not write %j', (actions, path, why) => {
    const message = expect.stringContaining(why)
    expect(refusal(() => formatMoves(start, actions as never))).toEqual({ code: 'invalid-notation', path, message })
  })
})
