import { type Move, playMove, readInteger } from '@parlor/core/kit'
import type { ResignAction } from '../model/actions'
import { copyState } from '../model/copy'
import type { MancalaEvent } from '../model/events'
import { game } from '../model/game'
import { refuseMove } from '../model/refusals'
import type { MancalaOutcome, MancalaState, Player, Position } from '../model/state'
import { isPlayer } from '../rules/board'
import { concede } from '../rules/ending'
import { finish } from '../rules/turn'

/** The move behind `resign`, in a game that `end` finishes. */
export function resignation<State extends Position, Event>(
  end: (state: State, outcome: MancalaOutcome, events?: Event[]) => State,
): Move<State, number, Event> {
  return {
    type: 'resign',
    keys: ['player'],
    read: ({ player }) => readInteger(player, 'player'),
    play(state, player, events) {
      if (!isPlayer(player)) return refuseMove('no-such-player', 'player', { got: player })
      return end(state, concede(state.pits, player), events)
    },
    playerOf: (_, player) => (isPlayer(player) ? player : null),
  }
}

/** The move behind {@link resign}. */
export const resigning: Move<MancalaState, number, MancalaEvent> = /* @__PURE__ */ resignation(
  (state, outcome, events) => finish(copyState(state), outcome, events),
)

/**
 * Gives up the game, on either player's turn. The other player wins, and the board stays as it is.
 *
 * @param player - Who gives up, or a whole action.
 * @throws `invalid-action` unless `player` is a whole number; `game-over`; `illegal-move` unless it is 0 or 1.
 * @example
 * ```ts
 * import { createGame, outcome, resign } from '@parlor/mancala'
 *
 * outcome(resign(createGame(), 0)) // => { winner: 1, scores: [0, 0], reason: 'resignation' }
 * ```
 */
export function resign(state: MancalaState, player: Player | ResignAction): MancalaState {
  return playMove(game, resigning, state, typeof player === 'object' && player ? player : { player })
}
