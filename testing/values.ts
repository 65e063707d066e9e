import type { Refusal } from '@parlor/core'
import { attempt } from '../packages/core/src/laws/expect'

export { deepFreeze, viaJson } from '../packages/core/src/laws/expect'

/** What `run` is refused with, in the shape that `step` returns. Throws if it succeeds or fails in any other way. */
export function refusal(run: () => unknown): Refusal {
  const result = attempt(run)
  if ('error' in result) return result.error
  throw new Error(`Expected a refusal from ${run}`)
}
