/** Judges an imagined position at a glance, where the look-ahead stops. */
import { spend } from '../budget'
import { forEachGroup, riskByCell } from '../counter'
import type { Dilemma, Move, Scene } from './dilemma'
import { type Baseline, doubtOf, type Features, featuresOf } from './features'
import { offerOf } from './offer'
import { promiseOf, Shortlist } from './promise'

/** How many cells that touch no clue are kept in mind as later guesses. */
const REMOTE_CELLS = 6

/** What a glance at a scene shows. */
export interface Outlook {
  readonly features: Features
  /** Whether it has no lead, so that its moves are guesses. */
  readonly isStuck: boolean
  /** The moves that would judge it better. */
  readonly moves: readonly Move[]
}

/** Judges the scenes that may follow one dilemma. */
export class Judge {
  private readonly risks: Float64Array
  private readonly baseline: Baseline
  /** The best cells that touch no clue, which are in corners and on edges. */
  private readonly remote: readonly number[]

  constructor(readonly dilemma: Dilemma) {
    const { board, cells, odds, risks } = dilemma
    const remote = new Shortlist(REMOTE_CELLS)
    let lowest = 1
    for (const cell of cells) {
      lowest = Math.min(lowest, risks[cell]!)
      // The small factor parts the corners, which would otherwise count as one.
      if (risks[cell] === odds.restRisk) remote.offer(cell, promiseOf(board, risks, cell) * (1 - cell * 1e-12))
    }
    this.remote = remote.cells
    this.risks = new Float64Array(risks.length)
    this.baseline = { ...doubtOf(odds), lowest }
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

    const offer = offerOf(board, risks, options)
    return {
      features: featuresOf(offer, doubtOf(scene.odds), this.baseline),
      isStuck: offer.leads === 0,
      moves: offer.next.map((cell) => ({ cell, safety: 1 - risks[cell]! })),
    }
  }
}
