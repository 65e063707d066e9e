import type { Rng, Seed, Store } from '@parlor/core'

/** A place on the board. */
export interface Position {
  /** Counts from 0 at the top. */
  readonly row: number
  /** Counts from 0 at the left. */
  readonly col: number
}

/** The size of a board and its load. */
export interface BoardSize {
  /** The height, from 1 to 1,000. */
  readonly rows: number
  /** The width, from 1 to 1,000. */
  readonly cols: number
  /** At least 1, and few enough to leave a safe cell. */
  readonly mines: number
}

/** A standard board: 9×9 with 10 mines, 16×16 with 40, or 16 rows by 30 columns with 99. */
export type Level = 'beginner' | 'intermediate' | 'expert'

/**
 * What the first reveal is promised. `'opening'`: the cell and its neighbours are clear, or as many of them as the
 * board allows. `'safe'`: the cell alone. `'any'`: nothing.
 */
export type FirstClick = 'opening' | 'safe' | 'any'

/** `'ready'` until the first reveal, then `'playing'` until the game is `'won'` or `'lost'`. */
export type Status = 'ready' | 'playing' | 'won' | 'lost'

/** What an unopened cell shows during play. */
export type Mark = 'hidden' | 'flag' | 'question'

/**
 * What a cell shows. An open one is the number of mines around it, 0 to 8. A loss turns each mine that was hit into
 * `'exploded'`, each other unflagged mine into `'mine'`, and each flag on a safe cell into `'wrong-flag'`.
 */
export type Cell = number | Mark | 'mine' | 'exploded' | 'wrong-flag'

/** A board chosen by its level. */
export interface LevelBoard {
  /** Sets the rows, the columns and the mines. */
  readonly level: Level
}

/** What a board that is laid at random takes besides its size. */
export interface RandomOptions {
  /** With the first cell revealed, this decides where the mines go. Use `randomSeed()` for a fresh game. */
  readonly seed: Seed
  /** What the first reveal is promised. The default is `'opening'`. */
  readonly firstClick?: FirstClick | undefined
  /** Whether taking a flag off leaves a question mark. The default is `false`. */
  readonly questionMarks?: boolean | undefined
}

/** A board that is played as given. */
export interface LayoutOptions {
  /** Rows of equal length, such as `'..*.'`, where `*` is a mine. There must be a safe cell, but need not be a mine. */
  readonly layout: readonly string[]
  /** A safe cell that is already revealed when the game begins. */
  readonly start?: Position | undefined
  /** Whether taking a flag off leaves a question mark. The default is `false`. */
  readonly questionMarks?: boolean | undefined
}

/** What a game is created from: a level or a size with a seed, or else a layout. */
export type MinesweeperOptions = ((LevelBoard | BoardSize) & RandomOptions) | LayoutOptions

/** Where and when the player clicked. */
export interface Click extends Position {
  /** The host's time in milliseconds, from any origin. It is floored, and one in the past counts as the latest seen. */
  readonly at?: number | undefined
}

/** A click, for `step` or a store. */
export interface MinesweeperAction extends Click {
  /** The verb that this action stands for. */
  readonly type: 'reveal' | 'flag' | 'chord'
}

/** A whole game as plain JSON. It holds the mines or the means to lay them, so show players its `view` instead. */
export interface MinesweeperState {
  /** Tells this from the states of other games. */
  readonly game: 'minesweeper'
  /** The version of this format. */
  readonly version: 1
  /** How far the game has come. */
  readonly status: Status
  /** How many mines the board holds, or will hold once they are laid. */
  readonly mines: number
  /** What the first reveal is promised: `'any'` for a given layout. */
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
}

/** All that a player may see. */
export interface MinesweeperView {
  /** How far the game has come. */
  readonly status: Status
  /** The board's height. */
  readonly rows: number
  /** The board's width. */
  readonly cols: number
  /** How many mines the board holds in all. */
  readonly mines: number
  /** The mines less the flags, for the counter. Too many flags make it negative. */
  readonly minesLeft: number
  /** How many safe cells are still to be opened. */
  readonly safeLeft: number
  /** Milliseconds from `startedAt` to the latest timed action that changed the board; 0 before that. */
  readonly elapsed: number
  /** The `at` of the first timed reveal or chord, or `null`. A running timer shows the host's time less this. */
  readonly startedAt: number | null
  /** What the first reveal is promised: `'any'` for a given layout. */
  readonly firstClick: FirstClick
  /** What each cell shows, as `cells[row][col]`. A row that a move did not change keeps its identity. */
  readonly cells: readonly (readonly Cell[])[]
}

/** How a game ended. */
export interface MinesweeperOutcome {
  /** `true` if every safe cell was opened, `false` if a mine went off. */
  readonly won: boolean
  /** The game's length in milliseconds; 0 if no action was timed. */
  readonly elapsed: number
}

/** What a step reports, in this order. A flat index is `row * cols + col`. */
export type MinesweeperEvent =
  | {
      /** Safe cells were opened. One event covers a whole flood or chord. */
      readonly type: 'revealed'
      /** Their flat indexes, in spreading order. */
      readonly cells: readonly number[]
      /** The number that each of `cells` now shows. */
      readonly counts: readonly number[]
    }
  | (Position & {
      /** The player put a mark on a cell or took one off. */
      readonly type: 'marked'
      /** What the cell now shows. */
      readonly mark: Mark
    })
  | (Position & {
      /** A mine was opened. A chord can set off several. */
      readonly type: 'exploded'
    })
  | {
      /** The game was won or lost. */
      readonly type: 'gameOver'
      /** What `outcome` now returns. */
      readonly outcome: MinesweeperOutcome
      /** The flat indexes of the mines that a win flagged, or of the mines and wrong flags that a loss showed. */
      readonly cells: readonly number[]
    }

/** What `createStore(engine, options)` returns for this game. */
export type MinesweeperStore = Store<
  MinesweeperState,
  MinesweeperAction,
  MinesweeperEvent,
  MinesweeperOptions,
  MinesweeperView
>
