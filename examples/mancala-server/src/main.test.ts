import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { connect } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { createClient } from '@libsql/client/sqlite3'
import { sow } from '@parlor/mancala'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { readSettings } from './settings'
import { createDatabase } from './testing/databases'
import { freePort } from './testing/mongod'
import { PLAYERS, scriptedGame } from './testing/script'
import { MAIN, startServer } from './testing/server'

const { pits, states } = scriptedGame()
let database

beforeAll(async () => {
  database = await createDatabase()
})
afterAll(() => database?.remove())

async function server() {
  const started = await startServer(database.url)
  onTestFinished(() => started.stop('SIGKILL'))
  return started
}

const newGame = async ({ post }) => `/games/${(await post('/games', PLAYERS)).body.id}`

it.each([1, 2])('applies exactly one of 50 simultaneous moves for one ply, on %i instance(s)', async (count) => {
  const servers = [await server(), ...(count > 1 ? [await server()] : [])]
  for (let round = 0; round < 5; round++) {
    const game = await newGame(servers[0])
    const replies = await Promise.all(
      Array.from({ length: 50 }, (_, i) => servers[i % count].post(`${game}/moves`, { pit: i % 6, ply: 0 })),
    )
    const statuses = replies.map(({ status }) => status)
    expect(statuses.toSorted()).toEqual([200, ...Array(49).fill(409)])
    for (const { get } of servers)
      expect((await get(game)).body).toMatchObject({ ply: 1, pits: sow(states[0], statuses.indexOf(200) % 6).pits })
  }
})

it('loses no acknowledged move to SIGKILL', async () => {
  const doomed = await server()
  const games = await Promise.all(Array.from({ length: 8 }, () => newGame(doomed)))
  let total = 0
  const acknowledged = await Promise.all(
    games.map(async (game) => {
      for (const [ply, pit] of pits.entries()) {
        const reply = await doomed.post(`${game}/moves`, { pit, ply }).catch(() => null)
        if (!reply) return ply
        expect(reply.status).toBe(200)
        if (++total === 60) doomed.stop('SIGKILL')
      }
      return pits.length
    }),
  )
  expect(total).toBeLessThan(games.length * pits.length)

  const revived = await server()
  for (const [index, game] of games.entries()) {
    const { ply, pits: board } = (await revived.get(game)).body
    // The move in flight may have been stored without being acknowledged.
    expect([0, 1]).toContain(ply - acknowledged[index])
    expect(board).toEqual(states[ply].pits)
  }
})

it('answers a request in progress on SIGTERM, takes no new one, and exits cleanly', async () => {
  const draining = await server()
  const game = await newGame(draining)
  const slow = request(`${draining.url}${game}/moves`, { method: 'POST', headers: { expect: '100-continue' } })
  slow.flushHeaders()
  await once(slow, 'continue')
  const exit = draining.stop('SIGTERM')
  await expect.poll(() => draining.get('/health').catch(() => 'refused'), { timeout: 5000 }).toBe('refused')
  const [response] = await once(slow.end('{"pit":1}'), 'response')
  expect([response.resume().statusCode, await exit]).toEqual([200, 0])
  expect((await (await server()).get(game)).body.ply).toBe(1)
})

it('does not wait on SIGTERM for a connection that is silent, or has stopped half way through its head', async () => {
  const draining = await server()
  for (const sent of ['', 'GET /health HT']) {
    const socket = connect(Number(new URL(draining.url).port), '127.0.0.1').on('error', () => {})
    await once(socket, 'connect')
    socket.write(sent)
  }
  await draining.get('/health')
  // The server would give up on them after 10 s in any case.
  expect(await Promise.race([draining.stop('SIGTERM'), sleep(8000, 'still waiting', { ref: false })])).toBe(0)
})

describe('at start', () => {
  const folder = mkdtempSync(join(tmpdir(), 'parlor-settings-'))
  afterAll(() => rmSync(folder, { recursive: true }))

  async function complaint(settings) {
    const env = { ...process.env, HOST: '127.0.0.1', PORT: '0', DATABASE_URL: database.url, ...settings }
    const { code, stdout, stderr } = await promisify(execFile)(process.execPath, [MAIN], {
      env,
      timeout: 60_000,
    }).catch((error) => error)
    expect([code, stdout, stderr.split('\n').length]).toEqual([1, '', 2])
    return stderr
  }

  it('has defaults for settings that are missing or blank', () => {
    expect(readSettings({ PORT: ' ' })).toEqual({ host: '127.0.0.1', port: 8080, databaseUrl: undefined })
  })

  it('names a bad setting in one line', async () => {
    for (const PORT of ['http', '65536']) expect(await complaint({ PORT })).toContain('PORT must be')
    expect(await complaint({ DATABASE_URL: 'postgres://127.0.0.1' })).toContain('DATABASE_URL must be')
    expect(await complaint({ PORT: new URL((await server()).url).port })).toContain('EADDRINUSE')
  })

  it('says in one line that MongoDB is unreachable, and keeps the password out of it', async () => {
    const line = await complaint({ DATABASE_URL: `mongodb://ann:secret@127.0.0.1:${await freePort()}/games` })
    expect(line).toContain('Cannot open the database')
    expect(line).not.toContain('secret')
  })

  it('refuses a SQLite file that cannot be made, is no database, or is from a newer server', async () => {
    writeFileSync(join(folder, 'notes.txt'), 'These are notes, and not a database.'.repeat(9))
    const newer = createClient({ url: `file:${join(folder, 'newer.db')}` })
    await newer.execute('PRAGMA user_version = 2')
    newer.close()
    for (const file of ['missing/games.db', 'notes.txt', 'newer.db']) {
      expect(await complaint({ DATABASE_URL: `file:${join(folder, file)}` })).toContain('Cannot open the database')
    }
  })
})
