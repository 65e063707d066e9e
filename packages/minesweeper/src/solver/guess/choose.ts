import { type Board, UNKNOWN } from '../board'
import { ifAffordable } from '../budget'
import { type Counter, type Odds, riskByCell } from '../counter'
import { solveEndgame } from './endgame'
import { forcedGuess } from './fifty-fifty'
import { stuckPosition } from './guess-outcomes'
import { lookAhead } from './lookahead'

/** A cell to risk, and how it was chosen. */
export interface Guess {
  readonly kind: 'fifty-fifty' | 'endgame' | 'guess' | 'estimate'
  readonly cell: number
  readonly risk: number
  /** The chance of winning the game, where the endgame search knows it. */
  readonly winChance?: number
}

/** The unknown cell that is least likely to be a mine. */
export function safestCell(board: Board, risks: Float64Array): number {
  return board.cellsOf(UNKNOWN).reduce((best, cell) => (risks[cell]! < risks[best]! ? cell : best))
}

/** The best guess where no cell is safe. This marks on the board the mines that counting proved. */
export function chooseGuess(board: Board, odds: Odds, counter: Counter): Guess {
  const risks = riskByCell(board, odds)
  const guess = (kind: Guess['kind'], cell = safestCell(board, risks)): Guess => ({ kind, cell, risk: risks[cell]! })
  const searched = ifAffordable(() => {
    const stuck = stuckPosition(board, odds, counter)
    const forced = forcedGuess(stuck)
    if (forced !== undefined) return guess('fifty-fifty', forced)
    const perfect = solveEndgame(stuck)
    return perfect
      ? { ...guess('endgame', perfect.cell), winChance: perfect.winChance }
      : guess('guess', lookAhead(stuck))
  })
  return searched ?? guess('guess')
}
