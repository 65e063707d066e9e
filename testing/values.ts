import { type Refusal, RuleError } from '@parlor/core'

/** The value as it comes back from storage. */
export function viaJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value))
}

/** Freezes a value and all in it, so that any write to it throws. */
export function deepFreeze<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value
  for (const child of Object.values(value)) deepFreeze(child)
  return Object.freeze(value)
}

/** What `run` is refused with, in the shape that `step` returns. Throws if it succeeds or fails in any other way. */
export function refusal(run: () => unknown): Refusal {
  try {
    run()
  } catch (error) {
    if (!(error instanceof RuleError)) throw error
    const { code, message, path } = error
    return path === undefined ? { code, message } : { code, message, path }
  }
  throw new Error(`Expected a refusal from ${run}`)
}
