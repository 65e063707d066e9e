import { describe, expect, it } from 'vitest'
import { createGame } from '../index'
import { longQuietGame } from '../testing/long-game'
import { Budget, OUT_OF_BUDGET } from './budget'
import { bestMove } from './index'

function thrownBy(work) {
  try {
    work()
  } catch (error) {
    return error
  }
  return undefined
}

describe('a budget', () => {
  it('stops for a check each time the work doubles, and then at its interval, up to its limit', () => {
    const checks = []
    const budget = new Budget()
    budget.enforce(1500, 400, () => checks.push(budget.nodes))
    while (budget.nodes < 1500) budget.spend()
    expect(checks).toEqual([65, 131, 263, 527, 928, 1329])
    expect(thrownBy(() => budget.spend())).toBe(OUT_OF_BUDGET)
  })

  it('adds small charges up to whole nodes, and stops at a large one', () => {
    const budget = new Budget()
    budget.enforce(10, 10, () => {})
    for (let step = 0; step < 300; step++) budget.charge(1)
    expect(budget.nodes).toBe(2)
    expect(thrownBy(() => budget.charge(1e6))).toBe(OUT_OF_BUDGET)
  })
})

describe('trying each move once costs more', () => {
  const costOf = (state) => bestMove(state, { depth: 1 }).nodes
  const wide = { pitsPerSide: 24, stonesPerPit: 100 }

  it('on a wide board, and far more with long relays', () => {
    expect(costOf(createGame(wide))).toBeGreaterThan(10 * costOf(createGame()))
    expect(costOf(createGame({ ...wide, rules: { relay: true } }))).toBeGreaterThan(5 * costOf(createGame(wide)))
  })

  it('after a long history', () => {
    const state = longQuietGame()
    expect(costOf(state)).toBeGreaterThan(10 * costOf({ ...state, history: [] }))
  })
})
