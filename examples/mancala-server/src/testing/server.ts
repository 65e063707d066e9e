import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { type OpenApi, replyChecker } from './openapi'

/** The built server. */
export const MAIN: string = fileURLToPath(new URL('../../dist/main.js', import.meta.url))

/** A reply, with its JSON parsed. */
export interface Reply {
  readonly status: number
  readonly headers: Headers
  readonly body: Record<string, unknown>
}

/** The built server in a process of its own, on a free loopback port. Each reply is held to its OpenAPI document. */
export interface Server {
  readonly url: string
  readonly pid: number
  /** What it has printed to standard error. */
  errors(): string
  get(path: string, init?: RequestInit): Promise<Reply>
  /** Sends a string or bytes they are, and anything else as JSON. */
  post(path: string, body?: unknown): Promise<Reply>
  /** Sends a signal, and resolves with the exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>
}

/** Starts a server, and resolves once it is listening. */
export async function startServer(databaseUrl: string, cwd?: string): Promise<Server> {
  const child = spawn(process.execPath, [MAIN], {
    cwd,
    env: { ...process.env, HOST: '127.0.0.1', PORT: '0', DATABASE_URL: databaseUrl },
  })
  let errors = ''
  child.stderr.on('data', (chunk) => {
    errors += chunk
  })
  const closed = once(child, 'close')
  const [greeting] = await Promise.race([once(child.stdout, 'data'), closed])
  const url = /http:\S+/.exec(String(greeting))?.[0]
  if (!url) throw new Error(`The server did not start: ${errors}`)
  const check = replyChecker((await (await fetch(`${url}/openapi.json`)).json()) as OpenApi)

  async function send(path: string, init?: RequestInit): Promise<Reply> {
    const response = await fetch(url + path, init)
    const reply = { status: response.status, headers: response.headers, body: (await response.json()) as Reply['body'] }
    check(init?.method ?? 'GET', path, reply)
    return reply
  }

  return {
    url,
    pid: child.pid!,
    errors: () => errors,
    get: send,
    post(path, body) {
      if (typeof body === 'string' || body instanceof Uint8Array) return send(path, { method: 'POST', body })
      return send(path, { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) })
    },
    async stop(signal = 'SIGTERM') {
      child.kill(signal)
      return (await closed)[0]
    },
  }
}
