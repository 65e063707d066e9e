import { RuleError } from '@parlor/core'
import { checkActionType, checkFields, checkInteger, checkNumber, type Fields } from '@parlor/core/internal'
import type { TickAction, Whack, WhackAction, WhackAMoleAction } from '../model/actions'
import { stateAt } from '../model/copy'
import type { WhackAMoleEvent } from '../model/events'
import type { WhackAMoleState } from '../model/state'
import { startDraft } from '../rules/draft'
import { strike } from '../rules/mallet'
import { advance, deadlineOf } from '../rules/time'

const CODE = 'invalid-action'

function readTick(at: unknown): TickAction {
  return { type: 'tick', at: checkNumber(CODE, at, 'at') }
}

function readWhack({ hole, at }: Fields<keyof Whack>): WhackAction {
  return { type: 'whack', hole: checkInteger(CODE, hole, 'hole'), at: checkNumber(CODE, at, 'at') }
}

/** Checks an untrusted action. */
export function readAction(action: unknown): WhackAMoleAction {
  return checkActionType(action, ['tick', 'whack']) === 'tick'
    ? readTick(checkFields(CODE, action, '', ['type', 'at']).at)
    : readWhack(checkFields(CODE, action, '', ['type', 'hole', 'at']))
}

/** Plays a checked action, adding what happens to `events` if it is given. */
export function applyAction(
  state: WhackAMoleState,
  action: WhackAMoleAction,
  events?: WhackAMoleEvent[],
): WhackAMoleState {
  const deadline = deadlineOf(state)
  if (deadline === null) throw new RuleError('game-over', 'The game is over.')
  const at = Math.max(state.time, Math.floor(action.at))
  if (action.type === 'tick' && at < deadline) return at === state.time ? state : stateAt(state, at)
  if (action.type === 'whack') checkInteger('illegal-move', action.hole, 'hole', 0, state.holes.length - 1)

  const draft = startDraft(state, events)
  advance(draft, at)
  if (action.type === 'whack' && draft.game.status !== 'over') {
    strike(draft, action.hole)
    // The whack may have cleared the round.
    advance(draft, at)
  }
  return draft.game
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
export function tick(state: WhackAMoleState, at: number): WhackAMoleState {
  return applyAction(state, readTick(at))
}

/**
 * Moves time on to `at`, then strikes a hole. An empty hole is a miss, during a break too. If the game ends before or
 * at `at`, the whack is dropped.
 *
 * @throws `invalid-action` for a malformed whack; `game-over` after the end; `illegal-move` for a hole off the board.
 * @example
 * ```ts
 * import { createGame, tick, view, whack } from '@parlor/whack-a-mole'
 *
 * const game = tick(createGame({ seed: 1 }), 0)
 * const hole = view(game).holes.findIndex((mole) => mole !== null)
 * view(whack(game, { hole, at: 350 })).score // => 1
 * ```
 */
export function whack(state: WhackAMoleState, input: Whack): WhackAMoleState {
  return applyAction(state, readWhack(checkFields(CODE, input, '', ['hole', 'at'])))
}
