import { viewOf } from '@parlor/core/internal'
import { checkState } from '@parlor/core/kit'
import { game } from './model/game'
import type { Cell, FirstClick, MinesweeperOutcome, MinesweeperState, MinesweeperStatus } from './model/state'
import { elapsed, outcomeOf } from './rules/outcome'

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
  /** Which cells are kept clear of mines at the first reveal: `'any'` for a given layout. */
  readonly firstClick: FirstClick
  /** What each cell shows, as `cells[row][col]`. A row that a move did not change keeps its identity. */
  readonly cells: readonly (readonly Cell[])[]
  /** How the game ended; `null` until it has. */
  readonly outcome: MinesweeperOutcome | null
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
  checkState(game, state)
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
    outcome: outcomeOf(state),
  }
}

/** A view as it is, or else the view of a state. */
export function asView(stateOrView: MinesweeperState | MinesweeperView): MinesweeperView {
  return viewOf(stateOrView, view, ['status', 'minesLeft', 'cells'])
}
