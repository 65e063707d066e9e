import * as fc from 'fast-check'
import type { Tagged } from '../contract/engine'
import { checkEngine } from '../kit/engines'
import { readFields, readNumber, rejectType } from '../kit/readers'
import { lawsOfHosting } from './of-hosting'
import { lawsOfInput } from './of-input'
import { lawsOfExtras, lawsOfPlay } from './of-play'
import { lawsOfSecrecy } from './of-secrecy'
import type { Law, LawSubject } from './subject'

/**
 * The laws that every engine obeys, as tests for any runner. They play random games, and feed the engine damaged
 * options, actions, states and records. They know nothing of your rules, which need tests of their own.
 *
 * @param subject - Your engine, and a fast-check generator of valid options for it.
 * @throws `invalid-options` without an engine, or an arbitrary of options.
 * @example
 * ```ts
 * import { laws } from '@parlor/core/laws'
 * import { engine } from '@parlor/mancala'
 * import fc from 'fast-check'
 *
 * const options = fc.record({ stonesPerPit: fc.integer({ min: 1, max: 3 }) })
 * for (const { name, run } of laws({ engine, options, effort: 0.1 })) run() // or `test(name, run)`
 * ```
 */
export function laws<State, Action extends Tagged, Options>(subject: LawSubject<State, Action, Options>): Law[] {
  const fields = readFields(subject, '', ['engine', 'options', 'otherActions', 'verbs', 'effort', 'parameters'])
  checkEngine(fields.engine)
  for (const key of fields.otherActions === undefined
    ? (['options'] as const)
    : (['options', 'otherActions'] as const)) {
    if (typeof Object(fields[key]).generate !== 'function')
      rejectType(fields[key], key, 'a fast-check arbitrary', { expected: 'arbitrary' })
  }
  const effort = readNumber(fields.effort ?? 1, 'effort', 0, 1_000_000)
  return [
    ...lawsOfPlay(subject),
    ...lawsOfExtras(subject),
    ...lawsOfHosting(subject),
    ...lawsOfSecrecy(subject),
    ...lawsOfInput(subject),
  ].map(({ name, runs, property }) => ({
    name,
    run: () => fc.assert(property, { ...subject.parameters, numRuns: Math.max(1, Math.round(runs * effort)) }),
  }))
}
