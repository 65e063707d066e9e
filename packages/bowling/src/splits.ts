import type { ErrorCode } from '@parlor/core'
import { checkInteger, checkItems, checkList, reject } from '@parlor/core/internal'
import { TEN_PIN } from './variants'

/** Each pin that has a neighbour to its right, and the pin ahead of the two. */
const PAIRS = [
  [2, 1],
  [4, 2],
  [5, 3],
  [7, 4],
  [8, 5],
  [9, 6],
] as const

/** A list of whole numbers without repeats, ascending. */
export function readPins(code: ErrorCode, value: unknown, path: string, min?: number, max?: number): number[] {
  const pins = checkItems(checkList(code, value, path), path, (pin, at) => checkInteger(code, pin, at, min, max))
  if (new Set(pins).size < pins.length) reject(code, value, path, 'a list that names each pin once')
  return pins.sort((a, b) => a - b)
}

function hasGap(pins: readonly number[]): boolean {
  const columns = new Set(pins.map((pin) => TEN_PIN.columns[pin - 1]!))
  return Math.max(...columns) - Math.min(...columns) >= columns.size
}

/** {@link isSplit} for checked pins. */
export function formsSplit(pins: readonly number[]): boolean {
  const up = (pin: number): boolean => pins.includes(pin)
  return !up(1) && (hasGap(pins) || PAIRS.some(([pin, ahead]) => up(pin) && up(pin + 1) && !up(ahead)))
}

/**
 * Whether a leave on the ten-pin deck is a split: the head pin is down, and either an empty column lies between
 * occupied ones, or two neighbours in a row stand with the pin ahead of them down.
 *
 * @param standing - Pin numbers from 1 to 10, in any order.
 * @throws `invalid-options` for anything else, or for a pin listed twice.
 * @example
 * ```ts
 * import { isSplit } from '@parlor/bowling'
 *
 * isSplit([7, 10]) // => true
 * isSplit([5, 6]) // => true
 * isSplit([6, 10]) // => false
 * ```
 */
export function isSplit(standing: readonly number[]): boolean {
  return formsSplit(readPins('invalid-options', standing, 'standing', 1, 10))
}

/**
 * Whether a leave on the ten-pin deck is a washout: the head pin stands, and an empty column lies between occupied ones.
 *
 * @param standing - Pin numbers from 1 to 10, in any order.
 * @throws `invalid-options` for anything else, or for a pin listed twice.
 * @example
 * ```ts
 * import { isWashout } from '@parlor/bowling'
 *
 * isWashout([1, 2, 4, 10]) // => true
 * isWashout([1, 2, 4, 7]) // => false
 * ```
 */
export function isWashout(standing: readonly number[]): boolean {
  const pins = readPins('invalid-options', standing, 'standing', 1, 10)
  return pins.includes(1) && hasGap(pins)
}
