/** A bounded load on the Mancala server, on loopback. MongoDB is measured if `mongod` is on the PATH. */
import { deepStrictEqual, equal } from 'node:assert/strict'
import { Pool } from 'undici'
import { createDatabase } from '../../../examples/mancala-server/src/testing/databases'
import { startReplicaSet } from '../../../examples/mancala-server/src/testing/replica-set'
import { PLAYERS, scriptedGame } from '../../../examples/mancala-server/src/testing/script'
import { type Server, startServer } from '../../../examples/mancala-server/src/testing/server'
import { findPrograms } from '../../../testing/programs'
import { duration, rounded, row, table } from '../report'

const CLIENTS = 16
const MOVES = 15_000
const { pits, states } = scriptedGame()

/** Plays whole games from all clients at once, each waiting for its reply before its next move. */
async function load(
  server: Server,
  moves: number,
): Promise<{ readonly latencies: number[]; readonly seconds: number }> {
  const games: string[] = []
  while (games.length * pits.length < moves) games.push(`/games/${(await server.post('/games', PLAYERS)).body.id}`)
  const waiting = [...games]
  const pool = new Pool(server.url, { connections: CLIENTS, headersTimeout: 10_000 })
  const latencies: number[] = []

  async function client(): Promise<void> {
    while (waiting.length > 0) {
      const path = `${waiting.pop()}/moves`
      for (const [ply, pit] of pits.entries()) {
        const sent = performance.now()
        const reply = await pool.request({ method: 'POST', path, body: JSON.stringify({ pit, ply }) })
        await reply.body.dump()
        equal(reply.statusCode, 200)
        latencies.push((performance.now() - sent) * 1e6)
      }
    }
  }

  const start = performance.now()
  await Promise.all(Array.from({ length: CLIENTS }, client)).finally(() => pool.destroy())
  const seconds = (performance.now() - start) / 1000
  for (const game of games) deepStrictEqual((await server.get(game)).body.pits, states.at(-1)!.pits)
  return { latencies: latencies.sort((a, b) => a - b), seconds }
}

table(`Mancala server, ${CLIENTS} clients`, ['Database', 'Moves a second', 'Median', 'p99'])
for (const kind of ['sqlite', 'mongodb', 'replica set']) {
  if (kind !== 'sqlite' && findPrograms(['mongod']).length === 0) {
    row([kind, 'not run: there is no mongod on the PATH', '', ''])
    continue
  }
  const database = await (kind === 'replica set' ? startReplicaSet() : createDatabase(kind))
  const server = await startServer(database.url)
  try {
    await load(server, MOVES / 5)
    const { latencies, seconds } = await load(server, MOVES)
    const percentile = (share: number): string => duration(latencies[Math.floor(latencies.length * share)]!)
    row([kind, rounded(latencies.length / seconds), percentile(0.5), percentile(0.99)])
  } finally {
    await server.stop()
    await database.remove()
  }
}
