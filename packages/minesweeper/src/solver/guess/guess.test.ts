import { check } from '@parlor/testing'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { at, numberAt, picture } from '../../testing/boards'
import { fittingLayouts, positions } from '../../testing/brute-force'
import { boardOf } from '../board'
import { deduce } from '../clue-logic'
import { Counter } from '../counter'
import { hint, probabilities, type SolverView } from '../index'
import { Evaluator } from './evaluate'
import { deepen, expandMove, expectedValue, type MoveNode } from './expectimax'
import type { Weights } from './features'
import { fiftyFiftyBonuses } from './fifty-fifty-bonus'
import { outcomesOf, type StuckPosition, stuckPosition } from './guess-outcomes'
import { Shortlist } from './guess-score'
import { countLayouts } from './layouts'
import { summariseMoves } from './next-moves'

function dilemmaFor({ cells, mines }: SolverView): StuckPosition {
  const board = boardOf(cells, mines)
  const counter = new Counter(board)
  counter.left = Infinity
  deduce(board)
  return stuckPosition(board, counter.count(board, board.clues())!, counter)
}

const hidden = (rows: number, cols: number) => Array(rows).fill('#'.repeat(cols))

describe('an imagined move', () => {
  it('shows each number as often as the layouts do', () => {
    check(
      fc.property(positions(4, 4), fc.nat(), (position, pick) => {
        const stuck = dilemmaFor(position)
        const fitting = fittingLayouts(position)
        expect(countLayouts(stuck)).toBe(fitting.length)

        const telling = stuck.cells.filter((cell) => stuck.board.around(cell).length > 0)
        if (telling.length === 0) return
        const cell = telling[pick % telling.length]!
        const place = stuck.board.positionOf(cell)
        const shown = fitting
          .filter((nodes) => nodes[place.row]![place.col] === '.')
          .map((nodes) => numberAt(nodes, place))
        const tally = [...new Set(shown)].sort().map((number) => shown.filter((other) => other === number).length)
        const outcomes = outcomesOf(stuck, stuck, { cell, safety: shown.length / fitting.length })
        const listed = outcomes.map(({ chance }) => Number((chance * fitting.length).toFixed(6)))
        // The rarest numbers may be left off the end.
        expect(listed).toEqual(tally.slice(0, listed.length))
        expect(listed.reduce((sum, count) => sum + count)).toBeGreaterThanOrEqual(shown.length * 0.999)
      }),
    )
  })
})

describe('what a position offers', () => {
  const board = boardOf(picture('#####'), 2)
  const cells = [0, 1, 2, 3, 4].map((col) => board.cellAt(0, col))
  function offered(...node: number[]) {
    const risks = new Float64Array(board.kinds.length)
    risks.set(node, cells[0])
    return summariseMoves(board, risks, cells)
  }

  it('is a lead where a safe cell has something to tell', () => {
    const { leads, stall, leadVariance, next } = offered(0.1, 0, 0.5, 0.4, 1)
    expect([leads, next]).toEqual([1, [cells[1]]])
    expect(stall).toBeCloseTo(0.1 * 0.5 + 0.9 * 0.5)
    expect(leadVariance).toBeCloseTo(0.09 + 0.25)
  })

  it('is only its guesses, safest first, where the safe cell must show a 1', () => {
    const { leads, lowest, second, next } = offered(0.3, 0, 0.7, 0.2, 0.4)
    expect([leads, lowest, second]).toEqual([0, 0.2, 0.4])
    expect(next).toEqual([cells[3], cells[4], cells[2]])
  })
})

describe('a node of play', () => {
  const stuck = dilemmaFor({ mines: 12, cells: picture('2#######', ...hidden(7, 8)) })
  const evaluator = new Evaluator(stuck)
  const corner = { cell: stuck.board.cellAt(7, 7), safety: 5 / 6 }
  /** Being stuck costs a fifth, and nothing else matters. */
  const weights = (trust: number): Weights => ({
    costs: [0.2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
    gains: [0, 0, 0, 0, 0],
    trust: [trust, trust],
  })
  const depthOf = ({ branches }: MoveNode): number =>
    1 + Math.max(0, ...branches.flatMap(({ replies }) => replies.map(depthOf)))

  it('is worth its safety, times the mean worth of what it may show', () => {
    // Only a 0 gives a safe cell. The other 59 cells off the frontier hold 10 mines.
    const zero = (49 * 48 * 47) / (59 * 58 * 57)
    expect(expectedValue(expandMove(evaluator, stuck, corner), weights(1))).toBeCloseTo(
      (5 / 6) * (zero + 0.8 * (1 - zero)),
      12,
    )
  })

  it('moves towards its best replies as far as they are trusted', () => {
    const node = expandMove(evaluator, stuck, corner)
    const glance = expectedValue(node, weights(1))
    deepen(evaluator, node, weights(1))
    const onward = expectedValue(node, weights(1))
    expect(onward).toBeLessThan(glance)
    expect(expectedValue(node, weights(0))).toBeCloseTo(glance, 12)
    expect(expectedValue(node, weights(0.5))).toBeCloseTo((glance + onward) / 2, 12)
  })

  it('grows a move at a time, from likely positions and after the best reply alone', () => {
    const node = expandMove(evaluator, stuck, corner)
    deepen(evaluator, node, weights(1))
    const [, one, , three] = node.branches
    expect([depthOf(node), three!.replies]).toEqual([2, []])
    expect(one!.replies.map(({ move }) => move)).toEqual(one!.evaluation.moves)
    const worths = one!.replies.map((reply) => expectedValue(reply, weights(1)))
    const best = worths.indexOf(Math.max(...worths))
    deepen(evaluator, node, weights(1))
    expect(one!.replies.map(depthOf)).toEqual(worths.map((_, index) => (index === best ? 2 : 1)))
  })
})

describe('the look-ahead', () => {
  it('prefers a corner, the likeliest 0, among cells that are equally safe', () => {
    const { action } = hint({ mines: 99, cells: picture('2'.padEnd(30, '#'), ...hidden(15, 30)) })
    expect([at(0, 29), at(15, 0), at(15, 29)]).toContainEqual(at(action.row, action.col))
  })

  it('favours the cells of a fifty-fifty that may form, and the mines that would wall it in', () => {
    // Only the two cells below the pair on the left could tell its cells apart.
    const stuck = dilemmaFor({ mines: 12, cells: picture('#2######', '#4######', ...hidden(4, 8)) })
    const { board, risks } = stuck
    const moves = [board.cellAt(0, 0), board.cellAt(2, 0), board.cellAt(5, 5)].map((cell) => ({
      cell,
      safety: 1 - risks[cell]!,
    }))
    const [own, wall, remote] = fiftyFiftyBonuses(stuck, moves).map((kinds) => kinds.reduce((a, b) => a + b))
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
    for (const [cell, score] of [0, 2, 5, 2, 1, 7, 5, 3, 1].entries()) shortlist.add(cell, score)
    expect([shortlist.cells, shortlist.scores]).toEqual([
      [5, 2, 7],
      [7, 5, 3],
    ])
  })
})
