import { check, deepFreeze, refusal } from '@parlor/testing'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { type Cell, createGame, reveal, view } from '../index'
import { at, beside, picture, places, scattered } from '../testing/boards'
import { fittingLayouts, mineShare, positions } from '../testing/brute-force'
import { probabilities, type SolverView } from './index'

function expectBruteForce(position: SolverView): void {
  const fitting = fittingLayouts(position)
  if (fitting.length === 0) {
    expect(refusal(() => probabilities(position)).code).toBe('invalid-state')
    return
  }
  const found = probabilities(deepFreeze(position))
  for (const { row, col } of places(found)) {
    const share = typeof position.cells[row]![col] === 'number' ? null : mineShare(fitting, { row, col })
    if (share === null || share === 0 || share === 1) expect(found[row]![col]).toBe(share)
    else expect(found[row]![col]).toBeCloseTo(share, 13)
  }
}

/** The expected mines must add up, around each number and over the board. */
function expectSums({ cells, mines }: SolverView, nodes?: number): void {
  const found = probabilities({ cells, mines }, { nodes })
  const errors = places(cells).map((place) => {
    const shown = cells[place.row]![place.col]
    if (typeof shown !== 'number') return 0
    return Math.abs(beside(cells, place).reduce((sum, { row, col }) => sum + found[row]![col]!, -shown))
  })
  expect(errors.reduce((worst, error) => Math.max(worst, error))).toBeLessThan(1e-10)
  expect(found.flat().reduce((sum: number, risk) => sum + risk!, 0)).toBeCloseTo(mines, 6)
}

/** Strips walled off by uncovered mines, each of which holds one mine in its middle or two at its ends. */
function strips(count: number): Cell[][] {
  const line = (row: number) => (row % 2 ? '#7#7#*'.repeat(100) : '*'.repeat(600))
  return picture(...Array.from({ length: count / 50 + 1 }, (_, row) => line(row)))
}

