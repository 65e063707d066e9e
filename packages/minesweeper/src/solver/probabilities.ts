import { boardOf, contradiction, MINE, OPEN, UNKNOWN } from './board'
import { POSITION_NODES, readNodes, type SolverLimits } from './budget'
import { deduce } from './clue-logic'
import { Counter, riskByCell } from './counter'
import { readPosition, type SolverView } from './position'

/**
 * The exact probability that each unopened cell is a mine, as `[row][col]`, with `null` for open cells. Every layout
 * that fits the numbers and the mine count is taken as equally likely, and flags are not trusted. A 0 or a 1 is a
 * proof, never a result of rounding.
 *
 * @param view - A game's view, or what `parseView` returned.
 * @param limits - `nodes` is the work allowed.
 * @throws `invalid-state` for a malformed position, or one that no layout fits; `too-large` past the budget;
 * `invalid-options` for bad limits.
 * @example
 * ```ts
 * import { probabilities } from '@parlor/minesweeper/solver'
 *
 * probabilities({ mines: 1, cells: [['flag', 1, 'hidden', 'hidden']] }) // => [[0.5, null, 0.5, 0]]
 * ```
 */
export function probabilities(view: SolverView, limits: SolverLimits = {}): (number | null)[][] {
  const { cells, mines } = readPosition(view)
  const board = boardOf(cells, mines)
  const counter = new Counter(board, readNodes(limits) ?? POSITION_NODES)
  deduce(board)
  const risks = riskByCell(board, counter.count(board, counter.cluesOf(board)) ?? contradiction())
  return cells.map((line, row) =>
    line.map((_, col) => {
      const cell = board.cellAt(row, col)
      const kind = board.kinds[cell]
      return kind === OPEN ? null : kind === UNKNOWN ? risks[cell]! : Number(kind === MINE)
    }),
  )
}
