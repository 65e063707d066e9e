import { type Board, type Clue, MINE, UNKNOWN } from './board'
import { type Counter, type Odds, riskByCell } from './counter'

/** A position in which no cell is safe, and every proved mine is marked. */
export interface Dilemma {
  readonly board: Board
  readonly counter: Counter
  /** The unknown cells, in reading order. */
  readonly cells: readonly number[]
  readonly clues: readonly Clue[]
  readonly odds: Odds
  /** The mine probability by cell. */
  readonly risks: Float64Array
}

/** Marks on the board the mines that counting proved, which makes every later count smaller. */
export function dilemmaOf(board: Board, found: Odds, counter: Counter): Dilemma {
  const risks = riskByCell(board, found)
  const certain = board.cellsOf(UNKNOWN).filter((cell) => risks[cell] === 1)
  for (const cell of certain) board.prove(cell, MINE)
  const clues = board.clues()
  const odds = certain.length > 0 ? counter.count(board, clues)! : found
  return { board, counter, cells: board.cellsOf(UNKNOWN), clues, odds, risks }
}
