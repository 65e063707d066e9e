import { type Board, MINE, UNKNOWN } from './board'
import { ifAffordable } from './budget'
import { type Counter, type Odds, riskByCell } from './counter'
import { solveEndgame } from './endgame'
import { forcedGuess } from './fifty'
import { choose } from './graph'
import { type Dilemma, lookAhead } from './lookahead'
import { narrow } from './wide'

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

export function dilemmaOf(board: Board, found: Odds, counter: Counter): Dilemma {
  const risks = riskByCell(board, found)
  const certain = board.cellsOf(UNKNOWN).filter((cell) => risks[cell] === 1)
  for (const cell of certain) board.prove(cell, MINE)
  const clues = board.clues()
  return { board, clues, odds: certain.length > 0 ? counter.count(board, clues)! : found, risks, counter }
}

export function layoutCount({ board, odds }: Dilemma): number {
  return board.unknown > 100
    ? Infinity
    : Math.round(narrow(odds.share.value * choose(board.unknown, board.mines), odds.share.scale))
}

/** The best guess where no cell is safe. This marks on the board the mines that counting proved. */
export function chooseGuess(board: Board, found: Odds, counter: Counter): Guess {
  const risks = riskByCell(board, found)
  const guess = (kind: Guess['kind'], cell: number): Guess => ({ kind, cell, risk: risks[cell]! })
  return (
    ifAffordable(() => {
      const dilemma = dilemmaOf(board, found, counter)
      const forced = forcedGuess(board, dilemma.clues, counter)
      if (forced !== undefined) return guess('fifty-fifty', forced)
      const total = layoutCount(dilemma)
      const line = total <= 500 && solveEndgame(board, dilemma.clues, dilemma.odds, total, counter)
      return line
        ? { ...guess('endgame', line.cell), winChance: line.wins / total }
        : guess('guess', lookAhead(dilemma))
    }) ?? guess('guess', safestCell(board, risks))
  )
}
