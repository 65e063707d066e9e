import type { Cell, FirstClick, MinesweeperState, MinesweeperStatus } from './state'

/** All that a player may see. */
export interface MinesweeperView {
  /** How far the game has come. */
  readonly status: MinesweeperStatus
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

function elapsed({ startedAt, latestAt }: MinesweeperState): number {
  return startedAt === null ? 0 : latestAt! - startedAt
}

/**
 * All that is needed to draw the game, with no seed or hidden mine. It takes constant time, on any board.
 *
 * @example
 * ```ts
 * import { createGame, reveal, view } from '@parlor/minesweeper'
 *
 * const { status, cells } = view(reveal(createGame({ layout: ['..*.'] }), { row: 0, col: 0 }))
 * status // => 'playing'
 * cells // => [[0, 1, 'hidden', 'hidden']]
 * ```
 */
export function view(state: MinesweeperState): MinesweeperView {
  const { status, mines, safeLeft, startedAt, firstClick, cells } = state
  return {
    status,
    rows: cells.length,
    cols: cells[0]!.length,
    mines,
    minesLeft: mines - state.flags,
    safeLeft,
    elapsed: elapsed(state),
    startedAt,
    firstClick,
    cells,
  }
}

/**
 * Whether the game has been won or lost.
 *
 * @example
 * ```ts
 * import { createGame, isOver, reveal } from '@parlor/minesweeper'
 *
 * isOver(reveal(createGame({ layout: ['.*.'] }), { row: 0, col: 1 })) // => true
 * ```
 */
export function isOver(state: MinesweeperState): boolean {
  return state.status === 'won' || state.status === 'lost'
}

/**
 * Whether the game was won, and how long it took; `null` until it is over.
 *
 * @example
 * ```ts
 * import { createGame, outcome, reveal } from '@parlor/minesweeper'
 *
 * const begun = reveal(createGame({ layout: ['.*.'] }), { row: 0, col: 0, at: 1000 })
 * outcome(begun) // => null
 * outcome(reveal(begun, { row: 0, col: 2, at: 3500 })) // => { won: true, elapsed: 2500 }
 * ```
 */
export function outcome(state: MinesweeperState): MinesweeperOutcome | null {
  return isOver(state) ? { won: state.status === 'won', elapsed: elapsed(state) } : null
}
