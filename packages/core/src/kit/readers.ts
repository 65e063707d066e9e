import { RuleError } from '../contract/errors'
import { MAX_NAME_LENGTH } from '../contract/limits'
import { describe, figure, plural, shorten } from '../contract/words'
import { checkLimit, reject } from './refusals'

/** An object whose keys are known and whose values are still to be read. */
export type Fields<Key extends string> = { readonly [K in Key]?: unknown }

/** An object with any keys, of which only its own count. */
export function readObject(value: unknown, path: string): Fields<string> {
  if ((value as object | null)?.constructor === Object && Object.getPrototypeOf(value) === Object.prototype) {
    return value as Fields<string>
  }
  if (Object.prototype.toString.call(value) !== '[object Object]') reject(value, path, 'a plain object')
  return { ...(value as object) }
}

/** An array of any length, whose items are still to be read. */
export function readArray(value: unknown, path: string): readonly unknown[] {
  return Array.isArray(value) ? value : reject(value, path, 'a list')
}

function refuseKey(key: string, path: string, keys: readonly string[]): never {
  const known = keys.length > 0 ? `the fields are ${keys.join(', ')}` : 'there are none'
  throw new RuleError(
    'invalid-options',
    `Unknown field ${describe(key)}; ${known}.`,
    (path && `${path}.`) + shorten(key),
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

/**
 * A whole number, from `min` to `max` inclusive where they are given. `-0` becomes 0, which JSON can keep.
 *
 * @example
 * ```ts
 * import { readInteger } from '@parlor/core/kit'
 *
 * readInteger(3, 'count', 1, 3) // => 3
 * ```
 */
export function readInteger(value: unknown, path: string, min = -Infinity, max = Infinity): number {
  if (Number.isInteger(value) && (value as number) >= min && (value as number) <= max) return (value as number) + 0
  return reject(value, path, rangeText('a whole number', min, max))
}

/**
 * A finite number, from `min` to `max` inclusive where they are given. `-0` becomes 0, which JSON can keep.
 *
 * @example
 * ```ts
 * import { readNumber } from '@parlor/core/kit'
 *
 * readNumber(0.25, 'chance', 0, 1) // => 0.25
 * ```
 */
export function readNumber(value: unknown, path: string, min = -Infinity, max = Infinity): number {
  if (Number.isFinite(value) && (value as number) >= min && (value as number) <= max) return (value as number) + 0
  return reject(value, path, rangeText('a finite number', min, max))
}

/**
 * `true` or `false`, and nothing that is merely like them.
 *
 * @example
 * ```ts
 * import { readBoolean } from '@parlor/core/kit'
 *
 * readBoolean(false, 'misere') // => false
 * ```
 */
export function readBoolean(value: unknown, path: string): boolean {
  return typeof value === 'boolean' ? value : reject(value, path, 'true or false')
}

/**
 * One of a few literal values, typed as their union.
 *
 * @example
 * ```ts
 * import { readChoice } from '@parlor/core/kit'
 *
 * const turn: 0 | 1 = readChoice(1, 'turn', [0, 1])
 * ```
 */
export function readChoice<const T>(value: unknown, path: string, choices: readonly T[]): T {
  const index = choices.indexOf(value as T)
  return index < 0 ? reject(value, path, choices.map(describe).join(' or ')) : choices[index]!
}

/**
 * A fresh array of each item as `read` returns it. The length is checked before any item is read: past `max` it is
 * `too-large`, unless the list has only one right length.
 *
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
  if (min < max) checkLimit(length, max, path, `items in ${path || 'the list'}`)
  if (length < min || length > max)
    reject(value, path, `a list of ${min < max ? 'at least ' : ''}${plural(min, 'item')}`)
  const list: T[] = []
  for (let index = 0; index < length; index++) list.push(read(items[index], `${path}[${index}]`, index))
  return list
}

/**
 * What `read` makes of a value, or `undefined` if it was left out. `null` is not left out.
 *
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
 * @example
 * ```ts
 * import { readName } from '@parlor/core/kit'
 *
 * readName('Zoë', 'players[0]') // => 'Zoë'
 * ```
 */
export function readName(value: unknown, path: string): string {
  if (typeof value !== 'string') return reject(value, path, 'text')
  if (checkLength(value, path, 'a name').trim() === '')
    throw new RuleError('invalid-options', 'A name cannot be blank.', path)
  if (!/[\p{Cc}\p{Zl}\p{Zp}]/u.test(value)) return value
  throw new RuleError('invalid-options', `A name must be plain text on one line; got ${describe(value)}.`, path)
}

/**
 * A seed, as the string that `createRng` hashes. It is `too-large` past 256 characters.
 *
 * @example
 * ```ts
 * import { readSeed } from '@parlor/core/kit'
 *
 * readSeed(7, 'seed') // => '7'
 * ```
 */
export function readSeed(value: unknown, path: string): string {
  if (typeof value === 'string' || Number.isFinite(value)) return checkLength(String(value), path, 'a seed')
  return reject(value, path, 'text or a finite number')
}
