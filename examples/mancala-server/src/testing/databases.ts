import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createClient } from '@libsql/client/sqlite3'
import { BSON } from 'mongodb'
import { connected, startMongod } from './mongod'

/** A real database in a temporary folder. */
export interface Database {
  readonly url: string
  /** Overwrites a stored state behind the server's back. */
  tamper(id: string, bytes: Buffer): Promise<void>
  /** Makes writes fail until the function that it returns is called. */
  takeDown(): Promise<() => Promise<void>>
  remove(): Promise<void>
}

function sqlite(folder: string): Database {
  const url = `file:${join(folder, 'games.db')}`
  return {
    url,
    async tamper(id, bytes) {
      const client = createClient({ url })
      await client.execute('UPDATE games SET state = CAST(? AS TEXT) WHERE id = ?', [bytes, id])
      client.close()
    },
    async takeDown() {
      const client = createClient({ url })
      const lock = await client.transaction('write')
      return async () => {
        await lock.rollback()
        client.close()
      }
    },
    remove: async () => rmSync(folder, { recursive: true }),
  }
}

/** A text that the driver will write with these very bytes, whether or not they are UTF-8. */
async function withBytes<T>(bytes: Buffer, work: (text: string) => Promise<T>): Promise<T> {
  const stand = '~'.repeat(bytes.length)
  const { ByteUtils } = BSON
  const { encodeUTF8Into } = ByteUtils
  ByteUtils.encodeUTF8Into = (buffer, text, offset) =>
    text === stand ? bytes.copy(buffer, offset) : encodeUTF8Into(buffer, text, offset)
  return work(stand).finally(() => Object.assign(ByteUtils, { encodeUTF8Into }))
}

async function mongodb(folder: string): Promise<Database> {
  const { host, start, crash } = await startMongod(folder)
  const url = `mongodb://${host}/games`
  return {
    url,
    tamper: (id, bytes) =>
      connected(url, async (client) => {
        const games = client.db().collection<{ _id: string }>('games')
        await withBytes(bytes, (state) => games.updateOne({ _id: id }, { $set: { state } }))
      }),
    takeDown: () => crash().then(() => start),
    remove: () => crash().then(() => rmSync(folder, { recursive: true })),
  }
}

/** Makes an empty database. MongoDB needs `mongod` on the PATH, and listens on loopback only. */
export async function createDatabase(kind = process.env.PARLOR_DATABASE): Promise<Database> {
  const folder = mkdtempSync(join(tmpdir(), 'parlor-database-'))
  return kind === 'mongodb' ? mongodb(folder) : sqlite(folder)
}
