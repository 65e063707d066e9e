import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { getRequestListener } from '@hono/node-server'

const DRAIN_MS = 10_000
const REQUEST_MS = 30_000

/** A server that is taking requests. */
export interface Listener {
  readonly url: string
  /** Takes no more connections, and resolves when the requests in progress have been answered, or after 10 s. */
  drain(): Promise<void>
}

/** Serves an app. It rejects if the address cannot be had. */
export async function listen(app: { fetch(request: Request): unknown }, host: string, port: number): Promise<Listener> {
  const server = createServer({ requestTimeout: REQUEST_MS, headersTimeout: REQUEST_MS }, getRequestListener(app.fetch))
  await once(server.listen(port, host), 'listening')
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async drain() {
      // `close` ends only the connections that are idle now. The others would be kept alive after their reply.
      const sweep = setInterval(() => server.closeIdleConnections(), 20)
      const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS)
      await once(server.close(), 'close')
      clearInterval(sweep)
      clearTimeout(deadline)
    },
  }
}
