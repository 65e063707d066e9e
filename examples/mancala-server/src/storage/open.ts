import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { unescape as decodePercents } from 'node:querystring'
import { fileURLToPath } from 'node:url'
import type { GameRepository } from '../games/repository'

/** The file that a `file:` URL names, or SQLite's `:memory:`. */
function fileOf(url: string): string {
  if (url.startsWith('file://')) return fileURLToPath(url)
  const written = url.slice('file:'.length)
  // The first release took all of the rest as the name, so a file of that very name holds someone's games.
  if (existsSync(written)) return resolve(written)
  if (/^:memory:(\?|$)/.test(written)) return ':memory:'
  if (written.includes('?')) throw new Error('a file: URL takes no options; write a ? in a name as %3F')
  return resolve(decodePercents(written))
}

/** Opens the database at a `file:` or `mongodb://` URL, loading only the driver that it needs. */
export async function openRepository(url: string): Promise<GameRepository> {
  if (url.startsWith('file:')) return (await import('./sqlite')).openSqlite(fileOf(url))
  return (await import('./mongodb')).openMongodb(url)
}
