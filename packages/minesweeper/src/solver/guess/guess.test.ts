import { check } from '@parlor/testing'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { at, numberAt, picture } from '../../testing/boards'
import { fittingLayouts, positions } from '../../testing/brute-force'
import { boardOf } from '../board'
import { Counter } from '../counter'
import { hint, probabilities, type SolverView } from '../index'
import { deduce } from '../local'
import { type Dilemma, dilemmaOf, outcomesOf } from './dilemma'
import { influenceOn } from './influence'
import { countLayouts } from './layouts'
import { Shortlist } from './promise'

function dilemmaFor({ cells, mines }: SolverView): Dilemma {
  const board = boardOf(cells, mines)
  const counter = new Counter(board)
  counter.left = Infinity
  deduce(board)
  return dilemmaOf(board, counter.count(board, board.clues())!, counter)
}

const hidden = (rows: number, cols: number) => Array(rows).fill('#'.repeat(cols))

describe('an imagined move', () => {
  it('shows each number as often as the layouts do', () => {
    check(
      fc.property(positions(4, 4), fc.nat(), (position, pick) => {
        const dilemma = dilemmaFor(position)
        const fitting = fittingLayouts(position)
        expect(countLayouts(dilemma)).toBe(fitting.length)

        const telling = dilemma.cells.filter((cell) => dilemma.board.around(cell).length > 0)
        if (telling.length === 0) return
        const cell = telling[pick % telling.length]!
        const place = dilemma.board.positionOf(cell)
        const shown = fitting
          .filter((lines) => lines[place.row]![place.col] === '.')
          .map((lines) => numberAt(lines, place))
        const tally = [...new Set(shown)].sort().map((number) => shown.filter((other) => other === number).length)
        const outcomes = outcomesOf(dilemma, dilemma, { cell, safety: shown.length / fitting.length })
        const listed = outcomes.map(({ chance }) => Number((chance * fitting.length).toFixed(6)))
        // The rarest numbers may be left off the end.
        expect(listed).toEqual(tally.slice(0, listed.length))
        expect(listed.reduce((sum, count) => sum + count)).toBeGreaterThanOrEqual(shown.length * 0.999)
      }),
    )
  })
})

describe('the look-ahead', () => {
  it('prefers a corner, the likeliest 0, among cells that are equally safe', () => {
    const { action } = hint({ mines: 99, cells: picture('2'.padEnd(30, '#'), ...hidden(15, 30)) })
    expect([at(0, 29), at(15, 0), at(15, 29)]).toContainEqual(at(action.row, action.col))
  })

  it('favours the cells of a fifty-fifty that may form, and the mines that would wall it in', () => {
    // Only the two cells below the pair on the left could tell its cells apart.
    const dilemma = dilemmaFor({ mines: 12, cells: picture('#2######', '#4######', ...hidden(4, 8)) })
    const { board, risks } = dilemma
    const moves = [board.cellAt(0, 0), board.cellAt(2, 0), board.cellAt(5, 5)].map((cell) => ({
      cell,
      safety: 1 - risks[cell]!,
    }))
    const [own, wall, remote] = influenceOn(dilemma, moves).map((kinds) => kinds.reduce((a, b) => a + b))
    expect(Math.min(own!, wall!)).toBeGreaterThan(0.01)
    expect(Math.abs(remote!)).toBeLessThan(0.005)
  })

  it('takes over from an endgame search that runs out of budget', () => {
    const position = { mines: 4, cells: picture('1###', ...hidden(3, 4)) }
    expect(hint(position).reason.kind).toBe('endgame')
    const { action, mineProbability, exact, reason } = hint(position, { nodes: 20_000 })
    expect([exact, reason.kind]).toEqual([true, 'guess'])
    expect(mineProbability).toBeCloseTo(probabilities(position)[action.row]![action.col]!, 13)
  })
})

describe('a shortlist', () => {
  it('keeps the highest scores in order, without ties or zeros', () => {
    const shortlist = new Shortlist(3)
    for (const [cell, score] of [0, 2, 5, 2, 1, 7, 5, 3, 1].entries()) shortlist.offer(cell, score)
    expect([shortlist.cells, shortlist.scores]).toEqual([
      [5, 2, 7],
      [7, 5, 3],
    ])
  })
})
