import { playMove } from '@parlor/core/kit'
import type { Click } from '../model/actions'
import { game } from '../model/game'
import type { MinesweeperState } from '../model/state'
import { markCells, nextMark } from '../rules/marks'
import { CLICK_KEYS, type ClickMove, clickedCell, readClick, wasted } from './click'

/** The right click. */
export const flagging: ClickMove = {
  type: 'flag',
  keys: CLICK_KEYS,
  read: readClick,
  playerOf: () => 0,
  play(state, click, events) {
    const cell = clickedCell(state, click)
    if (typeof cell === 'number') return wasted(state)
    return markCells(state, [click], nextMark(state, cell), click.at, events)
  },
}

/**
 * Puts a flag on a cell or takes it off, by way of a question mark if the game has them. On an open cell it returns the
 * same state, unless the game has `countClicks`.
 *
 * @throws `invalid-action` for a malformed click; `game-over` after the end; `illegal-move` off the board.
 * @example
 * ```ts
 * import { createGame, flag, view } from '@parlor/minesweeper'
 *
 * view(flag(createGame({ level: 'beginner', seed: 1 }), { row: 0, col: 0 })).minesLeft // => 9
 * ```
 */
export function flag(state: MinesweeperState, click: Click): MinesweeperState {
  return playMove(game, flagging, state, click)
}
