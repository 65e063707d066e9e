import { type Cause, RuleError } from '../contract/errors'
import { MAX_NAME_LENGTH } from '../contract/limits'
import { describe, figure, plural, shorten } from '../contract/words'
import { checkLimit, reject, summarise } from './refusals'

/** An object whose keys are known and whose values are still to be read. */
export type Fields<Key extends string> = { readonly [K in Key]?: unknown }

/** Refuses a value that is not of the `expected` type, or is not there. */
export function rejectType(value: unknown, path: string, wanted: string, params: Cause['params']): never {
  return reject(value, path, wanted, { reason: value === undefined ? 'missing' : 'wrong-type', params })
}

/** An object with any keys, of which only its own count. */
export function readObject(value: unknown, path: string): Fields<string> {
  if ((value as object | null)?.constructor === Object && Object.getPrototypeOf(value) === Object.prototype) {
    return value as Fields<string>
  }
  if (Object.prototype.toString.call(value) !== '[object Object]')
    rejectType(value, path, 'a plain object', { expected: 'object' })
  return { ...(value as object) }
}

/** An array of any length, whose items are still to be read. */
export function readArray(value: unknown, path: string): readonly unknown[] {
  return Array.isArray(value) ? value : rejectType(value, path, 'a list', { expected: 'list' })
}

function refuseKey(key: string, path: string, keys: readonly string[]): never {
  const known = keys.length > 0 ? `the fields are ${keys.join(', ')}` : 'there are none'
  throw new RuleError(
    'invalid-options',
    `Unknown field ${describe(key)}; ${known}.`,
    (path && `${path}.`) + shorten(key),
    { reason: 'unknown-key', params: { key: shorten(key), keys: [...keys] } },
  )
}

/** Refuses any key that is neither one of `keys` nor `spare`. */
export function checkKeys(fields: object, path: string, keys: readonly string[], spare?: string): void {
  for (const key in fields) if (key !== spare && !keys.includes(key)) refuseKey(key, path, keys)
}

/**
 * An object with no other keys than `keys`, so that a misspelt one is refused rather than ignored.
 *
 * @param path - Where the value is, for the refusal: `'rules.end'`, or `''` for a whole argument.
 * @param keys - Every key that the object may have. None has to be there.
 * @example
 * ```ts
 * import { readFields } from '@parlor/core/kit'
 *
 * const { sticks = 21 } = readFields({}, '', ['sticks'])
 * sticks // => 21
 * ```
 */
export function readFields<Key extends string>(value: unknown, path: string, keys: readonly Key[]): Fields<Key> {
  const fields = readObject(value, path)
  checkKeys(fields, path, keys)
  return fields as Fields<Key>
}

function rangeText(kind: string, min: number, max: number): string {
  if (min === max) return figure(min)
  if (max === Infinity) return min === -Infinity ? kind : `${kind}, ${figure(min)} or more`
  return min === -Infinity ? `${kind}, ${figure(max)} or less` : `${kind} from ${figure(min)} to ${figure(max)}`
}

function rejectNumber(value: unknown, path: string, expected: 'integer' | 'number', min: number, max: number): never {
  const wanted = rangeText(expected === 'integer' ? 'a whole number' : 'a finite number', min, max)
  const params = {
    expected,
    ...(Number.isFinite(min) && { min: min + 0 }),
    ...(Number.isFinite(max) && { max: max + 0 }),
  }
  const isNumber = expected === 'integer' ? Number.isInteger(value) : Number.isFinite(value)
  return isNumber
    ? reject(value, path, wanted, { reason: 'out-of-range', params })
    : rejectType(value, path, wanted, params)
}

/**
 * A whole number, from `min` to `max` inclusive where they are given. `-0` becomes 0, which JSON can keep.
 *
 * @param path - Where the value is, for the message, such as `'rules.end'`.
 * @example
 * ```ts
 * import { readInteger } from '@parlor/core/kit'
 *
 * readInteger(3, 'count', 1, 3) // => 3
 * ```
 */
export function readInteger(value: unknown, path: string, min = -Infinity, max = Infinity): number {
  if (Number.isInteger(value) && (value as number) >= min && (value as number) <= max) return (value as number) + 0
  return rejectNumber(value, path, 'integer', min, max)
}

/**
 * A finite number, from `min` to `max` inclusive where they are given. `-0` becomes 0, which JSON can keep.
 *
 * @param path - Where the value is, for the message, such as `'rules.end'`.
 * @example
 * ```ts
 * import { readNumber } from '@parlor/core/kit'
 *
 * readNumber(0.25, 'chance', 0, 1) // => 0.25
 * ```
 */
export function readNumber(value: unknown, path: string, min = -Infinity, max = Infinity): number {
  if (Number.isFinite(value) && (value as number) >= min && (value as number) <= max) return (value as number) + 0
  return rejectNumber(value, path, 'number', min, max)
}

/**
 * `true` or `false`, and nothing that is merely like them.
 *
 * @param path - Where the value is, for the message, such as `'rules.end'`.
 * @example
 * ```ts
 * import { readBoolean } from '@parlor/core/kit'
 *
 * readBoolean(false, 'misere') // => false
 * ```
 */
