import { refusal } from '@parlor/testing'
import { expect, it } from 'vitest'
import { analyze, bestMove, solve } from '../ai/index'
import * as mancala from '../index'

const { createGame, formatMoves, formatPosition, isOver, legalPits, outcome, parseMoves, resign, sow, view } = mancala

it.each(
  Object.entries({
    analyze,
    bestMove,
    formatMoves,
    isOver,
    legalPits,
    outcome,
    parseMoves,
    resign,
    solve,
    sow,
    view,
  }),
)('%s refuses what is plainly not a state', (_, use) => {
  for (const wrong of [undefined, view(createGame()), { ...createGame(), game: 'bowling' }]) {
    expect(refusal(() => use(wrong, 0)).code).toBe('invalid-state')
  }
})

it("formatPosition takes a bare position too, but not another game's", () => {
  for (const wrong of [
    undefined,
    {},
    { pits: [1, 0, 1, 0] },
    { pits: [-1, 0, 1, 0], turn: 0 },
    { ...createGame(), game: 'bowling' },
  ]) {
    expect(refusal(() => formatPosition(wrong)).code).toBe('invalid-state')
  }
})
