import { checkPlaying, type Move, playMove, readNumber } from '@parlor/core/kit'
import type { TickAction } from '../model/actions'
import { copyState } from '../model/copy'
import type { WhackAMoleEvent } from '../model/events'
import { game } from '../model/game'
import type { WhackAMoleState } from '../model/state'
import { startDraft } from '../rules/draft'
import { advance, deadlineOf, timeOf } from '../rules/time'

function pass(state: WhackAMoleState, until: number, events?: WhackAMoleEvent[]): WhackAMoleState {
  const at = timeOf(state, until)
  if (at < deadlineOf(state)!) return at === state.time ? state : copyState(state, at)
  const draft = startDraft(state, events)
  advance(draft, at)
  return draft.game
}

export const ticking: Move<WhackAMoleState, number, WhackAMoleEvent> = {
  type: 'tick',
  keys: ['at'],
  read: (fields) => readNumber(fields.at, 'at'),
  play: pass,
}

/**
 * Moves game time on to `at` milliseconds, through all that falls due on the way. How time is cut into ticks never
 * changes the game, so tick on every frame or only at each {@link nextDeadline}. To pause, stop advancing `at`.
 *
 * @throws `invalid-action` unless `at` is a finite number; `game-over` after the end.
 * @example
 * ```ts
 * import { createGame, tick, view } from '@parlor/whack-a-mole'
 *
 * const game = tick(createGame({ seed: 1 }), 500.9)
 * view(game).time // => 500
 * ```
 */
export function tick(state: WhackAMoleState, at: number | TickAction): WhackAMoleState {
  if (!Number.isFinite(at)) return playMove(game, ticking, state, typeof at === 'object' ? at : { at })
  checkPlaying(game, state)
  return pass(state, at as number)
}
