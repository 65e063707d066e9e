import { execFileSync } from 'node:child_process'
import { copyFileSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createClient } from '@libsql/client/sqlite3'
import { afterEach, beforeEach, expect, it, onTestFinished } from 'vitest'
import { PLAYERS } from '../testing/script'
import { startServer } from '../testing/server'

let folder
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'parlor-sqlite-'))
})
afterEach(() => rmSync(folder, { recursive: true }))

async function serve(url = 'file:games.db') {
  const server = await startServer(url, folder)
  onTestFinished(() => server.stop('SIGKILL'))
  return server
}
const newGame = async ({ post }) => (await post('/games', PLAYERS)).headers.get('location')
const databases = () => readdirSync(folder).filter((name) => !/-(wal|shm)$/.test(name))

it("answers a read while writes wait for another process's lock, and makes them when it is let go", async () => {
  const server = await serve()
  const game = await newGame(server)
  const other = createClient({ url: `file:${join(folder, 'games.db')}` })
  const lock = await other.transaction('write')
  const answered = []
  const send = (name, reply) => reply.then(({ status }) => answered.push(`${name} ${status}`))
  const writes = Array.from({ length: 20 }, () => send('write', server.post('/games', PLAYERS)))
  await send('read', server.get(game))
  await Promise.all(writes)
  expect(answered).toEqual(['read 200', ...Array(20).fill('write 503')])

  const waiting = server.post(`${game}/moves`, { pit: 1 })
  await server.get(game)
  await lock.rollback()
  expect((await waiting).status).toBe(200)
  expect((await other.execute('SELECT version FROM games')).rows).toEqual([{ version: 1 }])
  other.close()
})

it.runIf(process.platform === 'linux')('is unhealthy on a full disk, opens no more files, and recovers', async () => {
  const server = await serve()
  const game = await newGame(server)
  const allow = (bytes) => execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`])
  const openFiles = () => readdirSync(`/proc/${server.pid}/fd`).length
  // There is room for one more page, though not for a game.
  allow(statSync(join(folder, 'games.db-wal')).size + 5000)
  const fail = async () => [(await server.post('/games', PLAYERS)).status, (await server.get('/health')).status]
  expect(await fail()).toEqual([503, 503])
  const before = openFiles()
  for (let round = 0; round < 50; round++) expect(await fail()).toEqual([503, 503])
  expect([openFiles() - before < 5, (await server.get(game)).status]).toEqual([true, 200])

  allow('unlimited')
  expect([(await server.get('/health')).status, (await server.post(`${game}/moves`, { pit: 1 })).status]).toEqual([
    200, 200,
  ])
  await server.stop('SIGKILL')
  expect((await (await serve()).get(game)).body.ply).toBe(1)
})

it('leaves every game in the one file when it stops', async () => {
  const server = await serve()
  const game = await newGame(server)
  await server.stop()
  copyFileSync(join(folder, 'games.db'), join(folder, 'copy.db'))
  expect((await (await serve('file:copy.db')).get(game)).status).toBe(200)
})

it.each([
  [() => 'file:a%20b', ['a b']],
  [() => `file:${folder}/a%20b`, ['a b']],
  [() => `file://${folder}/a%20b`, ['a b']],
  [() => 'file:100%.db', ['100%.db']],
  [() => 'file::memory:', []],
  [() => 'file::memory:?cache=shared', []],
])('reads file URL %# as SQLite does', async (url, files) => {
  const server = await serve(url())
  expect([(await server.get(await newGame(server))).status, databases()]).toEqual([200, files])
})

it('refuses options in a file URL, rather than put them in the name', async () => {
  await expect(serve('file:games.db?mode=ro')).rejects.toThrow('takes no options')
  expect(databases()).toEqual([])
})

it.each(['a%20b', ':memory:', 'games.db?mode=rwc'])('still opens a file that is really named %s', async (name) => {
  const server = await serve()
  const game = await newGame(server)
  await server.stop()
  renameSync(join(folder, 'games.db'), join(folder, name))
  expect((await (await serve(`file:${name}`)).get(game)).status).toBe(200)
})
