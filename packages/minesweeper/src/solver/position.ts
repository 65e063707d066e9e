import { RuleError } from '@parlor/core'
import { readObject } from '@parlor/core/internal'
import { readInteger, reject } from '@parlor/core/kit'
import type { Cell, FirstClick } from '../model/state'
import { readCells } from '../play/cells'

/** What the solver is told. A game's view will do, and so will a position read off another program's screen. */
export interface SolverView {
  /** What each cell shows, by row and then column. Flags and question marks count as `'hidden'`. */
  readonly cells: readonly (readonly Cell[])[]
  /** How many mines the board holds in all, flagged or not. */
  readonly mines: number
  /** What the rules keep clear at the first reveal, which `hint` uses while no cell is open. The default is `'any'`. */
  readonly firstClick?: FirstClick | undefined
}

/** Runs readers on part of a position, so that what is malformed is `invalid-state`. `too-large` stays. */
export function inPosition<T>(read: () => T): T {
  try {
    return read()
  } catch (error) {
    const isMalformed = error instanceof RuleError && error.code === 'invalid-options'
    throw isMalformed ? new RuleError('invalid-state', error.message, error.path) : error
  }
}

/** The cells and the mine count of an untrusted view. */
export function readPosition(view: unknown): Pick<SolverView, 'cells' | 'mines'> {
  return inPosition(() => {
    const fields = readObject(view, '')
    if (fields.cells === undefined) reject(undefined, 'cells', 'the rows that a view of a Minesweeper game has')
    const cells = readCells(fields.cells)
    return { cells, mines: readInteger(fields.mines, 'mines', 0, cells.length * cells[0]!.length) }
  })
}
