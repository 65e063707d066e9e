import { type Cause, type Json, RuleError } from '../contract/errors'
import { describe, figure, shorten } from '../contract/words'

/** A refused value for `params`: itself if it is small plain JSON, and otherwise what the message says of it. */
export function summarise(value: unknown): Json {
  if (typeof value === 'string') return shorten(value)
  if (Number.isFinite(value)) return (value as number) + 0
  if (value === null || typeof value === 'boolean') return value
  if (Array.isArray(value)) return { type: 'list', length: value.length }
  return Object(value) === value ? { type: 'object' } : { type: typeof value, text: describe(value) }
}

/**
 * Refuses a value as every reader does: "`path` must be `wanted`; got `value`." The code is `invalid-options`, unless
 * this runs inside a move or `restore`, which give it their own.
 *
 * @param path - Where the value is, such as `'rules.end'`, or `''` for a whole argument.
 * @param wanted - What would be right, such as `'an even number'`.
 * @param cause - What lets an app translate the message. The value is added to its `params`, as `got`.
 * @example
 * ```ts
 * import { readInteger, reject } from '@parlor/core/kit'
 *
 * function readEven(value: unknown, path: string): number {
 *   const count = readInteger(value, path)
 *   return count % 2 === 0 ? count : reject(value, path, 'an even number', { reason: 'odd-number' })
 * }
 * readEven(4, 'pits') // => 4
 * ```
 */
export function reject(value: unknown, path: string, wanted: string, cause: Partial<Cause> = {}): never {
  const params = { ...cause.params, ...(value !== undefined && { got: summarise(value) }) }
  const message = `${path || 'The input'} must be ${wanted}; got ${describe(value)}.`
  throw new RuleError('invalid-options', message, path, { ...cause, params })
}

/**
 * Refuses a well-formed move that is against the rules, with `illegal-move`. Write the message for the player.
 *
 * @param path - The field of the action that is at fault, if one is.
 * @param cause - What lets an app translate the message.
 * @example
 * ```ts
 * import { illegal } from '@parlor/core/kit'
 *
 * function take(left: number, count: number): number {
 *   if (count > left) illegal(`Only ${left} are left.`, 'count', { reason: 'too-few-left', params: { left } })
 *   return left - count
 * }
 * take(5, 2) // => 3
 * ```
 */
export function illegal(message: string, path?: string, cause?: Cause): never {
  throw new RuleError('illegal-move', message, path, cause)
}

/** A game's own refusals of moves: those that core does not word for it. */
type Own<Refusal> = Exclude<Refusal, { readonly reason: 'not-your-move' | 'game-over' }>

/** Refuses a move for one of a game's reasons. */
export type Refuser<Refusal extends Cause> = <Reason extends Own<Refusal>['reason']>(
  reason: Reason,
  path: string,
  params: Extract<Refusal, { readonly reason: Reason }>['params'],
) => never

/** Makes a game's {@link illegal} from a message for each reason. A message can then hold only what its `params` do. */
export function refuser<Refusal extends Cause>(
  messages: { readonly [One in Own<Refusal> as One['reason']]: (params: One['params']) => string },
): Refuser<Refusal> {
  const byReason = messages as Record<string, (params: Cause['params']) => string>
  return (reason, path, params) => illegal(byReason[reason]!(params), path, { reason, params })
}

/**
 * Refuses an amount past a limit with `too-large`. Call it before the work that the amount would cost.
 *
 * @param path - The field at fault, or `''`.
 * @param unit - What is counted, in plain words: "The limit is 1,000 `unit`; got 2,000." It also names the reason, so
 * keep it fixed: `'pits a side'` gives `too-many-pits-a-side`, with the params `limit` and `got`.
 * @example
 * ```ts
 * import { checkLimit } from '@parlor/core/kit'
 *
 * checkLimit(30 * 16, 1_000_000, 'cols', 'cells')
 * ```
 */
export function checkLimit(amount: number, limit: number, path: string, unit: string): void {
  if (!(amount > limit)) return
  const reason = `too-many-${unit.toLowerCase().replace(/[^a-z]+/g, '-')}`
  const message = `The limit is ${figure(limit)} ${unit}; got ${figure(amount)}.`
  throw new RuleError('too-large', message, path, { reason, params: { limit, got: summarise(amount) } })
}
