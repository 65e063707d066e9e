import type { Engine, StepResult, Tagged } from '../contract/engine'
import { type ErrorCode, refusalOf } from '../contract/errors'
import { checkMembers } from '../kit/engines'
import { malformed } from '../kit/moves'
import { readInteger, readNumber, readObject } from '../kit/readers'
import { illegal } from '../kit/refusals'

/** A game as one person may use it. {@link asPlayer} makes one. Its functions need no binding. */
export interface Seat<State, Action, Event, View> {
  /**
   * Plays an untrusted action, if it is this player's. Anyone else's is refused with `illegal-move` and the reason
   * `not-your-move`. A malformed action, or one after the end, gets the engine's own refusal. It never throws.
   *
   * @param at - The host's time in milliseconds. A `timed` engine requires it, and it replaces the action's own `at`.
   * Other engines ignore it.
   */
  readonly step: (state: State, action: unknown, at?: number) => StepResult<State, Event>
  /** What this player may see. */
  readonly view: (state: State) => View
  /** This player's legal actions. There are none while they wait for someone else. */
  readonly legalActions: (state: State) => Action[]
  /** The events of a step, as this player may hear them. */
  readonly events: (events: readonly Event[]) => Event[]
}

/** Refusals that would be the same whoever sent the action. */
const IMPERSONAL: readonly ErrorCode[] = ['invalid-action', 'game-over']

function readAsAction<T>(read: () => T): T {
  try {
    return read()
  } catch (error) {
    throw malformed(error)
  }
}

/**
 * All that a server needs to deal with one person: it plays only their moves, at the host's time, and shows them only
 * what they may see. It keeps no state, so make one for each seat or for each request.
 *
 * @param engine - One with `playerOf`.
 * @param player - The person's index among the players, or `null` for a spectator, who may do nothing.
 * @throws `invalid-options` for an engine without `playerOf`.
 * @example
 * ```ts
 * import { asPlayer, createGame, engine } from '@parlor/mancala'
 *
 * const north = asPlayer(engine, 1)
 * const result = north.step(createGame(), { type: 'sow', pit: 2 })
 * result.ok || result.error.reason // => 'not-your-move'
 * ```
 */
export function asPlayer<State, Action extends Tagged, Event extends Tagged, Options, View, Outcome>(
  engine: Engine<State, Action, Event, Options, View, Outcome>,
  player: number | null,
): Seat<State, Action, Event, View> {
  checkMembers(engine, ['playerOf'])
  if (player !== null) readInteger(player, 'player', 0)
  const { playerOf } = engine

  function play(state: State, sent: unknown, at: number | undefined): StepResult<State, Event> {
    const action = (engine.timed ? readAsAction(() => ({ ...readObject(sent, ''), at: at ?? 0 })) : sent) as Action
    const owner = playerOf(state, action)
    if (owner !== null && owner === player) {
      if (engine.timed) readAsAction(() => readNumber(at, 'at'))
      return engine.step(state, action)
    }
    // Another player's move is never tried during play, since its refusal could tell of their hand.
    const tried = owner === null || engine.isOver(state) ? engine.step(state, action) : undefined
    if (tried && !tried.ok && IMPERSONAL.includes(tried.error.code)) return tried
    return illegal('That is not your move.', '', { reason: 'not-your-move', params: {} })
  }

  return {
    step(state, action, at) {
      try {
        return play(state, action, at)
      } catch (error) {
        return { ok: false, error: refusalOf(error) }
      }
    },
    view: (state) => (player !== null && engine.viewFor ? engine.viewFor(state, player) : engine.view(state)),
    legalActions: (state) =>
      engine.legalActions(state).filter((action) => player !== null && playerOf(state, action) === player),
    events: (events) => events.flatMap((event) => (engine.eventFor ? (engine.eventFor(event, player) ?? []) : [event])),
  }
}
