/** A quick player that goes by rule of thumb. It uses no fitted weight, so the lessons do not depend on the last fit. */
import { forEachGroup, riskByCell } from '../../../../packages/minesweeper/src/solver/counter'
import { safestCell } from '../../../../packages/minesweeper/src/solver/guess/choose'
import {
  type Dilemma,
  type Move,
  outcomesOf,
  type Scene,
} from '../../../../packages/minesweeper/src/solver/guess/dilemma'
import { solveEndgame } from '../../../../packages/minesweeper/src/solver/guess/endgame'
import { countLayouts } from '../../../../packages/minesweeper/src/solver/guess/layouts'
import { promiseOf, Shortlist } from '../../../../packages/minesweeper/src/solver/guess/promise'

/** It plays perfectly from this many layouts. */
const FEW_LAYOUTS = 200

/** A position is good if it has safe cells with something to tell, or else if its next guess is. */
function worthOf({ board }: Dilemma, { odds, opened }: Scene, risks: Float64Array): number {
  riskByCell(board, odds, risks)
  let leads = 0
  let lowest = odds.rest > 0 ? Math.min(odds.restRisk, 0.5) : 0.5
  let best = 1.05 * (1 - lowest)
  forEachGroup(odds, (cells, risk) => {
    if (risk >= 0.3) return
    for (const cell of cells) {
      const promise = opened.includes(cell) ? 0 : promiseOf(board, risks, cell)
      if (promise === 0) continue
      if (risk === 0) leads++
      lowest = Math.min(lowest, risk)
      best = Math.max(best, promise)
    }
  })
  return leads > 0 ? 1 - 0.1 / leads : 0.92 - (lowest + 1 - best) / 2
}

/** What each move is worth by the positions that it leads to; 0 if it can show only one number. */
export function appraise(dilemma: Dilemma, moves: readonly Move[]): number[] {
  const risks = new Float64Array(dilemma.risks.length)
  return moves.map((move) => {
    const outcomes = outcomesOf(dilemma, dilemma, move)
    if (outcomes.length < 2) return 0
    return outcomes.reduce((sum, outcome) => sum + outcome.chance * worthOf(dilemma, outcome, risks), 0)
  })
}

/** The best of the `count` most promising guesses. */
export function quickGuess(dilemma: Dilemma, count: number): number {
  const { board, cells, risks } = dilemma
  const shortlist = new Shortlist(count)
  for (const cell of cells) shortlist.offer(cell, promiseOf(board, risks, cell))
  if (shortlist.cells.length < 2) return shortlist.cells[0] ?? safestCell(board, risks)
  const moves = shortlist.cells.map((cell) => ({ cell, safety: 1 - risks[cell]! }))
  const worths = appraise(dilemma, moves)
  return shortlist.cells[worths.indexOf(Math.max(...worths))]!
}

/** Whether no more than `most` layouts fit. */
export function hasFewLayouts(dilemma: Dilemma, most: number): boolean {
  return dilemma.cells.length <= 100 && countLayouts(dilemma) <= most
}

/** The chance of winning by perfect play, if that is quick to find. */
export function perfectChance(dilemma: Dilemma): number | undefined {
  return hasFewLayouts(dilemma, FEW_LAYOUTS) ? solveEndgame(dilemma)?.winChance : undefined
}
