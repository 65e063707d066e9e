import { fileURLToPath } from 'node:url'
import type { GameRepository } from '../games/repository'

/** Opens the database at a `file:` or `mongodb://` URL, loading only the driver that it needs. */
export async function openRepository(url: string): Promise<GameRepository> {
  if (!url.startsWith('file:')) return (await import('./mongodb')).openMongodb(url)
  return (await import('./sqlite')).openSqlite(
    url.startsWith('file://') ? fileURLToPath(url) : url.slice('file:'.length),
  )
}
