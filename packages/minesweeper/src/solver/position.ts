import { checkInteger, checkObject } from '@parlor/core/internal'
import { checkCells } from '../cells'
import type { Cell, FirstClick } from '../model/state'

/** What the solver is told. A game's view will do, and so will a position read off another program's screen. */
export interface SolverView {
  /** What each cell shows, by row and then column. Flags and question marks count as `'hidden'`. */
  readonly cells: readonly (readonly Cell[])[]
  /** How many mines the board holds in all, flagged or not. */
  readonly mines: number
  /** What the first reveal is promised, which `hint` uses while no cell is open. The default is `'any'`. */
  readonly firstClick?: FirstClick | undefined
}

/** The cells and the mine count of an untrusted view. */
export function readPosition(view: unknown): Pick<SolverView, 'cells' | 'mines'> {
  const fields = checkObject('invalid-state', view, '')
  const cells = checkCells(fields.cells)
  return { cells, mines: checkInteger('invalid-state', fields.mines, 'mines', 0, cells.length * cells[0]!.length) }
}
