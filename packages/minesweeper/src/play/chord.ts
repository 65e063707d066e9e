import { playMove } from '@parlor/core/kit'
import type { Click } from '../model/actions'
import { game } from '../model/game'
import type { MinesweeperState } from '../model/state'
import { chordTargets, unflaggedMines } from '../rules/chords'
import { markCells } from '../rules/marks'
import { openCells } from '../rules/open'
import { CLICK_KEYS, type ClickMove, clickedCell, readClick, wasted } from './click'

/** The click with both buttons. */
export const chording: ClickMove = {
  type: 'chord',
  keys: CLICK_KEYS,
  read: readClick,
  playerOf: () => 0,
  play(state, click, events) {
    if (typeof clickedCell(state, click) !== 'number') return wasted(state)
    const targets = chordTargets(state, click)
    if (targets.length > 0) return openCells(state, state.layout!, targets, click.at, events)
    const mines = state.chordFlags ? unflaggedMines(state, click) : []
    return mines.length > 0 ? markCells(state, mines, 'flag', click.at, events) : wasted(state)
  },
}

/**
 * Opens all the unflagged neighbours of a number that has exactly that many flags around it. If a flag is wrong, the
 * safe cells open and each mine explodes. With `chordFlags`, it flags the unopened neighbours of a number that needs
 * them all. On any other cell it returns the same state, unless the game has `countClicks`.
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
