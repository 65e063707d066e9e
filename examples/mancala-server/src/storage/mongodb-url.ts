import type { MongoClientOptions } from 'mongodb'
import { ConnectionString } from 'mongodb-connection-string-url'

/** How long a call waits for a lone server that is down or stuck. */
const LONE_MS = 3000

/** A cluster takes about 12 s to miss its primary and elect another, and a request should outwait that. */
const CLUSTER_MS = 15_000

/** How long a call waits for most of a cluster's members. */
const MAJORITY_MS = 2500

const TIMEOUTS = ['serverSelectionTimeoutMS', 'waitQueueTimeoutMS', 'connectTimeoutMS', 'socketTimeoutMS'] as const

/** What a `mongodb://` URL asks for, and what it leaves to the server. */
export interface MongodbSettings {
  /** Where games may be. New ones go to the first. */
  readonly databases: readonly string[]
  /** The timeouts that the URL does not set itself. */
  readonly timeouts: MongoClientOptions
  readonly majorityMs: number
  /** How long a whole call may take, retries included: the longest of those waits, or 0 if one has no limit. */
  readonly callMs: number
}

/** Reads a URL with the driver's own parser. */
export function readMongodbUrl(url: string): MongodbSettings {
  const { hosts, isSRV, pathname, searchParams } = new ConnectionString(url)
  const isCluster = isSRV || hosts.length > 1 || searchParams.has('replicaSet')
  const unset = TIMEOUTS.filter((name) => !searchParams.has(name))
  const named = decodeURIComponent(pathname.slice(1))
  // The first release took a slash among the options, as in `host?tlsCAFile=/ca.pem`, for a name, and so used `test`.
  const wasMisread = /^[^/]+\/\/[^/]+\/[^?]/.test(url)
  const defaultMs = isCluster ? CLUSTER_MS : LONE_MS
  const majorityMs = Number(searchParams.get('wtimeoutMS') ?? MAJORITY_MS)
  const waits = [...TIMEOUTS.map((name) => Number(searchParams.get(name) ?? defaultMs)), majorityMs]
  return {
    databases: named ? [named] : wasMisread ? ['mancala', 'test'] : ['mancala'],
    timeouts: Object.fromEntries(unset.map((name) => [name, defaultMs])),
    majorityMs,
    callMs: waits.includes(0) ? 0 : Math.max(...waits),
  }
}
