import { setTimeout as sleep } from 'node:timers/promises'
import { expect, it, onTestFinished } from 'vitest'
import { createDatabase } from '../testing/databases'
import { connected } from '../testing/mongod'
import { startReplicaSet } from '../testing/replica-set'
import { PLAYERS, scriptedGame } from '../testing/script'
import { startServer } from '../testing/server'

const { pits, states } = scriptedGame()
const newGame = async ({ post }) => (await post('/games', PLAYERS)).headers.get('location')
const soon = (read) => expect.poll(read, { timeout: 100_000, interval: 250 })

async function serve(url) {
  const server = await startServer(url)
  onTestFinished(() => server.stop('SIGKILL'))
  return server
}

async function removedAfter(starting) {
  const database = await starting
  onTestFinished(() => database.remove())
  return database
}

it('uses mancala for a URL with a slash among its options, and still serves the games in test', async () => {
  const { url } = await removedAfter(createDatabase('mongodb'))
  const host = url.replace(/\/games$/, '')
  const old = await newGame(await serve(`${host}/test`))
  const server = await serve(`${host}?appName=mancala/1`)
  const fresh = await newGame(server)
  for (const game of [old, fresh]) expect((await server.post(`${game}/moves`, { pit: 1 })).body.ply).toBe(1)
  const stored = (name) => connected(url, (client) => client.db(name).collection('games').find().toArray())
  expect(await stored('test')).toMatchObject([{ _id: old.slice(-24), version: 1 }])
  expect(await stored('mancala')).toMatchObject([{ _id: fresh.slice(-24), version: 1 }])
})

it('never reports a move as played that only the primary has', async () => {
  const set = await removedAfter(startReplicaSet({ arbiter: true }))
  const server = await serve(set.url)
  const game = await newGame(server)
  const primary = await set.primary()
  const secondary = set.members.find((member) => member !== primary)
  const move = async () => (await server.post(`${game}/moves`, { pit: 1, ply: 0 })).status
  const health = async () => (await server.get('/health')).status

  await secondary.crash()
  expect([await health(), await move(), await move(), (await server.get(game)).body.ply]).toEqual([503, 503, 503, 0])

  // The secondary takes over, and the old primary must then roll the move back.
  await primary.crash()
  await secondary.start()
  expect(await set.primary()).toBe(secondary)
  await primary.start()
  await soon(health).toBe(200)
  expect([await move(), await move(), (await server.get(game)).body.ply]).toEqual([200, 409, 1])
}, 240_000)

it('loses no acknowledged move and plays none twice when the primary is killed under load', async () => {
  const set = await removedAfter(startReplicaSet())
  const servers = [await serve(set.url), await serve(set.url)]
  const games = await Promise.all(Array.from({ length: 12 }, (_, index) => newGame(servers[index % 2])))
  const primary = await set.primary()
  let acknowledged = 0
  let crash

  /** Sends a move to the two servers in turn, as the README says: again after a 503, until a 200 or a 409. */
  async function play(game, ply) {
    for (let tries = 0; tries < 40; tries++) {
      const { status } = await servers[(ply + tries) % 2].post(`${game}/moves`, { pit: pits[ply], ply })
      // A first try is never stale, unless the move before it has been lost.
      expect(tries === 0 ? [200, 503] : [200, 409, 503]).toContain(status)
      if (status !== 503) return
      await sleep(500)
    }
    expect.unreachable('Play did not go on.')
  }

  await Promise.all(
    games.map(async (game) => {
      for (const ply of pits.keys()) {
        await play(game, ply)
        if (++acknowledged === 4 * pits.length) crash = primary.crash()
      }
    }),
  )
  await crash
  expect(await set.primary()).not.toBe(primary)
  for (const [index, game] of games.entries()) {
    expect((await servers[index % 2].get(game)).body).toMatchObject({ ply: pits.length, pits: states.at(-1).pits })
  }
  const stored = await connected(set.url, (client) => client.db().collection('games').distinct('version'))
  expect(stored).toEqual([pits.length])
}, 240_000)

it('gives up on a frozen database within the wait that it states, recovers, and does not let it hold up SIGTERM', async () => {
  const set = await removedAfter(startReplicaSet())
  const server = await serve(
    `${set.url}&socketTimeoutMS=3000&connectTimeoutMS=3000&serverSelectionTimeoutMS=3000&waitQueueTimeoutMS=3000`,
  )
  const patient = await serve(set.url)
  const game = await newGame(server)

  const thaws = set.members.map((member) => member.freeze())
  expect((await server.get(game)).status).toBe(503)
  await soon(server.errors).toMatch(/did not answer in 3000 ms/)

  // This request would wait 15 s, and the exit cuts it off.
  const waiting = patient.get(game).catch(() => 'cut off')
  await sleep(500)
  expect([await patient.stop('SIGTERM'), await waiting]).toEqual([0, 'cut off'])

  for (const thaw of thaws) thaw()
  await soon(async () => (await server.get(game)).status).toBe(200)
}, 240_000)
