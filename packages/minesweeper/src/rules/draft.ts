import { copyState, type Draft } from '../model/copy'
import type { Cell, MinesweeperState } from '../model/state'

/** Begins the state that follows a change to the board, at the time `at` if there is one. */
export function draftFrom(state: MinesweeperState, at: number | undefined): Draft {
  const draft = copyState(state)
  if (at !== undefined) draft.latestAt = Math.max(at, state.latestAt ?? at)
  return draft
}

/** Writes a cell of the draft, first copying its row if `before` still shares it. */
export function setCell(draft: Draft, before: MinesweeperState, row: number, col: number, cell: Cell): void {
  let line = draft.cells[row] as Cell[]
  if (line === before.cells[row]) line = draft.cells[row] = line.slice()
  line[col] = cell
}
