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

/** A refusal as plain JSON: what `step` returns where a verb would throw a {@link RuleError}. */
export interface Refusal {
  /** The kind of fault, for programs. */
  readonly code: ErrorCode
  /** What is wrong and what would be right, for people. */
  readonly message: string
  /** The field at fault, such as `'mines'` or `'players[1].name'`. Absent when no one field is. */
  readonly path?: string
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

  /** Makes a refusal for your own game to throw. */
  constructor(code: ErrorCode, message: string, path?: string) {
    super(message)
    Object.assign(this, { name: 'RuleError', code }, path && { path })
    Object.defineProperty(this, brand, { value: true })
  }

  /** Recognises the errors of every copy of this class. A subclass is matched by its prototype, as usual. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: `this` is the class being tested for, which may be a subclass
    return this === RuleError ? brand in Object(value) : super[Symbol.hasInstance](value)
  }
}

/** The same refusal under another code. */
export function withCode(code: ErrorCode, { message, path }: RuleError): RuleError {
  return new RuleError(code, message, path)
}

/** Runs `work`, and gives any refusal that it throws the code of the larger job: a bad option inside a bad state. */
export function recode<T>(code: ErrorCode, work: () => T): T {
  try {
    return work()
  } catch (error) {
    throw error instanceof RuleError ? withCode(code, error) : error
  }
}
