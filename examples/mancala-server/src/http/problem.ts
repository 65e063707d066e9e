import { STATUS_CODES } from 'node:http'
import type { Fault, FaultCode } from '../games/fault'
import type { Problem } from './schemas'
import { wireName } from './wire'

const STATUSES: Readonly<Record<FaultCode, number>> = {
  'invalid-options': 400,
  'invalid-action': 400,
  'invalid-notation': 400,
  'too-large': 400,
  'not-found': 404,
  'game-over': 409,
  'lost-race': 409,
  'illegal-move': 422,
  'invalid-state': 500,
  'invalid-record': 500,
  unavailable: 503,
}

/** What a problem says of its cause. */
export type Cause = Pick<Problem, 'code' | 'message' | 'path' | 'reason' | 'params'>

const CONTENT_TYPE = 'application/problem+json'

function bodyOf(status: number, { code, message, ...more }: Cause): string {
  const body: Problem = {
    type: 'about:blank',
    title: STATUS_CODES[status]!,
    status,
    code,
    message,
    detail: message,
    ...more,
  }
  return JSON.stringify(body)
}

/** An error reply, as RFC 9457 has it. */
export function problem(status: number, cause: Cause): Response {
  const headers = { 'content-type': CONTENT_TYPE, ...(status === 503 && { 'retry-after': '1' }) }
  return new Response(bodyOf(status, cause), { status, headers })
}

/** The same as HTTP text, for a connection whose request could not be read. */
export function rawProblem(status: number, cause: Cause): string {
  const body = bodyOf(status, cause)
  const head = [`HTTP/1.1 ${status} ${STATUS_CODES[status]}`, 'Connection: close', `Content-Type: ${CONTENT_TYPE}`]
  return [...head, `Content-Length: ${Buffer.byteLength(body)}`, '', body].join('\r\n')
}

/** The reply to a use case's fault. */
export function problemFor({ code, message, path, reason, params }: Fault): Response {
  // The engine calls a stale ply illegal. To a client it is a conflict, like losing a race.
  const status = code === 'illegal-move' && path === 'ply' ? 409 : STATUSES[code]
  if (path === undefined) return problem(status, { code, message, reason, params })
  const name = wireName(path)
  return problem(status, {
    code,
    message: message.includes(path) ? message.replace(path, name) : `${name}: ${message}`,
    path: name,
    reason,
    params,
  })
}
