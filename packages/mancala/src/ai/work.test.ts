// Work is counted, so it is the same on every machine. A search that loses a cut-off, its table or its move order
// still gives the right value, and only these figures show it. Tuning may move them: the values must stay.
import { describe, expect, it } from 'vitest'
import { createGame, presets } from '../index'
import { kalah } from '../testing/games'
import { marginAfter } from '../testing/model'
import * as togyzkumalak from '../togyzkumalak/index'
import { bestMove, solve } from './index'

const sized = (pitsPerSide, stonesPerPit, rules = {}) => createGame({ pitsPerSide, stonesPerPit, rules })

describe('the work of a solve', () => {
  it.each([
    ['packed rows', sized(4, 3), 6, 4929],
    ['packed rows with other leftovers', sized(4, 2, { end: 'no-move', leftovers: 'finisher' }), 6, 786],
    ['too many stones to pack at first', sized(3, 6), -8, 4496],
    ['a switch that is not packed', sized(3, 3, { capture: false }), 2, 3033],
    ['a lead, and the fuller row', kalah([5, 4, 3, 6, 9, 1, 0, 2, 1, 2]), 5, 2815],
    [
      'a lead, and a row that will not count',
      kalah([5, 4, 3, 6, 9, 1, 0, 2, 1, 2], { leftovers: 'uncounted' }),
      4,
      5526,
    ],
  ])('is known for %s', (_, state, value, nodes) => {
    const found = solve(state)
    expect([found.value, marginAfter(state, found.line), found.nodes]).toEqual([value, value, nodes])
  })
})

describe('the work of a search', () => {
  it.each([
    ['Kalah', sized(3, 3), 2, 2067],
    ['Kalah that is all but won', kalah([1, 2, 0, 3, 9, 2, 1, 1, 2, 1]), 8, 1127],
  ])('is known to the end of %s', (_, state, value, nodes) => {
    const found = bestMove(state, { depth: 256 })
    expect([found.exact, found.value, marginAfter(state, found.line), found.nodes]).toEqual([true, value, value, nodes])
  })

  it.each([
    ['Kalah', createGame(), 695],
    ['Oware', createGame({ variant: 'oware' }), 971],
    ['Mangala', createGame(presets.mangala), 295],
    ['Togyzkumalak', togyzkumalak.createGame(), 1158],
  ])('is known for eight sowings of %s', (_, state, nodes) => {
    expect(bestMove(state, { depth: 8 })).toMatchObject({ depth: 8, nodes })
  })
})

describe('a search that runs out of nodes within a depth', () => {
  const state = createGame({ variant: 'oware' })

  it('gives the last depth that it finished, until its favourite has been rated again', () => {
    const finished = bestMove(state, { depth: 4 })
    expect(bestMove(state, { nodes: finished.nodes + 1 })).toEqual({ ...finished, nodes: finished.nodes + 1 })
  })

  it('gives the deeper line after that', () => {
    const { depth, line, exact } = bestMove(state, { nodes: bestMove(state, { depth: 5 }).nodes - 1 })
    expect([depth, line.length, exact]).toEqual([4, 5, false])
  })
})
