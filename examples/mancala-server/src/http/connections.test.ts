import { once } from 'node:events'
import { connect } from 'node:net'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { startServer } from '../testing/server'
import { listen } from './listen'

let server

beforeAll(async () => {
  server = await startServer('file::memory:')
})
afterAll(() => server?.stop())

const open = () => connect(Number(new URL(server.url).port), '127.0.0.1').setEncoding('utf8')

/** All that the server sends in answer to some text, until it closes the connection. */
async function exchange(text) {
  const socket = open()
  socket.write(text)
  return (await socket.toArray()).join('')
}

it('answers a health check in HTTP/1.0, with no Host', async () => {
  expect(await exchange('GET /health HTTP/1.0\r\n\r\n')).toMatch(/^HTTP\/1.1 200 .*"ok"/s)
})

it('says what is wrong with a malformed Host', async () => {
  expect(await exchange('GET /health HTTP/1.0\r\nHost: a b\r\n\r\n')).toMatch(/^HTTP\/1.1 400 .*"bad-request"/s)
})

it.each([
  ['no Host', 'GET /health HTTP/1.1\r\nConnection: close\r\n\r\n', 400, 'bad-request'],
  ['an empty Host', 'GET /health HTTP/1.1\r\nHost:\r\nConnection: close\r\n\r\n', 400, 'bad-request'],
  ['no HTTP', 'hello\r\n\r\n', 400, 'bad-request'],
  ['huge headers', `GET /health HTTP/1.1\r\nHost: a\r\nCookie: ${'a'.repeat(17_000)}\r\n\r\n`, 431, 'too-large'],
  ['an odd Expect', 'GET /none HTTP/1.1\r\nHost: a\r\nExpect: tea\r\nConnection: close\r\n\r\n', 404, 'not-found'],
])('answers a request with %s by a problem', async (_, request, status, code) => {
  expect(await exchange(request)).toMatch(new RegExp(`^HTTP/1.1 ${status} .*problem\\+json.*"code":"${code}"`, 's'))
})

it('gives a connection that was never used the same limit as an idle one', async () => {
  const listener = await listen({ fetch: () => new Response() }, '127.0.0.1', 0, 200)
  const socket = connect(Number(new URL(listener.url).port), '127.0.0.1').setEncoding('utf8')
  expect((await socket.toArray()).join('')).toMatch(/^HTTP\/1.1 408 .*"timeout"/s)
  await listener.drain()
})

it("keeps a connection for longer than a proxy's minute", async () => {
  expect((await server.get('/health')).headers.get('keep-alive')).toBe('timeout=75')
})

it.each([
  ['POST', 'Content-Length: 100000\r\n\r\n'],
  ['PUT', 'Content-Length: 100000\r\n\r\n'],
  ['POST', `Transfer-Encoding: chunked\r\n\r\n4001\r\n${' '.repeat(0x4001)}\r\n`],
])('says that it closes the connection after a %s that is too large, and does', async (method, rest) => {
  expect(await exchange(`${method} /games HTTP/1.1\r\nHost: a\r\n${rest}`)).toMatch(
    /^HTTP\/1.1 413 .*connection: close/is,
  )
})

it("does not log a client's hang-up as its own fault", async () => {
  for (const length of ['Content-Length: 50', 'Transfer-Encoding: chunked']) {
    const socket = open()
    socket.write(`POST /games HTTP/1.1\r\nHost: a\r\nExpect: 100-continue\r\n${length}\r\n\r\n`)
    await once(socket, 'data')
    socket.write('5\r\n{"pla', () => socket.destroy())
    await once(socket, 'close')
  }
  expect((await server.get('/health')).status).toBe(200)
  expect([await server.stop(), server.errors()]).toEqual([0, ''])
})
