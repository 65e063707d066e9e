import { check, deepFreeze, refusal } from '@parlor/testing'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createGame, flag, restore, reveal } from '../index'
import { at, play } from '../testing/boards'
import { followHints } from '../testing/hints'
import { playOut } from './autoplay'
import { autoplay, probabilities } from './index'

describe('autoplay', () => {
  it('ends where following the hints ends, whatever the marks and the budget', () => {
    const side = fc.integer({ min: 4, max: 9 })
    const options = fc.record({
      rows: side,
      cols: side,
      mines: fc.integer({ min: 3, max: 14 }),
      seed: fc.nat(),
      firstClick: fc.constantFrom('opening', 'safe', 'any'),
      questionMarks: fc.boolean(),
    })
    const marks = fc.array(fc.record({ row: fc.nat(3), col: fc.nat(3) }), { maxLength: 6 })
    const nodes = fc.option(fc.integer({ min: 1, max: 1500 }), { nil: undefined, freq: 3 })
    check(
      fc.property(options, marks, nodes, (chosen, flags, budget) => {
        const start = deepFreeze(flags.reduce(flag, createGame(chosen)))
        expect(autoplay(start, { nodes: budget })).toEqual(followHints(start, undefined, { nodes: budget }))
      }),
    )
  })

  it('does so on expert, where a cell called safe never explodes', () => {
    check(
      fc.property(fc.nat(), (seed) => {
        const start = reveal(createGame({ level: 'expert', seed }), at(8, 15))
        const end = followHints(start, ({ action, mineProbability }, { layout }) => {
          if (mineProbability === 0) expect(layout![action.row]![action.col]).toBe('.')
        })
        expect(autoplay(start)).toEqual(end)
      }),
      3,
    )
  })

  it('cannot tell two hidden layouts apart', () => {
    const ends = ['*..', '..*'].map((line) => autoplay(createGame({ layout: [line], start: at(0, 1) })).status)
    expect(ends.sort()).toEqual(['lost', 'won'])
  })

  it('gives up on a game whose moves are each within budget, but too many', () => {
    const tile = ['........', '........', '..*..*..', '....*...', '...*....', '..*..*..', '........', '........']
    const tiled = (tiles) => createGame({ layout: tile.map((line) => line.repeat(tiles)), start: at(0, 0) })
    expect(playOut(tiled(1), { nodes: 1e6, left: 50_000 }).status).toBe('won')
    expect(refusal(() => playOut(tiled(30), { nodes: 1e6, left: 50_000 }))).toMatchObject({
      code: 'too-large',
      path: 'nodes',
    })
  })

  it('leaves a finished game as it is', () => {
    for (const col of [0, 1]) {
      const over = play({ layout: ['.*'] }, { type: 'reveal', row: 0, col })
      expect(autoplay(over)).toBe(over)
    }
    const lostWithSafeCells = play(
      { layout: ['.*..*'], start: at(0, 0) },
      { type: 'reveal', row: 0, col: 2 },
      { type: 'reveal', row: 0, col: 4 },
    )
    expect(autoplay(lostWithSafeCells)).toBe(lostWithSafeCells)
  })

  it('wins about nine beginner games in ten from a safe start', () => {
    const games = Array.from({ length: 300 }, (_, seed) =>
      autoplay(createGame({ level: 'beginner', seed, firstClick: 'safe' })),
    )
    expect(games.filter(({ status }) => status === 'won').length).toBeGreaterThan(260)
  })

  it('plays a large board to a position that is still counted exactly', () => {
    const { cells, mines } = autoplay(createGame({ rows: 100, cols: 100, mines: 2000, seed: 2 }))
    const shown = cells.map((line) => line.map((cell) => (typeof cell === 'number' ? cell : 'hidden')))
    expect(shown.flat().filter((cell) => cell !== 'hidden').length).toBeGreaterThan(1000)
    expect(
      probabilities({ cells: shown, mines })
        .flat()
        .reduce((sum: number, risk) => sum + risk!, 0),
    ).toBeCloseTo(mines, 6)
  })

  it('clears more cells in one pass than it opens at a time, wrong flags and all', () => {
    const line = (row: number) => (row % 5 === 2 ? '..*..' : '.....').repeat(30)
    const ready = createGame({ layout: Array.from({ length: 150 }, (_, row) => line(row)), questionMarks: true })
    const end = autoplay([at(0, 9), at(149, 149)].reduce(flag, ready))
    expect(end.status).toBe('won')
    expect(restore(end)).toEqual(end)
  })

  it('refuses bad limits', () => {
    expect(refusal(() => autoplay(createGame({ layout: ['.*'] }), { nodes: 0 })).code).toBe('invalid-options')
  })
})
