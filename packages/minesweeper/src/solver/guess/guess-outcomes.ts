import { type Board, type Clue, MINE, UNKNOWN } from '../board'
import { type Counter, type Odds, riskByCell } from '../counter'
import { ratio } from '../wide-number'

/** The numbers that a cell may still show are not followed up once they are less likely than this together. */
const NEGLIGIBLE = 0.001

/** A position, real or imagined: the board as it is, with numbers supposed for the cells `opened`. */
export interface Scenario {
  readonly clues: readonly Clue[]
  readonly odds: Odds
  readonly opened: readonly number[]
}

/** The real position, in which no cell is safe and every proved mine is marked. */
export interface StuckPosition extends Scenario {
  readonly board: Board
  readonly counter: Counter
  /** The unknown cells, in reading order. */
  readonly cells: readonly number[]
  /** The mine probability by cell. */
  readonly risks: Float64Array
}

/** A cell to open, and the probability that it is no mine. */
export interface Move {
  readonly cell: number
  readonly safety: number
}

/** What a move may lead to. */
export interface Outcome extends Scenario {
  /** The probability that the move is safe and shows this number. */
  readonly chance: number
}

/** Marks on the board the mines that counting proved, which makes every later count smaller. */
export function stuckPosition(board: Board, found: Odds, counter: Counter): StuckPosition {
  const risks = riskByCell(board, found)
  const certain = board.cellsOf(UNKNOWN).filter((cell) => risks[cell] === 1)
  for (const cell of certain) board.prove(cell, MINE)
  const clues = board.clues()
  const odds = certain.length > 0 ? counter.count(board, clues)! : found
  return { clues, odds, opened: [], board, counter, cells: board.cellsOf(UNKNOWN), risks: riskByCell(board, odds) }
}

/** The scenario after each number that a move can show. */
export function outcomesOf({ board, counter }: StuckPosition, from: Scenario, { cell, safety }: Move): Outcome[] {
  const cells = board.around(cell)
  const survived = [...from.clues, { cells: [cell], mines: 0 }]
  const oddsWith = counter.countWith(board, survived, cells)
  const opened = [...from.opened, cell]
  const outcomes: Outcome[] = []
  for (let mines = 0, left = safety; mines <= cells.length && left > NEGLIGIBLE * safety; mines++) {
    const odds = oddsWith(mines)
    if (!odds) continue
    const chance = ratio(odds.share, from.odds.share)
    left -= chance
    outcomes.push({ clues: [...survived, { cells, mines }], odds, opened, chance })
  }
  return outcomes
}
