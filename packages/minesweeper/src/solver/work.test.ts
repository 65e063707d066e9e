// Work is counted rather than timed, so that a budget buys the same on every machine. These figures hold the prices
// still. Tuning may move them, and with them the point at which a caller's `nodes` runs out.
import { refusal } from '@parlor/testing'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { at, picture, scattered } from '../testing/boards'
import { boardOf } from './board'
import { ifAffordable, ifCheap, searchInGame, spend } from './budget'
import { Counter } from './counter'
import { generateNoGuess } from './index'
import { Minefield } from './minefield'

const lattice = (rows, cols, mines) => ({
  mines,
  cells: scattered({ rows, cols, mines }, 2, (row, col) => (row + col) % 2 === 0),
})

describe('the work of a count', () => {
  it.each([
    ['one number', () => ({ mines: 2, cells: picture('#1###') }), 15],
    ['two parts', () => ({ mines: 4, cells: picture('#1#1###1#1##') }), 84],
    ['a dense frontier', () => lattice(8, 12, 30), 1119],
    ['a dense frontier too wide for one word', () => lattice(14, 14, 60), 7609],
    [
      'a long part',
      () => ({ mines: 120, cells: picture('#'.repeat(120), `2${'3'.repeat(118)}2`, '#'.repeat(120)) }),
      3228,
    ],
    [
      'a huge part',
      () => ({ mines: 820, cells: picture('#'.repeat(820), `2${'3'.repeat(818)}2`, '#'.repeat(820)) }),
      53_166,
    ],
  ])('is known for %s, and is the same when the counter is used again', (_, position, nodes) => {
    const { cells, mines } = position()
    const board = boardOf(cells, mines)
    const counter = new Counter(board)
    for (let round = 0; round < 2; round++) {
      counter.left = 1e8
      expect(counter.count(board, counter.cluesOf(board))).toBeDefined()
      expect(1e8 - counter.left).toBe(nodes)
    }
  })
})

describe('the work of a no-guess board', () => {
  const options = { rows: 60, cols: 60, mines: 1400, seed: 1, start: at(2, 2) }

  it('covers every cell that mending sifts', () => {
    const { mend } = Minefield.prototype
    let sifted = 0
    const spy = vi.spyOn(Minefield.prototype, 'mend').mockImplementation(function (board, r) {
      sifted += board.unknown
      return mend.call(this, board, r)
    })
    onTestFinished(() => spy.mockRestore())
    expect(refusal(() => generateNoGuess(options, { nodes: 200_000 }))).toMatchObject({
      code: 'too-large',
      path: 'nodes',
    })
    expect(sifted).toSatisfy((cells) => cells > 0 && cells <= 200_000)
  })

  it('decides only whether there is a board, and never which', () => {
    const small = { ...options, rows: 9, cols: 9, mines: 30 }
    expect(generateNoGuess(small, { nodes: 100_000 })).toEqual(generateNoGuess(small))
  })
})

describe('a budget', () => {
  it('may be spent to the last node', () => {
    const budget = { left: 10 }
    spend(budget, 10)
    expect(refusal(() => spend(budget, 1))).toMatchObject({ code: 'too-large', path: 'nodes' })
  })

  it('of a game pays for the board and for each search, up to what a position may take', () => {
    const [game, position] = [{ nodes: 100, left: 1000 }, { left: 0 }]
    searchInGame(game, position, 5, () => spend(position, 30))
    expect(game.left).toBe(960)
    searchInGame(game, position, 5, () => ifAffordable(() => spend(position, 5000)))
    expect(game.left).toBe(850)
  })

  it('keeps half for the search that follows a cheap one', () => {
    const spending = (nodes) => {
      const budget = { left: 100 }
      return [ifCheap(budget, () => spend(budget, nodes) ?? 'found'), budget.left]
    }
    expect([20, 50, 51, 5000].map(spending)).toEqual([
      ['found', 80],
      ['found', 50],
      [undefined, 50],
      [undefined, 50],
    ])
  })

  it('hides no other failure', () => {
    expect(refusal(() => ifAffordable(() => generateNoGuess({}))).code).toBe('invalid-options')
    expect(() => ifAffordable(() => expect.fail('Broken'))).toThrow('Broken')
  })
})
