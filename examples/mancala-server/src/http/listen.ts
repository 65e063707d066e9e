import { once } from 'node:events'
import { createServer, type IncomingMessage } from 'node:http'
import type { AddressInfo, Socket } from 'node:net'
import { getRequestListener } from '@hono/node-server'
import { problem } from './problem'

const DRAIN_MS = 10_000
const REQUEST_MS = 30_000

/** Longer than a proxy's usual 60 s, so that the proxy closes first and never sends into a closing connection. */
const KEEP_ALIVE_MS = 75_000

/** At the end, how long a connection has to begin a request. */
const SILENCE_MS = 250

/** A server that is taking requests. */
export interface Listener {
  readonly url: string
  /** Takes no more connections, and resolves when the requests in progress have been answered, or after 10 s. */
  drain(): Promise<void>
}

/** Serves an app. It rejects if the address cannot be had. */
export async function listen(app: { fetch(request: Request): unknown }, host: string, port: number): Promise<Listener> {
  const answer = getRequestListener(app.fetch, {
    // For HTTP/1.0, in which a health check need send no Host.
    hostname: 'localhost',
    errorHandler: () => problem(400, 'bad-request', 'The request has a malformed URL or Host.'),
  })
  const timeouts = { requestTimeout: REQUEST_MS, headersTimeout: REQUEST_MS, keepAliveTimeout: KEEP_ALIVE_MS }
  const server = createServer(timeouts, answer)

  const sockets = new Set<Socket>()
  const requests = new Set<IncomingMessage>()
  server.on('connection', (socket) => sockets.add(socket.once('close', () => sockets.delete(socket))))
  server.on('request', (request, response) => {
    requests.add(request)
    response.once('close', () => requests.delete(request))
  })

  /** Node's own `closeIdleConnections` spares one that has yet to send a whole request head. */
  function closeSilent(): void {
    const busy = new Set([...requests].map(({ socket }) => socket))
    for (const socket of sockets) if (!busy.has(socket)) socket.destroy()
  }

  await once(server.listen(port, host), 'listening')
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async drain() {
      const sweep = setInterval(closeSilent, SILENCE_MS)
      const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS)
      await once(server.close(), 'close')
      clearInterval(sweep)
      clearTimeout(deadline)
    },
  }
}
