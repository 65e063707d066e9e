import { checkChoice, checkFields, checkInteger, checkLimit, checkList, reject } from '../check'
import type { Engine, Tagged } from '../contract/engine'
import { RuleError, recode } from '../contract/errors'
import { copyJson, sameJson } from '../contract/json'
import { MAX_ACTIONS } from '../contract/limits'

/**
 * A game as plain JSON: how it began and what was done. It has `options` or `start`, never both.
 *
 * A record holds the seed, so keep it from the players during play. A replay proves that a game was legal, not that it
 * was played honestly.
 */
export interface GameRecord<State, Action, Options> {
  /** The engine's name. */
  readonly game: string
  /** The engine's format version. */
  readonly version: number
  /** What the game was created from. */
  readonly options?: Options
  /** The state that the game went on from, if it was loaded from a bare state. */
  readonly start?: State
  /** Every action that changed the state, oldest first, less those undone. */
  readonly actions: readonly Action[]
}

/** What {@link replay} holds a record to. */
export interface ReplaySettings<Options> {
  /** Refuses a record that does not begin from these options, such as the seed that your server issued. */
  readonly options?: Options | undefined
  /** Refuses a longer record before playing any of it. The default, and the most, is 1,000,000. */
  readonly maxActions?: number | undefined
}

/** A record's first state, and what it says of its beginning. */
export interface Beginning<State, Options> {
  readonly first: State
  readonly origin: { readonly options: Options } | { readonly start: State }
}

type Rules<State, Action extends Tagged, Options> = Engine<State, Action, Tagged, Options, unknown, unknown>

const RECORD = 'invalid-record'

/** Begins a game from options or a bare state that the caller may change later. */
export function begin<State, Action extends Tagged, Options>(
  engine: Rules<State, Action, Options>,
  options: unknown,
  start?: unknown,
): Beginning<State, Options> {
  if (start === undefined) {
    return { first: engine.createGame(options as Options), origin: { options: copyJson(options as Options) } }
  }
  const first = engine.restore(start)
  return { first, origin: { start: first } }
}

/** Checks all of an untrusted record but its actions, which only playing them can check. */
export function openRecord<State, Action extends Tagged, Options>(
  engine: Rules<State, Action, Options>,
  record: unknown,
  maxActions: number,
): [Beginning<State, Options>, readonly Action[]] {
  const fields = checkFields(RECORD, record, '', ['game', 'version', 'options', 'start', 'actions'])
  checkChoice(RECORD, fields.game, 'game', [engine.game])
  checkChoice(RECORD, fields.version, 'version', [engine.version])
  const actions = checkList(RECORD, fields.actions, 'actions')
  checkLimit(actions.length, maxActions, 'actions', 'actions')
  if ((fields.options === undefined) === (fields.start === undefined)) {
    reject(RECORD, fields.options, 'options', 'given exactly when start is not')
  }
  return [recode(RECORD, () => begin(engine, fields.options, fields.start)), actions as readonly Action[]]
}

/** Plays a record's actions from `first`, telling `visit` of each that changes the state. */
export function playRecord<State, Action extends Tagged, Options>(
  engine: Rules<State, Action, Options>,
  first: State,
  actions: readonly Action[],
  visit?: (action: Action, state: State) => void,
): State {
  let state = first
  for (let index = 0; index < actions.length; index++) {
    const action = actions[index]!
    const result = engine.step(state, action)
    if (!result.ok)
      throw new RuleError(RECORD, `Action ${index} is refused: ${result.error.message}`, `actions[${index}]`)
    if (result.state !== state) visit?.(action, result.state)
    state = result.state
  }
  return state
}

/**
 * Plays an untrusted record through the rules and returns its final state.
 *
 * @throws `invalid-record` for a wrong shape, another game or version, a beginning other than `options`, or an action
 * that is refused (its index is in the message and the path); `too-large` past `maxActions`; `invalid-options` for bad
 * settings.
 * @example
 * ```ts
 * import { createStore, engine, replay, score } from '@parlor/bowling'
 *
 * const store = createStore(engine)
 * store.dispatch({ type: 'roll', pins: 7 })
 * const sent = JSON.stringify(store.save())
 *
 * score(replay(engine, JSON.parse(sent), { options: {}, maxActions: 21 })) // => 7
 * ```
 */
export function replay<State, Action extends Tagged, Options>(
  engine: Engine<State, Action, Tagged, Options, unknown, unknown>,
  record: unknown,
  settings: ReplaySettings<NoInfer<Options>> = {},
): State {
  const { options, maxActions = MAX_ACTIONS } = checkFields('invalid-options', settings, '', ['options', 'maxActions'])
  const limit = Math.min(checkInteger('invalid-options', maxActions, 'maxActions', 0), MAX_ACTIONS)
  const [{ first }, actions] = openRecord(engine, record, limit)
  // States are compared rather than options, so that spelling out a default makes no difference.
  if (options !== undefined && !sameJson(engine.createGame(options as Options), first)) {
    throw new RuleError(RECORD, 'The record does not begin from the given options.', 'options')
  }
  return playRecord(engine, first, actions)
}
