import { once } from 'node:events'
import { mkdirSync } from 'node:fs'
import { createGames } from './games/games'
import { createApp } from './http/app'
import { listen } from './http/listen'
import { readSettings } from './settings'
import { openRepository } from './storage/open'

/** Just under the 10 s after which supervisors commonly kill a process. */
const SHUTDOWN_MS = 9500

/** An error and its causes on one line, less any password in a URL. */
function oneLine(error: unknown): string {
  if (!(error instanceof Error)) return String(error)
  const cause = error.cause === undefined ? '' : oneLine(error.cause)
  const line = error.message.includes(cause) ? error.message : `${error.message} (${cause})`
  return line.replace(/\s+/g, ' ').replace(/\/\/\S*@/g, '//…@')
}

function failing(message: string): (cause: unknown) => never {
  return (cause) => {
    throw new Error(message, { cause })
  }
}

function defaultDatabase(): string {
  const folder = new URL('../data/', import.meta.url)
  mkdirSync(folder, { recursive: true })
  return new URL('games.db', folder).href
}

async function serve(): Promise<void> {
  const { host, port, databaseUrl = defaultDatabase() } = readSettings(process.env)
  const repository = await openRepository(databaseUrl).catch(failing('Cannot open the database at DATABASE_URL'))
  try {
    const app = createApp(createGames(repository), (error) => console.error(oneLine(error)))
    const listener = await listen(app, host, port).catch(failing(`Cannot listen on HOST ${host} and PORT ${port}`))
    const signalled = Promise.race([once(process, 'SIGTERM'), once(process, 'SIGINT')])
    console.log(`Mancala is listening on ${listener.url}`)
    await signalled
    // Whatever is still waiting by then, be it a client or the database, has acknowledged nothing.
    setTimeout(() => process.exit(0), SHUTDOWN_MS).unref()
    await listener.drain()
  } finally {
    await repository.close()
  }
}

serve().catch((error: unknown) => {
  console.error(oneLine(error))
  process.exitCode = 1
})
