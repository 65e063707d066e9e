import { playMove } from '@parlor/core/kit'
import type { Click } from '../model/actions'
import { game } from '../model/game'
import type { MinesweeperState } from '../model/state'
import { chordTargets } from '../rules/chords'
import { openCells } from '../rules/open'
import { CLICK_KEYS, type ClickMove, clickedCell, readClick } from './click'

/** The click with both buttons. */
export const chording: ClickMove = {
  type: 'chord',
  keys: CLICK_KEYS,
  read: readClick,
  play(state, click, events) {
    if (typeof clickedCell(state, click) !== 'number') return state
    const targets = chordTargets(state, click)
    return targets.length > 0 ? openCells(state, state.layout!, targets, click.at, events) : state
  },
}

/**
 * Opens all the unflagged neighbours of a number that has exactly that many flags around it. If a flag is wrong, the
 * safe cells open and each mine explodes. On any other cell it returns the same state.
 *
 * @throws `invalid-action` for a malformed click; `game-over` after the end; `illegal-move` off the board.
 * @example
 * ```ts
 * import { chord, createGame, flag, view } from '@parlor/minesweeper'
 *
 * const game = createGame({ layout: ['*..'], start: { row: 0, col: 1 } })
 * view(chord(flag(game, { row: 0, col: 0 }), { row: 0, col: 1 })).status // => 'won'
 * ```
 */
export function chord(state: MinesweeperState, click: Click): MinesweeperState {
  return playMove(game, chording, state, click)
}
