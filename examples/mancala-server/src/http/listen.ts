import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo, Socket } from 'node:net'
import { getRequestListener } from '@hono/node-server'
import { problem, rawProblem } from './problem'

/**
 * How long a connection may be idle, or take over a request. It is longer than a proxy's usual 60 s, so that the proxy
 * closes first and never sends into a closing connection.
 */
const IDLE_MS = 75_000

/** At the end, how long a connection has to begin a request. */
const SILENCE_MS = 250

/** A server that is taking requests. */
export interface Listener {
  readonly url: string
  /** Takes no more connections, and resolves when the requests in progress have been answered. */
  drain(): Promise<void>
}

const BAD_HOST = { code: 'bad-request', message: 'The request has a malformed URL, or a missing or malformed Host.' }

/** Node would answer these faults itself, with an empty body. */
function clientProblem(code: string | undefined): string {
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT')
    return rawProblem(408, { code: 'timeout', message: 'The request took too long.' })
  if (code === 'HPE_HEADER_OVERFLOW')
    return rawProblem(431, {
      code: 'too-large',
      message: 'The headers are too large.',
      reason: 'headers-too-large',
      params: {},
    })
  return rawProblem(400, { code: 'bad-request', message: 'The request is not valid HTTP.' })
}

/** Serves an app. It rejects if the address cannot be had. */
export async function listen(
  app: { fetch(request: Request): unknown },
  host: string,
  port: number,
  idleMs = IDLE_MS,
): Promise<Listener> {
  const answer = getRequestListener(
    (request, { incoming }) => {
      // Only in HTTP/1.0 may a health check send no Host.
      const isHostless = incoming.httpVersion !== '1.0' && !incoming.headers.host
      return isHostless ? problem(400, BAD_HOST) : app.fetch(request)
    },
    { hostname: 'localhost', errorHandler: () => problem(400, BAD_HOST) },
  )
  const server = createServer(
    {
      keepAliveTimeout: idleMs,
      // These two also time a connection that has never been used, and Node looks at them only this often.
      headersTimeout: idleMs,
      requestTimeout: idleMs,
      connectionsCheckingInterval: 1000,
      requireHostHeader: false,
    },
    answer,
  )

  const sockets = new Set<Socket>()
  const replies = new Map<IncomingMessage, ServerResponse>()
  server.on('connection', (socket) => sockets.add(socket.once('close', () => sockets.delete(socket))))
  server.on('request', (request, response) => {
    replies.set(request, response)
    response.once('close', () => replies.delete(request))
  })
  // An expectation that we do not know may be ignored.
  server.on('checkExpectation', (request, response) => server.emit('request', request, response))
  server.on('clientError', (error: NodeJS.ErrnoException, socket) => {
    const isReplying = [...replies].some(([request, response]) => request.socket === socket && response.headersSent)
    if (socket.writable && !isReplying) socket.write(clientProblem(error.code))
    socket.destroy()
  })

  /** Node's own `closeIdleConnections` spares one that has yet to send a whole request head. */
  function closeSilent(): void {
    const busy = new Set([...replies.keys()].map(({ socket }) => socket))
    for (const socket of sockets) if (!busy.has(socket)) socket.destroy()
  }

  await once(server.listen(port, host), 'listening')
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async drain() {
      const sweep = setInterval(closeSilent, SILENCE_MS)
      await once(server.close(), 'close')
      clearInterval(sweep)
    },
  }
}
