/**
 * Why something was refused. Codes are fixed, so branch on them; messages may improve.
 *
 * | Code | Meaning |
 * |---|---|
 * | `invalid-options` | An option is missing, unknown, out of range or in conflict with another. |
 * | `invalid-action` | An action is malformed: a wrong type, a fraction, an unknown key. |
 * | `game-over` | The action is well formed, but the game has ended. |
 * | `illegal-move` | The action is well formed, but against the rules or off the board. |
 * | `invalid-state` | A state has the wrong shape, contradicts itself, or does not suit the call. |
 * | `invalid-record` | A record has the wrong shape or does not replay. |
 * | `invalid-notation` | Text or bytes cannot be read, or could mean two things. |
 * | `too-large` | A limit or a work budget was passed. |
 */
export type ErrorCode =
  | 'invalid-options'
  | 'invalid-action'
  | 'game-over'
  | 'illegal-move'
  | 'invalid-state'
  | 'invalid-record'
  | 'invalid-notation'
  | 'too-large'

/** Plain JSON. */
export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json }

/** The cause of a refusal, in a form that an app can put into its own words. */
export interface Cause {
  /** A fixed name for one cause, such as `'empty-pit'` or `'out-of-range'`. */
  readonly reason: string
  /** Every figure, label and name in the message. With `reason` and `path`, they decide the message. */
  readonly params: { readonly [name: string]: Json }
}

/**
 * Why something was refused, as plain JSON: what `step` returns where a function such as `sow` would throw a
 * {@link RuleError}. Parlor's refusals of options, actions and moves, and of what is too large, have a `reason` and
 * `params`.
 */
export interface Refusal extends Partial<Cause> {
  /** The kind of fault, for programs. */
  readonly code: ErrorCode
  /** What is wrong and what would be right, in English. */
  readonly message: string
  /** The field at fault, such as `'mines'` or `'players[1].name'`. Absent when no one field is. */
  readonly path?: string
}

/**
 * The union of a game's refusals of moves. Switch on `reason` to reach the `params`. Every game has `game-over`, and
 * `not-your-move` from `asPlayer`.
 *
 * @typeParam Reasons - The `params` of each of the game's own reasons, by its name.
 */
export type MoveRefusal<Reasons> =
  | { [Reason in keyof Reasons]: Known<'illegal-move', Reason, Reasons[Reason]> }[keyof Reasons]
  | Known<'illegal-move', 'not-your-move'>
  | Known<'game-over', 'game-over'>

/** @inline */
type Known<Code, Reason, Params = Record<never, never>> = Pick<Refusal, 'message' | 'path'> & {
  readonly code: Code
  readonly reason: Reason
  readonly params: Readonly<Params>
}

// Every package inlines its own copy of the class, so `instanceof` goes by this brand.
const brand = Symbol.for('parlor.RuleError')

/**
 * The one error that Parlor throws. `instanceof RuleError` holds whichever package threw it, from ESM or CommonJS.
 *
 * @example
 * ```ts
 * import { createGame, roll, RuleError } from '@parlor/bowling'
 *
 * try {
 *   roll(createGame(), 11)
 * } catch (error) {
 *   if (error instanceof RuleError) console.log(error.code, error.message)
 * }
 * ```
 */
export class RuleError extends Error {
  /** The kind of fault, for programs. */
  declare readonly code: ErrorCode
  /** The field at fault, such as `'mines'` or `'players[1].name'`. Absent when no one field is. */
  declare readonly path?: string
  /** A fixed name for the cause, such as `'empty-pit'`. Absent from refusals of text, states and records. */
  declare readonly reason?: string
  /** Every figure, label and name in the message. It comes with `reason`. */
  declare readonly params?: Cause['params']

  /**
   * Makes a refusal for your own game to throw.
   *
   * @param path - The field at fault, if one is.
   * @param cause - What lets an app translate the message.
   */
  constructor(code: ErrorCode, message: string, path?: string, { reason, params }: Partial<Cause> = {}) {
    super(message)
    Object.assign(this, { name: 'RuleError', code }, path && { path }, reason && { reason, params })
    Object.defineProperty(this, brand, { value: true })
  }

  /** Recognises the errors of every copy of this class. A subclass is matched by its prototype, as usual. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: `this` is the class being tested for, which may be a subclass
    return this === RuleError ? brand in Object(value) : super[Symbol.hasInstance](value)
  }
}

/** The same refusal under another code. */
export function withCode(code: ErrorCode, refusal: Refusal): RuleError {
  return new RuleError(code, refusal.message, refusal.path, refusal)
}

/** A thrown refusal as plain JSON. Any other error is a bug, and is thrown again. */
export function refusalOf(error: unknown): Refusal {
  if (!(error instanceof RuleError)) throw error
  const { code, message, path, reason, params = {} } = error
  return { code, message, ...(path && { path }), ...(reason && { reason, params }) }
}

/**
 * Runs `work`, and gives any refusal that it throws the code of the larger job: a bad option inside a bad state. The
 * reason is dropped, since it belongs to the old code.
 */
export function recode<T>(code: ErrorCode, work: () => T): T {
  try {
    return work()
  } catch (error) {
    throw error instanceof RuleError ? new RuleError(code, error.message, error.path) : error
  }
}
