import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createClient } from '@libsql/client/sqlite3'
import { MongoClient } from 'mongodb'

/** A real database in a temporary folder. */
export interface Database {
  readonly url: string
  /** Overwrites a stored state behind the server's back. */
  tamper(id: string, json: string): Promise<void>
  /** Makes writes fail until the function that it returns is called. */
  takeDown(): Promise<() => Promise<void>>
  remove(): Promise<void>
}

/** A loopback port that nothing was listening on a moment ago. */
export async function freePort(): Promise<number> {
  const server = createServer()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

function sqlite(folder: string): Database {
  const url = `file:${join(folder, 'games.db')}`
  return {
    url,
    async tamper(id, json) {
      const client = createClient({ url })
      await client.execute('UPDATE games SET state = ? WHERE id = ?', [json, id])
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

async function mongodb(folder: string): Promise<Database> {
  const port = await freePort()
  const url = `mongodb://127.0.0.1:${port}/games`
  let mongod: ChildProcess

  async function connected(work: (client: MongoClient) => Promise<unknown>): Promise<void> {
    const client = await MongoClient.connect(url, { serverSelectionTimeoutMS: 90_000 })
    await work(client).finally(() => client.close())
  }

  async function start(): Promise<void> {
    const args = ['--dbpath', folder, '--bind_ip', '127.0.0.1', '--port', `${port}`, '--nounixsocket']
    mongod = spawn('mongod', args, { stdio: 'ignore' })
    await once(mongod, 'spawn').catch(() => Promise.reject(new Error('There is no mongod on the PATH.')))
    await connected((client) => client.db().command({ ping: 1 }))
  }

  async function crash(): Promise<void> {
    if (mongod.kill('SIGKILL')) await once(mongod, 'exit')
  }

  await start()
  return {
    url,
    tamper: (id, state) =>
      connected((client) =>
        client.db().collection<{ _id: string }>('games').updateOne({ _id: id }, { $set: { state } }),
      ),
    takeDown: () => crash().then(() => start),
    remove: () => crash().then(() => rmSync(folder, { recursive: true })),
  }
}

/** Makes an empty database. MongoDB needs `mongod` on the PATH, and listens on loopback only. */
export async function createDatabase(kind = process.env.PARLOR_DATABASE): Promise<Database> {
  const folder = mkdtempSync(join(tmpdir(), 'parlor-database-'))
  return kind === 'mongodb' ? mongodb(folder) : sqlite(folder)
}
