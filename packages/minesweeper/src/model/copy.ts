import type { Cell, MinesweeperState } from './state'

/** The next state while a move builds it. Its list of rows is its own, and shares each row until that is written. */
export type Draft = { -readonly [Key in keyof MinesweeperState]: MinesweeperState[Key] } & {
  cells: (readonly Cell[])[]
}

/** The one place where a state is copied. */
export function copyState(state: MinesweeperState): Draft {
  // Spelt out, because a spread is several times slower once it has met a frozen or a parsed state.
  const copy: Draft = {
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
    latestAt: state.latestAt,
  }
  if (state.countClicks) copy.countClicks = true
  if (state.chordFlags) copy.chordFlags = true
  return copy
}
