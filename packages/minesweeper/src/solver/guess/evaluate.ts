/** The static evaluation of an imagined position, where the look-ahead stops. */
import { spend } from '../budget'
import { forEachGroup, riskByCell } from '../counter'
import { type Baseline, doubtOf, type Features, featuresOf } from './features'
import type { Move, Scenario, StuckPosition } from './guess-outcomes'
import { guessScore, Shortlist } from './guess-score'
import { summariseMoves } from './next-moves'

/** How many cells that touch no clue are kept in mind as later guesses. */
const REMOTE_CELLS = 6

/** What a scenario shows with no further counting. */
export interface Evaluation {
  readonly features: Features
  /** Whether it has no lead, so that its moves are guesses. */
  readonly isStuck: boolean
  /** The moves that would judge it better. */
  readonly moves: readonly Move[]
}

/** Evaluates the scenarios that may follow one real position. */
export class Evaluator {
  private readonly risks: Float64Array
  private readonly baseline: Baseline
  /** The best cells that touch no clue, which are in corners and on edges. */
  private readonly remote: readonly number[]

  constructor(readonly stuck: StuckPosition) {
    const { board, cells, odds, risks } = stuck
    const remote = new Shortlist(REMOTE_CELLS)
    let lowest = 1
    for (const cell of cells) {
      lowest = Math.min(lowest, risks[cell]!)
      // The small factor separates the corners, which would otherwise count as one.
      if (risks[cell] === odds.restRisk) remote.add(cell, guessScore(board, risks, cell) * (1 - cell * 1e-12))
    }
    this.remote = remote.cells
    this.risks = new Float64Array(risks.length)
    this.baseline = { ...doubtOf(odds), lowest }
  }

  /** The cells of a scenario that are worth a thought as its next move. */
  private optionsIn({ odds, opened }: Scenario): number[] {
    const options = this.remote.filter((cell) => this.risks[cell] === odds.restRisk && !opened.includes(cell))
    forEachGroup(odds, (cells, risk) => {
      if (risk < 0.5) for (const cell of cells) if (risk > 0 || !opened.includes(cell)) options.push(cell)
    })
    return options
  }

  /** What a scenario offers, without counting any further. */
  evaluate(scenario: Scenario): Evaluation {
    const { board, counter } = this.stuck
    const risks = riskByCell(board, scenario.odds, this.risks)
    const options = this.optionsIn(scenario)
    spend(counter, options.length + (risks.length >> 6))

    const moves = summariseMoves(board, risks, options)
    return {
      features: featuresOf(moves, doubtOf(scenario.odds), this.baseline),
      isStuck: moves.leads === 0,
      moves: moves.next.map((cell) => ({ cell, safety: 1 - risks[cell]! })),
    }
  }
}
