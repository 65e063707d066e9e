import type { ErrorCode, Refusal } from '@parlor/mancala'

/** The engine's codes, and those for what can go wrong around it. */
export type FaultCode = ErrorCode | 'not-found' | 'lost-race' | 'unavailable'

/** An engine's refusal, or one of the server's own in the same shape. */
export type FaultDetails = Omit<Refusal, 'code'> & { readonly code: FaultCode }

/** Why a use case did nothing. */
export class Fault extends Error {
  readonly code: FaultCode
  readonly path: Refusal['path']
  readonly reason: Refusal['reason']
  readonly params: Refusal['params']

  constructor({ code, message, path, reason, params }: FaultDetails, cause?: unknown) {
    super(message, { cause })
    this.code = code
    this.path = path
    this.reason = reason
    this.params = params
  }
}
