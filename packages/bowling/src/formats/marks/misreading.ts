/** How a fault in a text is told: where it is, and then its cause. */
import { RuleError } from '@parlor/core'
import { readName } from '@parlor/core/kit'

/** Where a reader has got to. */
export interface Place {
  line: number
  /** Whose game it is, or `''` while that is unknown. */
  name: string
}

/** Refuses text. `spot` narrows the place that {@link within} will put before it, as `frame 4` does. */
export function refuseText(cause: string, spot?: string): never {
  throw new RuleError('invalid-notation', cause, spot)
}

/** Runs `read`, and leads any refusal with the place as it then stands. */
export function within<T>(place: Place, read: () => T): T {
  try {
    return read()
  } catch (error) {
    if (!(error instanceof RuleError)) throw error
    const where = [`Line ${place.line}`, place.name, error.path].filter(Boolean).join(', ')
    const message = `${where}: ${error.message}`
    if (error.code !== 'too-large') throw new RuleError('invalid-notation', message)
    throw new RuleError('too-large', message, undefined, {
      reason: error.reason!,
      params: { ...error.params, ...place },
    })
  }
}

/** A name as it is written, if a game can hold it. */
export function writtenName(name: string): string {
  return readName(name.replaceAll('\t', ' '), '')
}
