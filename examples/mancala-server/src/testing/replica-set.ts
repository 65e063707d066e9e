import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { connected, type Mongod, startMongod } from './mongod'

/** Three `mongod`s on loopback, with MongoDB's own timeouts for an election. */
export interface ReplicaSet {
  readonly url: string
  /** An arbiter, if there is one, is the last. */
  readonly members: readonly Mongod[]
  /** Waits until there is a primary. */
  primary(): Promise<Mongod>
  remove(): Promise<void>
}

/** Starts a replica set, and resolves once it takes writes on all of its members. */
export async function startReplicaSet({ arbiter = false } = {}): Promise<ReplicaSet> {
  const folder = mkdtempSync(join(tmpdir(), 'parlor-replica-set-'))
  const members: Mongod[] = []
  while (members.length < 3) members.push(await startMongod(folder, '--replSet', 'games', '--oplogSize', '200'))
  const url = `mongodb://${members.map(({ host }) => host)}/games?replicaSet=games`
  const config = {
    _id: 'games',
    members: members.map(({ host }, _id) => ({ _id, host, arbiterOnly: arbiter && _id === 2 })),
  }
  await connected(`mongodb://${members[0]!.host}/?directConnection=true`, (client) =>
    client.db('admin').command({ replSetInitiate: config }),
  )
  await connected(url, (client) =>
    client
      .db()
      .collection('ready')
      .insertOne({}, { writeConcern: { w: arbiter ? 2 : 3 } }),
  )
  return {
    url,
    members,
    async primary() {
      const { me } = await connected(url, (client) => client.db().command({ hello: 1 }))
      return members.find(({ host }) => host === me)!
    },
    async remove() {
      await Promise.all(members.map((member) => member.crash()))
      rmSync(folder, { recursive: true })
    },
  }
}
