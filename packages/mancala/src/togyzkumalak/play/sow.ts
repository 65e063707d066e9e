import { checkPlaying, type Move, playMove } from '@parlor/core/kit'
import type { SowAction } from '../../model/actions'
import { refusePit } from '../../play/refuse-pit'
import { checkPly, type Sowing, sowingMove } from '../../play/sowing'
import { numeralOf } from '../../rules/labels'
import { boardObjection } from '../../rules/sowing'
import { game } from '../model/game'
import type { TogyzkumalakEvent, TogyzkumalakState } from '../model/state'
import { playTurn, sowablePits } from '../rules/turn'

function play(state: TogyzkumalakState, pit: number, events?: TogyzkumalakEvent[]): TogyzkumalakState {
  const objection = boardObjection(state.pits, state.turn, pit)
  if (objection !== undefined) {
    const isTuzdyk = objection === 'empty-pit' && state.tuzdyks.includes(pit)
    refusePit(state, pit, isTuzdyk ? 'tuzdyk' : objection, sowablePits(state), numeralOf)
  }
  checkPly(state)
  return playTurn(state, pit, events)
}

/** The move behind {@link sow}. */
export const sowing: Move<TogyzkumalakState, Sowing, TogyzkumalakEvent> = /* @__PURE__ */ sowingMove(play)

/**
 * Sows a pit for the player to move, with all that follows: a capture, a tuzdyk, the end of the game.
 *
 * @param pit - An index into `state.pits`: 0–8 for player 0 and 10–18 for player 1 on the full board. It may also be a
 * whole action, such as one of {@link legalActions}.
 * @throws `invalid-action` unless `pit` is a whole number; `game-over`; `illegal-move` unless it is one of
 * {@link legalPits}.
 * @example
 * ```ts
 * import { createGame, sow } from '@parlor/mancala/togyzkumalak'
 *
 * // The last stone makes ten in Black's sixth pit, which goes to White's kazan.
 * sow(createGame(), 6).pits[9] // => 10
 * ```
 */
export function sow(state: TogyzkumalakState, pit: number | SowAction): TogyzkumalakState {
  if (!Number.isSafeInteger(pit)) return playMove(game, sowing, state, typeof pit === 'object' && pit ? pit : { pit })
  checkPlaying(game, state)
  return play(state, (pit as number) + 0)
}
