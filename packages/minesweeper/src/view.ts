import type { MinesweeperOutcome, MinesweeperState, MinesweeperView } from './state'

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