export function readBoolean(value: unknown, path: string): boolean {
  return typeof value === 'boolean' ? value : rejectType(value, path, 'true or false', { expected: 'boolean' })
}

/**
 * One of a few literal values, typed as their union.
 *
 * @param path - Where the value is, for the message, such as `'rules.end'`.
 * @param choices - The values that are allowed. They are compared with `===`.
 * @example
 * ```ts
 * import { readChoice } from '@parlor/core/kit'
 *
 * const turn: 0 | 1 = readChoice(1, 'turn', [0, 1])
 * ```
 */
export function readChoice<const T>(value: unknown, path: string, choices: readonly T[]): T {
  const index = choices.indexOf(value as T)
  if (index >= 0) return choices[index]!
  const reason = value === undefined ? 'missing' : 'not-a-choice'
  const params = { expected: 'choice', choices: choices.map(summarise) }
  return reject(value, path, choices.map(describe).join(' or '), { reason, params })
}

/**
 * A fresh array of each item as `read` returns it. The length is checked before any item is read: past `max` it is
 * `too-large`, unless the list has only one right length.
 *
 * @param path - Where the value is, for the message, such as `'rules.end'`.
 * @param min - The fewest items.
 * @param max - The most items.
 * @param read - Reads one item, given its own path, such as `'players[2]'`.
 * @example
 * ```ts
 * import { readList, readName } from '@parlor/core/kit'
 *
 * readList(['Ann', 'Bo'], 'players', 2, 6, readName) // => ['Ann', 'Bo']
 * ```
 */
export function readList<T>(
  value: unknown,
  path: string,
  min: number,
  max: number,
  read: (item: unknown, path: string, index: number) => T,
): T[] {
  const items = readArray(value, path)
  const { length } = items
  if (min < max && length > max) {
    const message = `The limit is ${figure(max)} items in ${path || 'the list'}; got ${figure(length)}.`
    throw new RuleError('too-large', message, path, { reason: 'too-many-items', params: { limit: max, got: length } })
  }
  if (length < min || length > max) {
    const cause: Cause =
      min < max ? { reason: 'too-few-items', params: { min } } : { reason: 'wrong-length', params: { length: min } }
    reject(value, path, `a list of ${min < max ? 'at least ' : ''}${plural(min, 'item')}`, cause)
  }
  const list: T[] = []
  for (let index = 0; index < length; index++) list.push(read(items[index], `${path}[${index}]`, index))
  return list
}

/**
 * What `read` makes of a value, or `undefined` if it was left out. `null` is not left out.
 *
 * @param path - Where the value is, for the message, such as `'rules.end'`.
 * @param read - Reads the value if it is there.
 * @example
 * ```ts
 * import { optional, readInteger } from '@parlor/core/kit'
 *
 * optional(undefined, 'handicap', readInteger) ?? 0 // => 0
 * ```
 */
export function optional<T>(value: unknown, path: string, read: (value: unknown, path: string) => T): T | undefined {
  return value === undefined ? undefined : read(value, path)
}

function checkLength(text: string, path: string, noun: string): string {
  // A character takes one or two UTF-16 units, so only a text in between needs counting.
  const isInDoubt = text.length > MAX_NAME_LENGTH && text.length <= MAX_NAME_LENGTH * 2
  checkLimit(isInDoubt ? [...text].length : text.length, MAX_NAME_LENGTH, path, `characters in ${noun}`)
  return text
}

/**
 * A name, kept as given: one line that is not blank. It is `too-large` past 256 characters.
 *
 * @param path - Where the value is, for the message, such as `'rules.end'`.
 * @example
 * ```ts
 * import { readName } from '@parlor/core/kit'
 *
 * readName('Zoë', 'players[0]') // => 'Zoë'
 * ```
 */
export function readName(value: unknown, path: string): string {
  if (typeof value !== 'string') return rejectType(value, path, 'text', { expected: 'text' })
  if (checkLength(value, path, 'a name').trim() === '')
    throw new RuleError('invalid-options', 'A name cannot be blank.', path, { reason: 'blank-name', params: {} })
  if (!/[\p{Cc}\p{Zl}\p{Zp}]/u.test(value)) return value
  const cause = { reason: 'name-not-one-line', params: { got: shorten(value) } }
  throw new RuleError('invalid-options', `A name must be plain text on one line; got ${describe(value)}.`, path, cause)
}

/**
 * A seed, as the string that `createRng` hashes. It is `too-large` past 256 characters.
 *
 * @param path - Where the value is, for the message, such as `'rules.end'`.
 * @example
 * ```ts
 * import { readSeed } from '@parlor/core/kit'
 *
 * readSeed(7, 'seed') // => '7'
 * ```
 */
export function readSeed(value: unknown, path: string): string {
  if (typeof value === 'string' || Number.isFinite(value)) return checkLength(String(value), path, 'a seed')
  return rejectType(value, path, 'text or a finite number', { expected: 'seed' })
}
