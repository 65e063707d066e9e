/** Judges an imagined position at a glance, where the look-ahead stops. */
import { spend } from '../budget'
import { forEachGroup, type Odds, riskByCell } from '../counter'
import type { Dilemma, Move, Scene } from './dilemma'
import { COSTS, costOf, featuresOf } from './features'
import { promiseOf, Shortlist } from './promise'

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

  constructor(private readonly dilemma: Dilemma) {
    const { board, cells, odds, risks } = dilemma
    const remote = new Shortlist(REMOTE_CELLS)
    for (const cell of cells) {
      // The small factor parts the corners, which would otherwise count as one.
      if (risks[cell] === odds.restRisk) remote.offer(cell, promiseOf(board, risks, cell) * (1 - cell * 1e-12))
    }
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

  /** What a scene offers, without counting any further. */
  outlookOf(scene: Scene): Outlook {
    const { board, counter } = this.dilemma
    const risks = riskByCell(board, scene.odds, this.risks)
    const options = this.optionsIn(scene)
    spend(counter, options.length + (risks.length >> 6))

    const features = featuresOf(board, risks, options)
    return {
      worth: 1 - costOf(features) - COSTS.doubt * (doubtOf(scene.odds) - this.doubt),
      moves: features.next.map((cell) => ({ cell, safety: 1 - risks[cell]! })),
    }
  }
}
