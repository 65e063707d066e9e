import type { Rng } from '@parlor/core'

/** A place on the board. */
export interface Position {
  /** Counts from 0 at the top. */
  readonly row: number
  /** Counts from 0 at the left. */
  readonly col: number
}

/**
 * Which cells are kept clear of mines at the first reveal. `'opening'`: the cell and its neighbours are clear, or as many of them as the
 * board allows. `'safe'`: the cell alone. `'any'`: nothing.
 */
export type FirstClick = 'opening' | 'safe' | 'any'

/** `'ready'` until the first reveal, then `'playing'` until the game is `'won'` or `'lost'`. */
export type MinesweeperStatus = 'ready' | 'playing' | 'won' | 'lost'

/** What an unopened cell shows during play. */
export type Mark = 'hidden' | 'flag' | 'question'

/**
 * What a cell shows. An open one is the number of mines around it, 0 to 8. A loss turns each mine that was hit into
 * `'exploded'`, each other unflagged mine into `'mine'`, and each flag on a safe cell into `'wrong-flag'`.
 */
export type Cell = number | Mark | 'mine' | 'exploded' | 'wrong-flag'

/** A whole game as plain JSON. It holds the mines or the means to lay them, so show players its `view` instead. */
export interface MinesweeperState {
  /** Tells this from the states of other games. */
  readonly game: 'minesweeper'
  /** The version of this format. */
  readonly version: 1
  /** How far the game has come. */
  readonly status: MinesweeperStatus
  /** How many mines the board holds, or will hold once they are laid. */
  readonly mines: number
  /** Which cells are kept clear of mines at the first reveal: `'any'` for a given layout. */
  readonly firstClick: FirstClick
  /** Whether taking a flag off leaves a question mark. */
  readonly questionMarks: boolean
  /** The generator that will lay the mines; `null` once they are laid. */
  readonly rng: Rng | null
  /** Rows of `.` and `*`; `null` until the mines are laid. */
  readonly layout: readonly string[] | null
  /** The first cell that was opened safely; `null` while there is none. */
  readonly start: Position | null
  /** What each cell shows, by row and then column. */
  readonly cells: readonly (readonly Cell[])[]
  /** How many cells are flagged, rightly or not. */
  readonly flags: number
  /** How many safe cells are still to be opened. */
  readonly safeLeft: number
  /** The time of the first timed reveal or chord; `null` until then. */
  readonly startedAt: number | null
  /** The time of the latest timed action that changed the board; `null` until there is one. */
  readonly latestAt: number | null
  /** Present if a click with no effect gives a new state too. */
  readonly countClicks?: true
  /** Present if a chord may flag. */
  readonly chordFlags?: true
}

/** How a game ended. */
export interface MinesweeperOutcome {
  /** `true` if every safe cell was opened, `false` if a mine went off. */
  readonly won: boolean
  /** The game's length in milliseconds; 0 if no action was timed. */
  readonly elapsed: number
}
