/** The few assertions that the laws need, so that they run under any test runner and outside Node. */
import { type ErrorCode, type Refusal, refusalOf } from '../contract/errors'
import { sameJson } from '../contract/json'

/** The value as it comes back from storage. */
export function viaJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value))
}

/** `Object.isFrozen` would not do, since an engine may freeze a state and not its parts. */
const frozen = /* @__PURE__ */ new WeakSet<object>()

/** Freezes a value and all in it, so that any write to it throws. */
export function deepFreeze<T>(value: T): T {
  if (typeof value !== 'object' || value === null || frozen.has(value)) return value
  frozen.add(value)
  for (const child of Object.values(value)) deepFreeze(child)
  return Object.freeze(value)
}

export function expectThat(holds: boolean, what: string): asserts holds {
  if (!holds) throw new Error(`Expected ${what}.`)
}

export function expectSame(got: unknown, wanted: unknown, what: string): void {
  if (sameJson(wanted, got)) return
  const [one, other] = [wanted, got].map((value) => JSON.stringify(value)?.slice(0, 1000))
  throw new Error(`Expected ${what}.\nWanted: ${one}\nGot:    ${other}`)
}

function isPlain(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value) && !Object.is(value, -0)
  if (typeof value !== 'object' || value === null) return value === null || ['string', 'boolean'].includes(typeof value)
  if (Array.isArray(value)) return Array.from(value).every(isPlain)
  return Object.getPrototypeOf(value) === Object.prototype && Object.values(value).every(isPlain)
}

export function expectPlainJson(value: unknown, what: string): void {
  expectThat(isPlain(value), `${what} to be plain JSON, with no undefined, NaN, -0 or class instance`)
}

/** What `run` returns or is refused with, in the shape that `step` gives. Anything else that it throws goes on. */
export function attempt<T>(run: () => T): { readonly value: T } | { readonly error: Refusal } {
  try {
    return { value: run() }
  } catch (error) {
    return { error: refusalOf(error) }
  }
}

export function expectCode({ code, message }: Refusal, codes: readonly ErrorCode[]): void {
  expectThat(codes.includes(code), `${codes.join(' or ')}, not ${code}: ${message}`)
}
