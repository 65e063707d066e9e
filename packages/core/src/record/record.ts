import type { Engine, Playable, Tagged } from '../contract/engine'
import { recode } from '../contract/errors'
import { MAX_ACTIONS } from '../contract/limits'
import { checkEngine } from '../kit/engines'
import { readArray, readFields, readInteger, readList, readObject, rejectType } from '../kit/readers'
import { checkLimit, reject } from '../kit/refusals'
import { checkHeader } from '../kit/state'
import { type Beginning, begin, beginOnTerms, type Terms } from './beginning'
import { playAction } from './history'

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

/**
 * What {@link replay}, {@link timeline} and a store's `load` check a record against. To skip a check, leave its key out:
 * `options` or `maxActions` that is `undefined`, as after a lookup that found nothing, is `invalid-options`.
 */
export interface ReplaySettings<Options> {
  /**
   * Refuses a record that does not begin from these options, such as the seed that your server chose. Equivalent
   * options, with a default spelt out, pass, and the refusal names the one at fault.
   */
  readonly options?: Options
  /**
   * The names of up to 100 `options` that a record may choose for itself, such as a preference. A record that begins
   * from a `start` state may choose none.
   */
  readonly mayDiffer?: readonly string[] | undefined
  /** Refuses a longer record before playing any of it. The default, and the most, is 1,000,000. */
  readonly maxActions?: number
}

/** Checked {@link ReplaySettings}. */
export interface Demands {
  readonly terms: Terms | undefined
  readonly maxActions: number
}

/** A record whose every part is checked but its actions, which only playing them can check. */
export interface OpenRecord<State, Action, Options> extends Beginning<State, Options> {
  readonly actions: readonly Action[]
}

/** Reads {@link ReplaySettings}, which may have the `others` of the caller among them. */
export function readDemands(settings: unknown = {}, ...others: string[]): Demands {
  const fields = readFields(settings, '', ['options', 'mayDiffer', 'maxActions', ...others])
  for (const key of ['options', 'maxActions']) {
    const isSkipped = key in (settings as object) && fields[key] === undefined
    if (isSkipped)
      reject(undefined, key, 'given a value, or left out to skip this check', { reason: 'undefined-check' })
  }
  const { options, mayDiffer: names = [], maxActions = MAX_ACTIONS } = fields
  const mayDiffer = readList(names, 'mayDiffer', 0, 100, (name, path) =>
    typeof name === 'string' ? name : rejectType(name, path, 'the name of an option', { expected: 'string' }),
  )
  if (options === undefined && mayDiffer.length > 0)
    reject(options, 'options', 'given with mayDiffer', { reason: 'required-with', params: { option: 'mayDiffer' } })
  return {
    terms: options === undefined ? undefined : { options, mayDiffer },
    maxActions: Math.min(readInteger(maxActions, 'maxActions', 0), MAX_ACTIONS),
  }
}

/** Checks an untrusted record and begins its game. */
export function openRecord<State, Action extends Tagged, Options>(
  engine: Playable<State, Action, Options>,
  record: unknown,
  { terms, maxActions }: Demands,
): OpenRecord<State, Action, Options> {
  const { actions, ...claim } = recode('invalid-record', () => {
    checkHeader(engine, readObject(record, ''))
    const { options, start, actions } = readFields(record, '', ['game', 'version', 'options', 'start', 'actions'])
    const list = readArray(actions, 'actions') as readonly Action[]
    if ((options === undefined) === (start === undefined)) reject(options, 'options', 'given exactly when start is not')
    return { options, start, actions: list }
  })
  checkLimit(actions.length, maxActions, 'actions', 'actions')
  const beginning = terms ? beginOnTerms(engine, claim, terms) : recode('invalid-record', () => begin(engine, claim))
  return { ...beginning, actions }
}

/**
 * Plays an untrusted record through the rules and returns its final state.
 *
 * @param record - What `store.save()` returned, parsed from JSON. All of it is checked.
 * @param settings - What the record must begin from, and how long it may be.
 * @throws `invalid-record` for a wrong shape, another game, a newer version, a beginning other than `options`, or an
 * action that is refused (its index is in the message and the path); `too-large` past `maxActions`; `invalid-options`
 * for bad settings or no engine.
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
  checkEngine(engine)
  const { first, actions } = openRecord(engine, record, readDemands(settings))
  let state = first
  for (let index = 0; index < actions.length; index++) state = playAction(engine, state, actions[index]!, index).state
  return state
}
