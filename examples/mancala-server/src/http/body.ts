/** Takes a request's body in, and answers for one that cannot be used. */
import { isUtf8 } from 'node:buffer'
import type { z } from '@hono/zod-openapi'
import type { Context, MiddlewareHandler } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { type Cause, problem } from './problem'
import { startGame } from './routes'

const MAX_BODY_BYTES = 16_384
const MAX_KEY_LENGTH = 40

/** The reply to a body that is not what its route takes. */
export function malformed(c: Context, cause: Omit<Cause, 'code'>): Response {
  return problem(400, {
    code: c.req.path === startGame.path ? 'invalid-options' : 'invalid-action',
    params: {},
    ...cause,
  })
}

const TYPE_NAMES: Readonly<Record<string, string>> = { string: 'text', boolean: 'true or false', object: 'an object' }

/** What is wrong with a field, in plainer words than the validator's. Every number in a request is a whole one. */
function complaint(issue: z.core.$ZodIssue, field: string): Omit<Cause, 'code'> {
  if (issue.code === 'unrecognized_keys') return { message: `${field} is an unknown field.`, reason: 'unknown-field' }
  if (issue.code !== 'invalid_type') return { message: `${field} is out of range.`, reason: 'field-out-of-range' }
  const expected = issue.expected in TYPE_NAMES ? issue.expected : 'integer'
  const message = `${field} must be given as ${TYPE_NAMES[expected] ?? 'a whole number'}.`
  return { message, reason: 'wrong-field-type', params: { expected } }
}

/** The reply to a body that breaks its schema. It repeats only the start of one unknown key. */
export function misshapen(c: Context, issue: z.core.$ZodIssue): Response {
  const unknown = issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : []
  const keys = unknown.map((key) => (key.length > MAX_KEY_LENGTH ? `${key.slice(0, MAX_KEY_LENGTH)}…` : key))
  const path = [...issue.path, ...keys].join('.')
  return malformed(c, { ...complaint(issue, path || 'The body'), path: path || undefined })
}

function tooLarge(): Response {
  const reply = problem(413, {
    code: 'too-large',
    message: `The limit is ${MAX_BODY_BYTES} bytes in a body.`,
    reason: 'too-many-bytes',
    params: { limit: MAX_BODY_BYTES },
  })
  // The rest of the body is not read, so the connection cannot carry another request.
  reply.headers.set('connection', 'close')
  return reply
}

const limit = bodyLimit({ maxSize: MAX_BODY_BYTES, onError: tooLarge })

/** Receives the whole body first, so that a client who hangs up is never taken for a fault of the server's. */
export const receiveBody: MiddlewareHandler = async (c, next) => {
  if (c.req.method === 'GET') return next()
  try {
    const refusal = await limit(c, async () => void (await c.req.arrayBuffer()))
    if (refusal) return refusal
  } catch {
    return malformed(c, { message: 'The body was cut short.', reason: 'cut-short' })
  }
  return next()
}

/** JSON is the only format, so a body that is labelled otherwise, as by `curl -d`, is read as JSON too. */
export const expectJson: MiddlewareHandler = async (c, next) => {
  if (!isUtf8(await c.req.arrayBuffer()))
    return malformed(c, { message: 'The body must be UTF-8.', reason: 'not-utf-8' })
  c.req.raw.headers.set('content-type', 'application/json')
  return next()
}
