import { RuleError } from '../contract/errors'
import { describe, figure } from '../contract/words'

/**
 * Refuses a value as every reader does: "`path` must be `wanted`; got `value`." The frame around it supplies the code,
 * which is `invalid-options` where there is none.
 *
 * @example
 * ```ts
 * import { readInteger, reject } from '@parlor/core/kit'
 *
 * function readEven(value: unknown, path: string): number {
 *   const count = readInteger(value, path)
 *   return count % 2 === 0 ? count : reject(value, path, 'an even number')
 * }
 * readEven(4, 'pits') // => 4
 * ```
 */
export function reject(value: unknown, path: string, wanted: string): never {
  throw new RuleError('invalid-options', `${path || 'The input'} must be ${wanted}; got ${describe(value)}.`, path)
}

/**
 * Refuses a well-formed move that is against the rules, with `illegal-move`. Write the message for the player.
 *
 * @example
 * ```ts
 * import { illegal } from '@parlor/core/kit'
 *
 * const take = (left: number, count: number) => (count > left ? illegal(`Only ${left} are left.`, 'count') : left - count)
 * take(5, 2) // => 3
 * ```
 */
export function illegal(message: string, path?: string): never {
  throw new RuleError('illegal-move', message, path)
}

/**
 * Refuses an amount past a limit with `too-large`. Call it before the work that the amount would cost.
 *
 * @param unit - What is counted, in plain words: "The limit is 1,000 `unit`; got 2,000."
 * @example
 * ```ts
 * import { checkLimit } from '@parlor/core/kit'
 *
 * checkLimit(30 * 16, 1_000_000, 'cols', 'cells')
 * ```
 */
export function checkLimit(amount: number, limit: number, path: string, unit: string): void {
  if (amount > limit)
    throw new RuleError('too-large', `The limit is ${figure(limit)} ${unit}; got ${figure(amount)}.`, path)
}
