import { type Collection, type Db, MongoClient } from 'mongodb'
import type { GameRepository } from '../games/repository'

interface GameDocument {
  readonly _id: string
  readonly version: number
  /** JSON text, so that both databases keep exactly the same thing. */
  readonly state: string
}

/** How long each stage of a call waits for a database that is down or stuck. */
const TIMEOUT_MS = 3000

/**
 * The games, with writes that outlive a crash. A cluster waits for most of its members. A lone server must not be asked
 * for a majority: MongoDB 8.3 then answers before its journal is written, and a crash loses the last writes.
 */
async function durableGames(database: Db): Promise<Collection<GameDocument>> {
  const { setName, msg } = await database.command({ hello: 1 })
  const isCluster = setName !== undefined || msg === 'isdbgrid'
  return database.collection('games', {
    readPreference: 'primary',
    writeConcern: { w: isCluster ? 'majority' : 1, journal: true },
  })
}

/** Keeps games in the `games` collection of the URL's database, or of `mancala` if it names none. */
export async function openMongodb(url: string): Promise<GameRepository> {
  const client = new MongoClient(url, {
    serverSelectionTimeoutMS: TIMEOUT_MS,
    waitQueueTimeoutMS: TIMEOUT_MS,
    connectTimeoutMS: TIMEOUT_MS,
    socketTimeoutMS: TIMEOUT_MS,
  })
  const database = client.db(/^[^/]+\/\/[^/]+\/[^?]/.test(url) ? undefined : 'mancala')
  let games: Collection<GameDocument>
  // A read, unlike the ping command, also fails on missing credentials.
  const ping = async (): Promise<void> => void (await games.findOne({ _id: '' }))

  try {
    games = await durableGames(database)
    await ping()
  } catch (error) {
    await client.close()
    throw error
  }

  return {
    async create(id, state) {
      await games.insertOne({ _id: id, version: 0, state: JSON.stringify(state) })
    },
    async find(id) {
      const found = await games.findOne({ _id: id })
      return found && { version: found.version, json: found.state }
    },
    async replace(id, version, state) {
      const next = { version: version + 1, state: JSON.stringify(state) }
      return (await games.updateOne({ _id: id, version }, { $set: next })).matchedCount === 1
    },
    ping,
    close: () => client.close(),
  }
}
