import { playMove } from '@parlor/core/kit'
import type { Click } from '../model/actions'
import { game } from '../model/game'
import type { MinesweeperState } from '../model/state'
import { layFor } from '../rules/lay'
import { canOpen, openCells } from '../rules/open'
import { CLICK_KEYS, type ClickMove, clickedCell, readClick, wasted } from './click'

/** The left click. */
export const revealing: ClickMove = {
  type: 'reveal',
  keys: CLICK_KEYS,
  read: readClick,
  playerOf: () => 0,
  play(state, click, events) {
    if (!canOpen(clickedCell(state, click))) return wasted(state)
    return openCells(state, state.layout ?? layFor(state, click), [click], click.at, events)
  },
}

/**
 * Opens a cell, and floods outwards from a 0. The first reveal lays the mines. On an open or flagged cell it returns the
 * same state, unless the game has `countClicks`.
 *
 * @throws `invalid-action` for a malformed click; `game-over` after the end; `illegal-move` off the board.
 * @example
 * ```ts
 * import { createGame, reveal, view } from '@parlor/minesweeper'
 *
 * const game = reveal(createGame({ level: 'beginner', seed: 1 }), { row: 4, col: 4, at: Date.now() })
 * view(game).cells[4]?.[4] // => 0
 * ```
 */
export function reveal(state: MinesweeperState, click: Click): MinesweeperState {
  return playMove(game, revealing, state, click)
}
