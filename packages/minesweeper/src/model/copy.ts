import type { Cell, MinesweeperState } from './state'

/** The next state while a move builds it. Its list of rows is its own, and shares each row until that is written. */
export type Draft = { -readonly [Key in keyof MinesweeperState]: MinesweeperState[Key] } & {
  cells: (readonly Cell[])[]
}

/** Begins the state that follows `state`, at the time `at` if there is one. */
export function draftFrom(state: MinesweeperState, at: number | undefined): Draft {
  // Spelt out, because a spread is several times slower once it has met a frozen or a parsed state.
  return {
    game: 'minesweeper',
    version: 1,
    status: state.status,
    mines: state.mines,
    firstClick: state.firstClick,
    questionMarks: state.questionMarks,
    rng: state.rng,
    layout: state.layout,
    start: state.start,
    cells: state.cells.slice(),
    flags: state.flags,
    safeLeft: state.safeLeft,
    startedAt: state.startedAt,
    latestAt: at === undefined ? state.latestAt : Math.max(at, state.latestAt ?? at),
  }
}

/** Writes a cell of the draft, first copying its row if `before` still shares it. */
export function setCell(draft: Draft, before: MinesweeperState, row: number, col: number, cell: Cell): void {
  let line = draft.cells[row] as Cell[]
  if (line === before.cells[row]) line = draft.cells[row] = line.slice()
  line[col] = cell
}
