import type { Engine, HostedEngine, Tagged } from '../contract/engine'
import { RuleError } from '../contract/errors'
import { checkMembers } from '../kit/engines'
import { runPlayerOf, runStep } from '../kit/moves'
import { checkState } from '../kit/state'
import { deadlineOf } from './clocks'
import { createTimed, readOptions } from './create'
import { movesOf } from './moves'
import { restoreTimed } from './restore'
import { type Inner, outcomeOf, rulesOf } from './rules'
import type { TimedAction, TimedEvent, TimedOptions, TimedOutcome, TimedState, TimedView } from './types'

type Outer<State> = HostedEngine<
  TimedState<State>,
  TimedAction<Tagged>,
  Tagged,
  unknown,
  TimedView<unknown, unknown>,
  TimedOutcome<unknown>
>

function wrap<State>(engine: Inner<State>): Outer<State> {
  const rules = rulesOf(engine)
  const moves = movesOf(engine)

  function innerOf(state: TimedState<State>): State {
    checkState(rules, state)
    return state.inner
  }

  function outcome(state: TimedState<State>): TimedOutcome<unknown> | null {
    checkState(rules, state)
    return outcomeOf(engine, state)
  }

  const toMove = (state: TimedState<State>): readonly number[] => (outcome(state) ? [] : engine.toMove(state.inner))

  function legalActions(state: TimedState<State>): TimedAction<Tagged>[] {
    if (outcome(state)) return []
    const at = state.now ?? 0
    if (state.paused) return [{ type: 'resume', at }]
    return engine.legalActions(state.inner).map((action) => ({ type: 'play', action, at }))
  }

  function viewAround(inner: unknown, state: TimedState<State>): TimedView<unknown, unknown> {
    const { now, bankMs, turnMs, paused, drawOffers } = state
    const result = outcome(state)
    const deadline = deadlineOf(state, toMove(state))
    const status = result ? 'over' : 'playing'
    return { inner, now, remainingMs: (bankMs ?? turnMs)!, deadline, paused, drawOffers, status, outcome: result }
  }

  const { viewFor, resample, readOptions: readInner } = engine
  return {
    game: rules.game,
    version: rules.version,
    timed: true,
    createGame: (options) => createTimed(engine, options),
    restore: (data) => restoreTimed(engine, data),
    step: (state, action) => runStep(rules, moves, state, action),
    playerOf: (state, action) => runPlayerOf(rules, moves, state, action),
    merge: (previous, next) =>
      previous.type === 'tick' && next.type === 'tick' ? { type: 'tick', at: Math.max(previous.at, next.at) } : null,
    legalActions,
    isOver: (state) => outcome(state) !== null,
    outcome,
    players: (state) => engine.players(innerOf(state)),
    toMove,
    rewards: (state) => outcome(state)?.rewards ?? null,
    view: (state) => viewAround(engine.view(innerOf(state)), state),
    ...(viewFor && { viewFor: (state, player) => viewAround(viewFor(innerOf(state), player), state) }),
    ...(engine.eventFor && {
      eventFor: (event, player) => (event.type === 'gameOver' ? event : engine.eventFor!(event, player)),
    }),
    ...(resample && {
      resample: (state, player, seed) => ({ ...state, inner: resample(innerOf(state), player, seed) }),
    }),
    ...(readInner && {
      readOptions(options) {
        const { game, ...rest } = readOptions(options)
        return { game: readInner(game), ...rest }
      },
    }),
  }
}

/**
 * Puts clocks around a game for two or more: a bank of time, an increment, a limit for each turn, pauses, loss on time
 * and agreed draws. The result is an engine, so stores, records, timelines, {@link asPlayer} and the laws work on it.
 *
 * It holds no timer. Time comes only in actions, and the view's `deadline` tells the host when to send a `tick`. The
 * clocks of the players to move run. An action at or after the deadline is not played, and ends the game on time. A
 * refused action costs no time.
 *
 * @param engine - One with `players`, `toMove`, `rewards` and `playerOf`, that is not itself `timed`.
 * @throws `invalid-options` for any other engine. The message says what to add.
 * @example
 * ```ts
 * import { engine, withClocks } from '@parlor/mancala'
 *
 * const timed = withClocks(engine)
 * const start = timed.createGame({ game: { variant: 'oware' }, initialMs: 300_000, incrementMs: 3000, startedAt: 0 })
 * const played = timed.step(start, { type: 'play', action: { type: 'sow', pit: 2 }, at: 4000 })
 * played.ok && timed.view(played.state).remainingMs // => [299_000, 300_000]
 * ```
 */
export function withClocks<State, Action extends Tagged, Event extends Tagged, Options, View, Outcome>(
  engine: Engine<State, Action, Event, Options, View, Outcome>,
): HostedEngine<
  TimedState<State>,
  TimedAction<Action>,
  TimedEvent<Event, Outcome>,
  TimedOptions<Options>,
  TimedView<View, Outcome>,
  TimedOutcome<Outcome>
> {
  checkMembers(engine, ['players', 'toMove', 'rewards', 'playerOf'])
  if (engine.timed) {
    const message = 'This game keeps its own time, so it cannot have clocks too.'
    throw new RuleError('invalid-options', message, 'engine', { reason: 'already-timed', params: {} })
  }
  // Inner actions, events, options and views are only handed on, so the code inside need not carry their types.
  return wrap(engine as unknown as Inner<State>) as never
}