describe('probabilities', () => {
  it('agrees with brute force', () => {
    check(fc.property(positions(4, 5), expectBruteForce), 150)
  })

  it('agrees with brute force, or refuses, when the mine count or a number is changed', () => {
    check(
      fc.property(
        positions(4, 4),
        fc.integer({ min: -2, max: 2 }),
        fc.nat(15),
        fc.nat(3),
        ({ cells, mines }, extra, place, shown) => {
          expectBruteForce({ cells, mines: mines + extra })
          expectBruteForce({
            mines,
            cells: cells.map((line, row) => line.map((cell, col) => (row * 4 + col === place ? shown : cell))),
          })
        },
      ),
    )
  })

  it('weighs a layout by the ways to fill the rest of the board', () => {
    const [line] = probabilities({ mines: 2, cells: picture('#1#1####') })
    expect(line!.map((risk) => risk && Number(risk.toFixed(12)))).toEqual([
      0.25,
      null,
      0.75,
      null,
      0.25,
      0.25,
      0.25,
      0.25,
    ])
  })

  it('does not trust flags', () => {
    expect(probabilities({ mines: 1, cells: picture('F1?') })).toEqual([[0.5, null, 0.5]])
  })

  it('takes what a loss uncovered as fact', () => {
    expect(probabilities({ mines: 3, cells: picture('!*X##') })).toEqual([[1, 1, 0, 0.5, 0.5]])
  })

  it('adds up on boards whose weights overflow a double', () => {
    expectSums(view(reveal(createGame({ rows: 40, cols: 40, mines: 320, seed: 1 }), at(20, 20))))
    const size = { rows: 100, cols: 100, mines: 2000 }
    expectSums({ ...size, cells: scattered(size, 1, (row, col) => row % 4 === 0 && col % 10 < 6) })
  })

  it('adds up where more than ten numbers are half finished at once', () => {
    const size = { rows: 9, cols: 40, mines: 110 }
    expectSums({ ...size, cells: scattered(size, 2, (row, col) => (row + col) % 2 === 0) })
  })

  it('is exact however far the mine count forces the parts from what is usual', () => {
    const cells = strips(1200)
    const walls = cells.flat().filter((cell) => cell === 'mine').length
    const firstStrip = (mines: number) => probabilities({ cells, mines: walls + mines })[1]!.slice(0, 3)
    expect(firstStrip(1200)).toEqual([0, null, 1])
    expect(firstStrip(2400)).toEqual([1, null, 0])
    expect(firstStrip(1201)[0]).toBeCloseTo(1 / 1200, 13)
    expect(firstStrip(1800)[0]).toBeCloseTo(1 / 2, 13)
    expect(refusal(() => firstStrip(1199)).code).toBe('invalid-state')
  })

  it('is too large past its budget, which nodes sets', () => {
    const size = { rows: 60, cols: 60, mines: 900 }
    const tangle = { ...size, cells: scattered(size, 1, (row, col) => row % 2 === 0 && col % 2 === 0) }
    expect(refusal(() => probabilities(tangle, { nodes: 100_000 })).code).toBe('too-large')
    expect(refusal(() => probabilities({ mines: 1, cells: picture('#1#') }, { nodes: 1 })).code).toBe('too-large')
  })

  it('counts a part that has more layouts than a double can hold', () => {
    const cells = picture('#'.repeat(1000), `2${'3'.repeat(998)}2`, '#'.repeat(1000))
    const [top, , bottom] = probabilities({ cells, mines: 1000 })
    for (const risk of [...top!, ...bottom!]) expect(risk).toBeCloseTo(0.5, 13)
  })

  it('keeps the rare layouts of such a part, which the mine count may be all that allows', () => {
    // The columns hold 1, 1, 1, … in 2⁹⁹⁷ ways, or 2, 0, 1, 2, 0, 1, …, 2 in 2³³², which takes one more mine.
    const cells = picture('#'.repeat(997), `#${'3'.repeat(995)}#`, '#'.repeat(997))
    cells[1]![0] = cells[1]![996] = 'wrong-flag'
    const firstColumns = (mines: number) => probabilities({ cells, mines })[0]!.slice(0, 3)
    for (const risk of firstColumns(997)) expect(risk).toBeCloseTo(0.5, 13)
    expect(firstColumns(998)[0]).toBe(1)
    expect(firstColumns(998)[1]).toBeCloseTo(0.25, 13)
    expect(firstColumns(996)[0]).toBe(0)
    expect(firstColumns(996)[1]).toBeCloseTo(0.75, 13)
  })

  it('adds up where such a part can hold many numbers of mines', () => {
    const size = { rows: 3, cols: 1000, mines: 1100 }
    const clues = Array.from({ length: 1000 }, (_, col) => (col % 2 ? 3 : 'hidden'))
    expectSums({ ...size, cells: [Array(1000).fill('hidden'), clues, Array(1000).fill('hidden')] }, 2e7)
  })

  it.each([
    [null, undefined],
    [{ mines: 1 }, 'cells'],
    [{ mines: 1, cells: [[9, 'hidden']] }, 'cells[0][0]'],
    [{ mines: 1, cells: [[-1, 'hidden']] }, 'cells[0][0]'],
    [{ mines: 1, cells: [[0.5, 'hidden']] }, 'cells[0][0]'],
    [{ mines: 1, cells: ['##'] }, 'cells[0]'],
    [{ mines: 3, cells: picture('##') }, 'mines'],
    [{ mines: -1, cells: picture('##') }, 'mines'],
    [{ mines: 1, cells: picture('#2#') }, undefined],
    [{ mines: 0, cells: picture('1') }, undefined],
  ])('refuses the position %j', (position, path) => {
    const refused = refusal(() => probabilities(position as never))
    expect([refused.code, refused.path]).toEqual(['invalid-state', path])
  })

  it.each([
    [{ nodes: 0 }, 'nodes'],
    [{ nodes: Infinity }, 'nodes'],
    [{ depth: 1 }, 'depth'],
    [3, undefined],
  ])('refuses the limits %j', (limits, path) => {
    const refused = refusal(() => probabilities({ mines: 1, cells: picture('##') }, limits as never))
    expect([refused.code, refused.path]).toEqual(['invalid-options', path])
  })
})
