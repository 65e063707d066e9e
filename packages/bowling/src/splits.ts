import { readPins } from './play/ball'
import { formsSplit, hasGap } from './rules/splits'

/**
 * Whether a leave on the ten-pin deck is a split: the head pin is down, and either an empty column lies between
 * occupied ones, or two neighbours in a row stand with the pin ahead of them down.
 *
 * @param standing - Pin numbers from 1 to 10, in any order.
 * @throws `invalid-options` for anything else, or for a pin listed twice; `too-large` past 64 items.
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
  return formsSplit(readPins(standing, 'standing', 1, 10))
}

/**
 * Whether a leave on the ten-pin deck is a washout: the head pin stands, and an empty column lies between occupied ones.
 *
 * @param standing - Pin numbers from 1 to 10, in any order.
 * @throws `invalid-options` for anything else, or for a pin listed twice; `too-large` past 64 items.
 * @example
 * ```ts
 * import { isWashout } from '@parlor/bowling'
 *
 * isWashout([1, 2, 4, 10]) // => true
 * isWashout([1, 2, 4, 7]) // => false
 * ```
 */
export function isWashout(standing: readonly number[]): boolean {
  const pins = readPins(standing, 'standing', 1, 10)
  return pins.includes(1) && hasGap(pins)
}
