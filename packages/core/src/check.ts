/**
 * The vocabulary for untrusted input. Each function returns the value typed, or throws a refusal with the `code` it
 * was given and a message that names the `path` and what would be right.
 */
import { type ErrorCode, RuleError, recode } from './contract/errors'
import { MAX_NAME_LENGTH } from './contract/limits'
import { type Rng, readRng } from './random/rng'

/** An object whose keys are known and whose values are still to be checked. */
export type Fields<Key extends string> = { readonly [K in Key]?: unknown }

/** A short, safe description of any value, for a message. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value)
  if (Array.isArray(value)) return `a list of ${value.length}`
  return Object(value) === value ? 'an object' : `${String(value)}${typeof value === 'bigint' ? 'n' : ''}`
}

/** Throws "`path` must be `wanted`; got `value`." */
export function reject(code: ErrorCode, value: unknown, path: string, wanted: string): never {
  throw new RuleError(code, `${path || 'The input'} must be ${wanted}; got ${describe(value)}.`, path)
}

/** Refuses an amount past a limit, before the work that it would cost. */
export function checkLimit(amount: number, limit: number, path: string, unit: string): void {
  if (amount > limit) throw new RuleError('too-large', `The limit is ${limit} ${unit}; got ${amount}.`, path)
}

/** An object, of which only the own fields count. `path` is `''` for a whole argument. */
export function checkObject(code: ErrorCode, value: unknown, path: string): Fields<string> {
  if ((value as object | null)?.constructor === Object && Object.getPrototypeOf(value) === Object.prototype) {
    return value as Fields<string>
  }
  if (Object.prototype.toString.call(value) !== '[object Object]') reject(code, value, path, 'a plain object')
  return { ...(value as object) }
}

/** An object with no other keys than `keys`. `path` is `''` for a whole argument. */
export function checkFields<Key extends string>(
  code: ErrorCode,
  value: unknown,
  path: string,
  keys: readonly Key[],
): Fields<Key> {
  const fields = checkObject(code, value, path)
  for (const key in fields) {
    if (!keys.includes(key as Key)) {
      const message = `Unknown field ${describe(key)}; the fields are ${keys.join(', ')}.`
      throw new RuleError(code, message, path ? `${path}.${key}` : key)
    }
  }
  return fields as Fields<Key>
}

function rangeText(min: number, max: number): string {
  return max < Infinity ? ` from ${min} to ${max}` : min > -Infinity ? `, ${min} or more` : ''
}

/** A whole number, between `min` and `max` inclusive where they are given. `-0` becomes 0. */
export function checkInteger(code: ErrorCode, value: unknown, path: string, min = -Infinity, max = Infinity): number {
  if (Number.isInteger(value) && (value as number) >= min && (value as number) <= max) return (value as number) + 0
  return reject(code, value, path, `a whole number${rangeText(min, max)}`)
}

/** A finite number, between `min` and `max` inclusive where they are given. `-0` becomes 0. */
export function checkNumber(code: ErrorCode, value: unknown, path: string, min = -Infinity, max = Infinity): number {
  if (Number.isFinite(value) && (value as number) >= min && (value as number) <= max) return (value as number) + 0
  return reject(code, value, path, `a finite number${rangeText(min, max)}`)
}

/** `true` or `false`. */
export function checkBoolean(code: ErrorCode, value: unknown, path: string): boolean {
  return typeof value === 'boolean' ? value : reject(code, value, path, 'true or false')
}

/** One of a few literal values. */
export function checkChoice<const T>(code: ErrorCode, value: unknown, path: string, choices: readonly T[]): T {
  const index = choices.indexOf(value as T)
  return index < 0 ? reject(code, value, path, choices.map(describe).join(' or ')) : choices[index]!
}

/** An array, whose items are still to be checked. Check its length, then read it with {@link checkItems}. */
export function checkList(code: ErrorCode, value: unknown, path: string): readonly unknown[] {
  return Array.isArray(value) ? value : reject(code, value, path, 'a list')
}

/** A fresh array of each item as `read` returns it. Unlike `map`, this visits the holes of a sparse array. */
export function checkItems<T>(
  items: readonly unknown[],
  path: string,
  read: (item: unknown, path: string, index: number) => T,
): T[] {
  return Array.from(items, (item, index) => read(item, `${path}[${index}]`, index))
}

function checkLength(text: string, path: string): string {
  // A character takes one or two UTF-16 units, so only a text in between needs counting.
  const length = text.length > MAX_NAME_LENGTH * 2 ? text.length : [...text].length
  checkLimit(length, MAX_NAME_LENGTH, path, `characters in ${path}`)
  return text
}

/** A name, kept as given: one line that is not blank. `too-large` past 256 characters. */
export function checkName(code: ErrorCode, value: unknown, path: string): string {
  if (typeof value === 'string' && checkLength(value, path).trim() && !/[\p{Cc}\p{Zl}\p{Zp}]/u.test(value)) return value
  return reject(code, value, path, 'a name on one line, not blank')
}

/** A seed, as the string that is hashed. `too-large` past 256 characters. */
export function checkSeed(code: ErrorCode, value: unknown, path: string): string {
  if (typeof value === 'string' || Number.isFinite(value)) return checkLength(String(value), path)
  return reject(code, value, path, 'a string or a finite number')
}

/** A fresh copy of an untrusted generator. */
export function checkRng(value: unknown, path: string): Rng {
  return recode('invalid-state', () => readRng(value, path))
}
