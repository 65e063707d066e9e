import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { join } from 'node:path'
import { MongoClient } from 'mongodb'

/** One `mongod` from the PATH, on loopback. */
export interface Mongod {
  readonly host: string
  /** Starts it again after a crash, and resolves once it answers. */
  start(): Promise<void>
  crash(): Promise<void>
  /** Stops the process with its connections open, until the function that it returns is called. */
  freeze(): () => void
}

/** A loopback port that nothing was listening on a moment ago. */
export async function freePort(): Promise<number> {
  const server = createServer()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

/** Does some work on a connection of its own. */
export async function connected<T>(url: string, work: (client: MongoClient) => Promise<T>): Promise<T> {
  const client = await MongoClient.connect(url, { serverSelectionTimeoutMS: 90_000 })
  return work(client).finally(() => client.close())
}

/** Starts a `mongod` with its files under `folder`. */
export async function startMongod(folder: string, ...more: string[]): Promise<Mongod> {
  const port = await freePort()
  const host = `127.0.0.1:${port}`
  const args = ['--dbpath', mkdtempSync(join(folder, 'mongod-')), '--bind_ip', '127.0.0.1', '--port', `${port}`]
  let child: ChildProcess

  async function start(): Promise<void> {
    child = spawn('mongod', [...args, '--nounixsocket', '--wiredTigerCacheSizeGB', '0.5', ...more], { stdio: 'ignore' })
    await once(child, 'spawn').catch(() => Promise.reject(new Error('There is no mongod on the PATH.')))
    await connected(`mongodb://${host}/?directConnection=true`, (client) => client.db().command({ ping: 1 }))
  }

  await start()
  return {
    host,
    start,
    crash: async () => void (child.kill('SIGKILL') && (await once(child, 'exit'))),
    freeze() {
      child.kill('SIGSTOP')
      return () => void child.kill('SIGCONT')
    },
  }
}
