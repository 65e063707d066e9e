import { type Move, playMove } from '@parlor/core/kit'
import type { ResignAction } from '../../model/actions'
import type { Player } from '../../model/state'
import { resignation } from '../../play/resign'
import { copyState } from '../model/copy'
import { game } from '../model/game'
import type { TogyzkumalakEvent, TogyzkumalakState } from '../model/state'
import { finish } from '../rules/turn'

/** The move behind {@link resign}. */
export const resigning: Move<TogyzkumalakState, number, TogyzkumalakEvent> = /* @__PURE__ */ resignation(
  (state, outcome, events) => finish(copyState(state), outcome, events),
)

/**
 * Gives up the game, on either player's turn. The other player wins, and the board stays as it is.
 *
 * @param player - Who gives up, or a whole action.
 * @throws `invalid-action` unless `player` is a whole number; `game-over`; `illegal-move` unless it is 0 or 1.
 * @example
 * ```ts
 * import { createGame, resign } from '@parlor/mancala/togyzkumalak'
 *
 * resign(createGame(), 1).outcome // => { winner: 0, scores: [0, 0], reason: 'resignation' }
 * ```
 */
export function resign(state: TogyzkumalakState, player: Player | ResignAction): TogyzkumalakState {
  return playMove(game, resigning, state, typeof player === 'object' && player ? player : { player })
}
