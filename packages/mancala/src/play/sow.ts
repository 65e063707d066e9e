import { checkPlaying, type Move, playMove } from '@parlor/core/kit'
import type { SowAction } from '../model/actions'
import type { MancalaEvent } from '../model/events'
import { game } from '../model/game'
import { MAX_PLY } from '../model/limits'
import type { MancalaState } from '../model/state'
import { letterOf } from '../rules/labels'
import { quickTurn } from '../rules/quick/kalah'
import { objectionTo, playTurn, sowablePits } from '../rules/turn'
import { refusePit } from './refuse-pit'
import { checkPly, type Sowing, sowingMove } from './sowing'

function play(state: MancalaState, pit: number, events?: MancalaEvent[]): MancalaState {
  const objection = objectionTo(state, pit)
  if (objection !== undefined) refusePit(state, pit, objection, sowablePits(state), letterOf)
  checkPly(state)
  return playTurn(state, pit, events)
}

/** The move behind {@link sow}. */
export const sowing: Move<MancalaState, Sowing, MancalaEvent> = /* @__PURE__ */ sowingMove(play)

/**
 * Sows a pit for the player to move, with all that follows: a capture, an extra turn, the end of the game.
 *
 * @param pit - An index into `state.pits`: 0–5 for player 0 and 7–12 for player 1 on the usual board. It may also
 * be a whole action, such as one of {@link legalActions}.
 * @throws `invalid-action` unless `pit` is a whole number; `game-over`; `illegal-move` unless it is one of
 * {@link legalPits}.
 * @example
 * ```ts
 * import { createGame, sow } from '@parlor/mancala'
 *
 * const game = [5, 12].reduce(sow, createGame())
 * game.pits // => [7, 7, 7, 7, 7, 0, 1, 7, 7, 7, 7, 7, 0, 1]
 * ```
 */
export function sow(state: MancalaState, pit: number | SowAction): MancalaState {
  if (!Number.isSafeInteger(pit)) return playMove(game, sowing, state, typeof pit === 'object' && pit ? pit : { pit })
  checkPlaying(game, state)
  const index = (pit as number) + 0
  return (state.variant === 'kalah' && state.ply < MAX_PLY && quickTurn(state, index)) || play(state, index)
}
