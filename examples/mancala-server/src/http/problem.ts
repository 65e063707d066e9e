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

/** An error reply, as RFC 9457 has it. */
export function problem(status: number, code: string, message: string, path?: string): Response {
  const body: Problem = {
    type: 'about:blank',
    title: STATUS_CODES[status]!,
    status,
    code,
    message,
    detail: message,
    path,
  }
  const headers = { 'content-type': 'application/problem+json', ...(status === 503 && { 'retry-after': '1' }) }
  return new Response(JSON.stringify(body), { status, headers })
}

/** The reply to a use case's fault. */
export function problemFor({ code, message, path }: Fault): Response {
  // The engine calls a stale ply illegal. To a client it is a conflict, like losing a race.
  const status = code === 'illegal-move' && path === 'ply' ? 409 : STATUSES[code]
  if (path === undefined) return problem(status, code, message)
  const name = wireName(path)
  return problem(status, code, message.includes(path) ? message.replace(path, name) : `${name}: ${message}`, name)
}
