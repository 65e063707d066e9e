import { setTimeout as sleep } from 'node:timers/promises'
import Database from 'libsql'
import type { GameRepository } from '../games/repository'

const SCHEMA_VERSION = 1

/** How long a call waits for another process's lock. */
const LOCK_WAIT_MS = 1000

/** More than a game's write, so that a disk with no room for one has none for this. */
const PROBE_BYTES = 65_536

const utf8 = new TextDecoder('utf-8', { fatal: true })

function textOrNull(bytes: ArrayBuffer): string | null {
  try {
    return utf8.decode(bytes)
  } catch {
    return null
  }
}

/** Tries `work` until it meets no lock. SQLite's own wait would hold up the only thread, and every read with it. */
async function whenUnlocked<T>(work: () => T): Promise<T> {
  const deadline = performance.now() + LOCK_WAIT_MS
  for (let pause = 1; ; pause = Math.min(2 * pause, 25)) {
    try {
      return work()
    } catch (error) {
      if (!String(Object(error).code).startsWith('SQLITE_BUSY') || performance.now() > deadline) throw error
    }
    await sleep(pause)
  }
}

function prepareSchema(db: Database.Database): void {
  const [{ user_version: version }] = db.pragma('user_version') as [{ user_version: number }]
  if (version > SCHEMA_VERSION) throw new Error(`its schema is version ${version}, from a newer server`)
  db.exec(`
    PRAGMA synchronous = FULL;
    PRAGMA journal_mode = WAL;
    CREATE TABLE IF NOT EXISTS games (id TEXT PRIMARY KEY, version INTEGER NOT NULL, state TEXT NOT NULL) STRICT;
    CREATE TABLE IF NOT EXISTS health (id INTEGER PRIMARY KEY, probe BLOB NOT NULL) STRICT;
    SELECT id, version, state FROM games LIMIT 0;
    PRAGMA user_version = ${SCHEMA_VERSION};
  `)
}

/** Keeps games in one table of a SQLite file, which is made if it is not there. */
export async function openSqlite(file: string): Promise<GameRepository> {
  const db = new Database(file, { timeout: 0 })
  try {
    await whenUnlocked(() => prepareSchema(db))
  } catch (error) {
    db.close()
    throw error
  }
  // The driver aborts the process on text that is not UTF-8, so the state is read as bytes.
  const select = db.prepare(
    'SELECT CAST(version AS INTEGER) AS version, CAST(state AS BLOB) AS state FROM games WHERE id = ?',
  )
  const insert = db.prepare('INSERT INTO games (id, version, state) VALUES (?, 0, ?)')
  const update = db.prepare('UPDATE games SET version = version + 1, state = ? WHERE id = ? AND version = ?')
  const probe = db.prepare(`REPLACE INTO health VALUES (1, randomblob(${PROBE_BYTES}))`)

  /**
   * Commits one statement, and says how many rows it changed. The lock is taken by `exec`, because the driver leaves a
   * prepared statement that met a lock open, and later writes would then never be committed.
   */
  function write(statement: Database.Statement, ...values: (string | number)[]): Promise<number> {
    return whenUnlocked(() => {
      db.exec('BEGIN IMMEDIATE')
      try {
        const { changes } = statement.run(values)
        db.exec('COMMIT')
        return changes
      } finally {
        if (db.inTransaction) db.exec('ROLLBACK')
      }
    })
  }

  const find: GameRepository['find'] = async (id) => {
    const [row] = (await whenUnlocked(() => select.all([id]))) as { version: number; state: ArrayBuffer }[]
    return row ? { version: row.version, json: textOrNull(row.state) } : null
  }

  return {
    create: async (id, state) => void (await write(insert, id, JSON.stringify(state))),
    find,
    findLatest: find,
    replace: async (id, version, state) => (await write(update, JSON.stringify(state), id, version)) === 1,
    ping: async () => void (await write(probe)),
    async close() {
      try {
        // So that the file alone holds every game.
        db.exec('PRAGMA wal_checkpoint(TRUNCATE)')
      } catch {
        // On a full disk they stay in the log beside it, where the next start finds them.
      }
      db.close()
    },
  }
}
