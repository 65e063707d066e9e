import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import type { Cell } from '../index'
import { boardOf } from './board'
import { readGameBudget, spendOnMemory } from './budget'
import { Counter } from './counter'
import { hint, probabilities } from './index'

function square(side: number, cellAt: (row: number, col: number) => Cell): Cell[][] {
  return Array.from({ length: side }, (_, row) => Array.from({ length: side }, (_, col) => cellAt(row, col)))
}

const fours = (side: number) => square(side, (row, col) => (row % 2 && col % 2 ? 4 : 'hidden'))

describe('the budget', () => {
  it('pays for memory past a small allowance', () => {
    const budget = { left: 1000 }
    spendOnMemory(budget, 500_000)
    spendOnMemory(budget, 501_600)
    expect(budget.left).toBe(900)
  })

  it('pays for the clues of a large board before it lists them', () => {
    const board = boardOf(fours(201), 20_000)
    board.clues = () => expect.unreachable('listed')
    expect(refusal(() => new Counter(board, 50_000).cluesOf(board)).code).toBe('too-large')
  })

  it('does not list clues that it could not afford to split, and charges only for the list if it could', () => {
    const board = boardOf(fours(201), 20_000)
    const counter = new Counter(board, 400_000)
    expect(counter.cluesOf(board)).toHaveLength(10_000)
    expect(400_000 - counter.left).toBe(93_750)

    board.clues = () => expect.unreachable('listed')
    expect(refusal(() => new Counter(board, 380_000).cluesOf(board)).code).toBe('too-large')
  })

  it('pays for ordering a wide frontier, more for each clue as it widens', () => {
    const costOfEach = (side: number) => {
      const board = boardOf(fours(side), 0)
      const counter = new Counter(board, 1e9)
      counter.split(board.clues())
      return (1e9 - counter.left) / board.countClues()
    }
    expect(costOfEach(301)).toBeGreaterThan(costOfEach(101) + 10)
  })

  it('is larger for a whole game if the caller sets it', () => {
    expect([{}, { nodes: 1 }, { nodes: 1e7 }].map(readGameBudget)).toEqual([
      { nodes: 5e6, left: 2e7 },
      { nodes: 1, left: 5e8 },
      { nodes: 1e7, left: 1e9 },
    ])
  })

  it('turns the widest frontier into an estimate or a refusal', () => {
    const isInside = (row: number, col: number) => Math.min(row, col) > 0 && Math.max(row, col) < 999
    const position = {
      mines: 250_000,
      cells: square(1000, (row, col) => (isInside(row, col) && (row + col) % 2 ? 2 : 'hidden')),
    }
    expect(hint(position).reason.kind).toBe('estimate')
    expect(refusal(() => probabilities(position)).code).toBe('too-large')
  })
})
