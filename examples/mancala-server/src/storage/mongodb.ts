import {
  BSON,
  type Collection,
  type Db,
  type DbOptions,
  type FindOptions,
  MongoClient,
  MongoServerError,
  ReadConcern,
} from 'mongodb'
import type { GameRepository, StoredGame } from '../games/repository'
import { readMongodbUrl } from './mongodb-url'

interface GameDocument {
  readonly _id: string
  readonly version: number
  /** JSON text, so that both databases keep exactly the same thing. */
  readonly state: string
}

const UNAUTHORIZED = 13

const gamesIn = (database: Db): Collection<GameDocument> => database.collection('games')

/**
 * Writes that outlive a crash, and reads that see no others. A cluster waits for most of its members. A lone server must
 * not be asked for a majority: MongoDB 8.3 then answers before its journal is written, and a crash loses the last writes.
 */
function durability(isCluster: boolean, majorityMs: number): DbOptions {
  return {
    readPreference: 'primary',
    readConcern: new ReadConcern(isCluster ? 'majority' : 'local'),
    writeConcern: isCluster ? { w: 'majority', journal: true, wtimeoutMS: majorityMs } : { w: 1, journal: true },
  }
}

/** Those of the databases that the URL's user may read, of which there must be one. */
async function readable(databases: readonly Db[]): Promise<Db[]> {
  const tries = await Promise.allSettled(databases.map((database) => gamesIn(database).findOne({ _id: '' })))
  const allowed = databases.filter((_, index) => tries[index]!.status === 'fulfilled')
  for (const { reason } of tries.filter((result) => result.status === 'rejected')) {
    if (allowed.length === 0 || !(reason instanceof MongoServerError && reason.code === UNAUTHORIZED)) throw reason
  }
  return allowed
}

/** The driver's timeouts are each for one stage of one try, and it tries twice. This bounds the whole call. */
function within<T>(ms: number, call: Promise<T>): Promise<T> {
  if (ms === 0) return call
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`MongoDB did not answer in ${ms} ms`)), ms)
    call.then(resolve, reject).finally(() => clearTimeout(timer))
  })
}

/** Keeps games in the `games` collection of the URL's database, or of `mancala` if it names none. */
export async function openMongodb(url: string): Promise<GameRepository> {
  const { databases: names, timeouts, majorityMs, callMs } = readMongodbUrl(url)
  const client = new MongoClient(url, timeouts)
  let databases: Db[]
  let isCluster: boolean
  try {
    const { setName, msg } = await client.db('admin').command({ hello: 1 })
    isCluster = setName !== undefined || msg === 'isdbgrid'
    databases = await readable(names.map((name) => client.db(name, durability(isCluster, majorityMs))))
  } catch (error) {
    await client.close()
    throw error
  }
  const collections = databases.map(gamesIn)
  const health = databases[0]!.collection<{ _id: string; checks: number }>('health')
  const latest: FindOptions = isCluster ? { readConcern: { level: 'linearizable' }, maxTimeMS: majorityMs } : {}

  async function find(id: string, options: FindOptions): Promise<StoredGame | null> {
    try {
      for (const games of collections) {
        const found = await games.findOne({ _id: id }, options)
        if (found) return { version: found.version, json: found.state }
      }
      return null
    } catch (error) {
      if (BSON.BSONError.isBSONError(error)) return { version: 0, json: null }
      throw error
    }
  }

  async function replace(id: string, version: number, state: unknown): Promise<boolean> {
    const next = { version: version + 1, state: JSON.stringify(state) }
    // An update that matches nothing also waits for a majority, so the write that beat it is there to stay.
    for (const games of collections)
      if ((await games.updateOne({ _id: id, version }, { $set: next })).matchedCount === 1) return true
    return false
  }

  return {
    async create(id, state) {
      await within(callMs, collections[0]!.insertOne({ _id: id, version: 0, state: JSON.stringify(state) }))
    },
    find: (id) => within(callMs, find(id, {})),
    findLatest: (id) => within(callMs, find(id, latest)),
    replace: (id, version, state) => within(callMs, replace(id, version, state)),
    async ping() {
      await within(callMs, health.updateOne({ _id: 'probe' }, { $inc: { checks: 1 } }, { upsert: true }))
    },
    close: () => client.close(),
  }
}
