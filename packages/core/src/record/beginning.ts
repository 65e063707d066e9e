import type { Playable, Tagged } from '../contract/engine'
import { RuleError, recode } from '../contract/errors'
import { copyJson, sameJson, weighJson } from '../contract/json'
import { describe } from '../contract/words'
import { type Fields, readObject } from '../kit/readers'

/** A game's first state, and what its record says of it. */
export interface Beginning<State, Options> {
  readonly first: State
  readonly origin: { readonly options: Options } | { readonly start: State }
}

/** What an untrusted record says of its beginning. */
export type Claim = Fields<'options' | 'start'>

/** The beginning that a host allows. */
export interface Terms {
  readonly options: unknown
  readonly mayDiffer: readonly string[]
}

type Named = Fields<string>

/** Begins a game from options or a bare state, either of which the caller may change later. */
export function begin<State, Action extends Tagged, Options>(
  engine: Playable<State, Action, Options>,
  { options, start }: Claim,
): Beginning<State, Options> {
  if (start === undefined) {
    return { first: engine.createGame(options as Options), origin: { options: copyJson(options as Options) } }
  }
  const first = engine.restore(start)
  return { first, origin: { start: first } }
}

/** It never says what was wanted, since a seed is a secret. */
function refuse(option?: string): never {
  const fault = option === undefined ? '' : `: its ${describe(option)} differs`
  throw new RuleError('invalid-record', `The record does not begin from the given options${fault}.`, 'options')
}

/** Tests whether a value is far too big to be `model` in other words, at no more cost than reading `model`. */
function outweighs(model: unknown): (value: unknown) => boolean {
  const limit = 4 * weighJson(model, Infinity) + 1000
  return (value) => weighJson(value, limit) > limit
}

function differences(one: Named, other: Named): string[] {
  return Object.keys({ ...one, ...other }).filter((key) => !sameJson(one[key], other[key]))
}

/**
 * Tests whether a state differs from `first` in a plain field, such as its status. A small state can be slow to restore,
 * as when its seed deals thousands of moves.
 */
function contradicts(first: Named, state: Named): boolean {
  const isPlain = (key: string): boolean => key !== 'version' && typeof first[key] !== 'object'
  return Object.keys(first).some((key) => isPlain(key) && key in state && state[key] !== first[key])
}

/** Refuses options that begin another game, without building it. The blame goes to an option that was written. */
function compareOptions(readOptions: (options: never) => object, wanted: Named, claimed: Named): void {
  const spelt = readOptions(wanted as never) as Named
  const isTooBig = outweighs(spelt)
  for (const key in claimed) if (isTooBig(claimed[key])) refuse(key)
  const real = differences(spelt, readOptions(claimed as never) as Named)
  if (real.length === 0) return
  const written = differences(wanted, claimed)
  refuse(written.find((key) => real.includes(key)) ?? written.find((key) => !(key in spelt)) ?? real[0])
}

/** Begins the game that a record claims, if that is the one that `terms` allow. */
export function beginOnTerms<State, Action extends Tagged, Options>(
  engine: Playable<State, Action, Options>,
  claim: Claim,
  { options, mayDiffer }: Terms,
): Beginning<State, Options> {
  function withChoices(from: Named): Options & Named {
    const chosen = Object.fromEntries(mayDiffer.map((key) => [key, from[key]]))
    return (mayDiffer.length > 0 ? { ...(options as Named), ...chosen } : options) as Options & Named
  }

  // A fault here, a misspelt name in `mayDiffer` too, is the host's and not the record's.
  const allowed = engine.createGame(withChoices(Object(options)))
  return recode('invalid-record', () => {
    if (claim.start !== undefined) {
      if (engine.readOptions && contradicts(Object(allowed), Object(claim.start))) refuse()
      const beginning = outweighs(allowed)(claim.start) ? refuse() : begin(engine, claim)
      return sameJson(allowed, beginning.first) ? beginning : refuse()
    }
    const claimed: Named = engine.readOptions ? readObject(claim.options, 'options') : Object(claim.options)
    const wanted = withChoices(claimed)
    if (engine.readOptions && !sameJson(wanted, claimed)) compareOptions(engine.readOptions, wanted, claimed)
    // The states have the last word, so that spelling out a default makes no difference to any engine.
    const beginning = begin(engine, claim)
    const expected = mayDiffer.length > 0 ? engine.createGame(wanted) : allowed
    return sameJson(expected, beginning.first) ? beginning : refuse(differences(Object(wanted), claimed)[0])
  })
}
