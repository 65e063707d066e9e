/** What the environment asks for. */
export interface Settings {
  readonly host: string
  readonly port: number
  /** `undefined` for the default file. */
  readonly databaseUrl: string | undefined
}

/** Reads `HOST`, `PORT` and `DATABASE_URL`. One that is blank counts as not set. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const [host = '127.0.0.1', port = '8080', databaseUrl] = [env.HOST, env.PORT, env.DATABASE_URL].map(
    (value) => value?.trim() || undefined,
  )
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new Error(`PORT must be a whole number from 0 to 65535; got ${JSON.stringify(port)}.`)
  }
  // The URL may hold a password, so it is not repeated.
  if (databaseUrl !== undefined && !/^(file:|mongodb(\+srv)?:\/\/)./.test(databaseUrl)) {
    throw new Error('DATABASE_URL must be file:PATH or mongodb://HOST:PORT/DATABASE.')
  }
  return { host, port: Number(port), databaseUrl }
}
