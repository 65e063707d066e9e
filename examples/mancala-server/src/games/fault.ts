import type { ErrorCode } from '@parlor/mancala'

/** The engine's codes, and those for what can go wrong around it. */
export type FaultCode = ErrorCode | 'not-found' | 'lost-race' | 'unavailable'

/** Why a use case did nothing. It has the shape of the engine's refusals. */
export class Fault extends Error {
  readonly code: FaultCode
  readonly path: string | undefined

  constructor(
    { code, message, path }: { code: FaultCode; message: string; path?: string | undefined },
    cause?: unknown,
  ) {
    super(message, { cause })
    this.code = code
    this.path = path
  }
}
