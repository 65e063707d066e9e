/** A quick player that goes by rule of thumb. It uses no fitted weight, so the samples do not depend on the last fit. */
import { forEachGroup, riskByCell } from '../../../../packages/minesweeper/src/solver/counter'
import { safestCell } from '../../../../packages/minesweeper/src/solver/guess/choose'
import { solveEndgame } from '../../../../packages/minesweeper/src/solver/guess/endgame'
import {
  type Move,
  outcomesOf,
  type Scenario,
  type StuckPosition,
} from '../../../../packages/minesweeper/src/solver/guess/guess-outcomes'
import { guessScore, Shortlist } from '../../../../packages/minesweeper/src/solver/guess/guess-score'
import { countLayouts } from '../../../../packages/minesweeper/src/solver/guess/layouts'

/** It plays perfectly from this many layouts. */
const FEW_LAYOUTS = 200

/** A position is good if it has safe cells with something to tell, or else if its next guess is. */
function expectedValue({ board }: StuckPosition, { odds, opened }: Scenario, risks: Float64Array): number {
  riskByCell(board, odds, risks)
  let leads = 0
  let lowest = odds.rest > 0 ? Math.min(odds.restRisk, 0.5) : 0.5
  let best = 1.05 * (1 - lowest)
  forEachGroup(odds, (cells, risk) => {
    if (risk >= 0.3) return
    for (const cell of cells) {
      const score = opened.includes(cell) ? 0 : guessScore(board, risks, cell)
      if (score === 0) continue
      if (risk === 0) leads++
      lowest = Math.min(lowest, risk)
      best = Math.max(best, score)
    }
  })
  return leads > 0 ? 1 - 0.1 / leads : 0.92 - (lowest + 1 - best) / 2
}

/** What each move is worth by the positions that it leads to; 0 if it can show only one number. */
export function appraise(stuck: StuckPosition, moves: readonly Move[]): number[] {
  const risks = new Float64Array(stuck.risks.length)
  return moves.map((move) => {
    const outcomes = outcomesOf(stuck, stuck, move)
    if (outcomes.length < 2) return 0
    return outcomes.reduce((sum, outcome) => sum + outcome.chance * expectedValue(stuck, outcome, risks), 0)
  })
}

/** The best of the `count` most promising guesses. */
export function quickGuess(stuck: StuckPosition, count: number): number {
  const { board, cells, risks } = stuck
  const shortlist = new Shortlist(count)
  for (const cell of cells) shortlist.add(cell, guessScore(board, risks, cell))
  if (shortlist.cells.length < 2) return shortlist.cells[0] ?? safestCell(board, risks)
  const moves = shortlist.cells.map((cell) => ({ cell, safety: 1 - risks[cell]! }))
  const worths = appraise(stuck, moves)
  return shortlist.cells[worths.indexOf(Math.max(...worths))]!
}

/** Whether no more than `most` layouts fit. */
export function hasFewLayouts(stuck: StuckPosition, most: number): boolean {
  return stuck.cells.length <= 100 && countLayouts(stuck) <= most
}

/** The chance of winning by perfect play, if that is quick to find. */
export function perfectChance(stuck: StuckPosition): number | undefined {
  return hasFewLayouts(stuck, FEW_LAYOUTS) ? solveEndgame(stuck)?.winChance : undefined
}
