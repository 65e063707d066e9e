import { pathToFileURL } from 'node:url'
import { createClient, type InValue, type ResultSet } from '@libsql/client/sqlite3'
import type { GameRepository } from '../games/repository'

const SCHEMA_VERSION = 1

/** SQLite waits for a lock on the only thread, so it must not wait long. */
const LOCK_WAIT_MS = 250

/** Keeps games in one table of a SQLite file, which is made if it is not there. */
export async function openSqlite(file: string): Promise<GameRepository> {
  // One connection is all that a synchronous driver can use, and `synchronous` is set per connection.
  const client = createClient({ url: pathToFileURL(file).href, concurrency: 1, timeout: LOCK_WAIT_MS })
  const configure = (): Promise<ResultSet> => client.execute('PRAGMA synchronous = FULL')

  async function execute(sql: string, ...args: InValue[]): Promise<ResultSet> {
    try {
      return await client.execute({ sql, args })
    } catch (error) {
      // The driver leaves a statement that met a lock open, and later writes would then never be committed.
      if (!client.closed) await client.reconnect()
      await configure()
      throw error
    }
  }

  try {
    const version = Number((await client.execute('PRAGMA user_version')).rows[0]![0])
    if (version > SCHEMA_VERSION) throw new Error(`its schema is version ${version}, from a newer server`)
    await configure()
    await client.executeMultiple(`
      PRAGMA journal_mode = WAL;
      CREATE TABLE IF NOT EXISTS games (id TEXT PRIMARY KEY, version INTEGER NOT NULL, state TEXT NOT NULL) STRICT;
      SELECT id, version, state FROM games LIMIT 0;
      PRAGMA user_version = ${SCHEMA_VERSION};
    `)
  } catch (error) {
    client.close()
    throw error
  }

  return {
    async create(id, state) {
      await execute('INSERT INTO games (id, version, state) VALUES (?, 0, ?)', id, JSON.stringify(state))
    },
    async find(id) {
      const [row] = (await execute('SELECT version, state FROM games WHERE id = ?', id)).rows
      return row ? { version: Number(row.version), json: String(row.state) } : null
    },
    async replace(id, version, state) {
      const sql = 'UPDATE games SET version = version + 1, state = ? WHERE id = ? AND version = ?'
      return (await execute(sql, JSON.stringify(state), id, version)).rowsAffected === 1
    },
    async ping() {
      await execute('SELECT 1 FROM games LIMIT 1')
    },
    close: async () => client.close(),
  }
}
