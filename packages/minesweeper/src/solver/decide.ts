import type { FirstClick, Position } from '../model/state'
import type { Board } from './board'
import { ifAffordable } from './budget'
import type { Counter } from './counter'
import { estimateRisks } from './estimate'
import { findSafeCells, type SafeCells } from './find-safe-cells'
import { chooseGuess, type Guess, safestCell } from './guess/choose'

/**
 * Where to begin. A corner is the likeliest cell to be a 0; but where a 0 is guaranteed, a cell a little way in opens
 * more and still settles its corner.
 */
export function firstCell(rows: number, cols: number, firstClick: FirstClick): Position {
  const inset = firstClick === 'opening' ? (Math.max(rows, cols) > 9 ? 3 : 2) : 0
  return { row: Math.min(inset, (rows - 1) >> 1), col: Math.min(inset, (cols - 1) >> 1) }
}

/** What to do where clue logic is stuck. It depends on the position and the budget alone. A guess changes `board`. */
export function decide(board: Board, counter: Counter): SafeCells | Guess {
  const found = ifAffordable(() => findSafeCells(board, counter))
  if (found) return 'safe' in found ? found : chooseGuess(board, found, counter)
  const risks = estimateRisks(board)
  const cell = safestCell(board, risks)
  return { kind: 'estimate', cell, risk: risks[cell]! }
}
