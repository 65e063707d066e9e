/** Judges an imagined position at a glance, where the look-ahead stops. */
import { spend } from '../budget'
import { forEachGroup, type Odds, riskByCell } from '../counter'
import type { Dilemma, Move, Scene } from './dilemma'
import { chanceOfAll, promiseOf, Shortlist } from './promise'

/**
 * What each feature takes from the chance of winning, as a share of it. They were fitted by least squares, on expert
 * games in which several guesses were each played out on the same mines.
 */
const COSTS = {
  /** No cell is safe. */
  stuck: 0.063,
  /** Then, for each unit of the lowest risk, of the second lowest, and of what the best promise lacks of 1. */
  lowest: 0.24,
  second: 0.33,
  promise: 0.46,
  /** There is one safe cell to go on with. With more, this and `stall` are divided by their number. */
  narrow: 0.056,
  /** The safe cells settle nothing, times the risk of the guess that would follow. */
  stall: 0.58,
  /** For each unit of {@link doubtOf}. */
  doubt: 0.024,
} as const

/** How many guesses are followed up in a scene that has no safe cell. */
const FOLLOW_UPS = 3
/** With this many safe cells to go on with, a scene is not looked into further. */
const AMPLE_LEADS = 3
/** How many cells that touch no clue are kept in mind as later guesses. */
const REMOTE_CELLS = 6

/** What a scene offers. */
export interface Outlook {
  /** The chance of winning from it, where 1 stands for having plenty of safe cells to go on with. */
  readonly worth: number
  /** The moves that would judge it better. */
  readonly moves: readonly Move[]
}

/** The variances of the cells, summed: how much is left to find out. */
function doubtOf(odds: Odds): number {
  let doubt = odds.rest * odds.restRisk * (1 - odds.restRisk)
  forEachGroup(odds, (cells, risk) => {
    doubt += cells.length * risk * (1 - risk)
  })
  return doubt
}

/** Judges the scenes that may follow one dilemma. */
export class Judge {
  private readonly risks: Float64Array
  private readonly doubt: number
  /** The best cells that touch no clue, which are in corners and on edges. */
  private readonly remote: readonly number[]

  constructor(readonly dilemma: Dilemma) {
    const { board, cells, odds, risks } = dilemma
    const remote = new Shortlist(REMOTE_CELLS)
    // The small term parts the corners, which would otherwise count as one.
    for (const cell of cells)
      if (risks[cell] === odds.restRisk) remote.offer(cell, promiseOf(board, risks, cell) * (1 - cell * 1e-12))
    this.remote = remote.cells
    this.risks = new Float64Array(risks.length)
    this.doubt = doubtOf(odds)
  }

  /** The cells of a scene that are worth a thought as its next move. */
  private optionsIn({ odds, opened }: Scene): number[] {
    const options = this.remote.filter((cell) => this.risks[cell] === odds.restRisk && !opened.includes(cell))
    forEachGroup(odds, (cells, risk) => {
      if (risk < 0.5) for (const cell of cells) if (risk > 0 || !opened.includes(cell)) options.push(cell)
    })
    return options
  }

  outlookOf(scene: Scene): Outlook {
    const { board, counter } = this.dilemma
    const risks = riskByCell(board, scene.odds, this.risks)
    const options = this.optionsIn(scene)
    spend(counter, options.length + (risks.length >> 6))

    // A lead is a safe cell whose number would be news. It settles its neighbours if they are all alike.
    const [bestLead, guesses] = [new Shortlist(1), new Shortlist(FOLLOW_UPS)]
    let [leads, stall, lowest, second] = [0, 1, 0.5, 0.5]
    for (const cell of options) {
      const promise = promiseOf(board, risks, cell)
      if (promise === 0) continue
      const risk = risks[cell]!
      if (risk === 0) {
        const settles = chanceOfAll(board, risks, cell, false) + chanceOfAll(board, risks, cell, true)
        bestLead.offer(cell, settles)
        stall *= 1 - settles
        leads++
      } else {
        guesses.offer(cell, promise)
        second = Math.min(second, Math.max(risk, lowest))
        lowest = Math.min(lowest, risk)
      }
    }

    const cost =
      leads > 0
        ? (COSTS.narrow + COSTS.stall * stall * lowest) / leads
        : COSTS.stuck + COSTS.lowest * lowest + COSTS.second * second + COSTS.promise * (1 - (guesses.scores[0] ?? 0.5))
    const next = leads >= AMPLE_LEADS ? [] : (leads > 0 ? bestLead : guesses).cells
    return {
      worth: 1 - cost - COSTS.doubt * (doubtOf(scene.odds) - this.doubt),
      moves: next.map((cell) => ({ cell, safety: 1 - risks[cell]! })),
    }
  }
}
