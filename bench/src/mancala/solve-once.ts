/** Solves one opening and prints what it took, as JSON. It runs in a process of its own, so that its memory shows. */
import { createGame, type MancalaOptions } from '@parlor/mancala'
import * as ai from '@parlor/mancala/ai'
import { importReleased } from '../released'
import { timeOnce } from '../timing'

/** The one argument, as JSON. */
export interface Job {
  readonly options: MancalaOptions
  readonly memoryMb: number
  /** Whether to use the last release's solver. */
  readonly isReleased?: boolean
}

/** What is printed. */
export interface Solved {
  readonly value: number
  readonly nodes: number
  readonly ns: number
  /** The whole process's peak resident memory, with Node's own. */
  readonly megabytes: number
}

const { options, memoryMb, isReleased } = JSON.parse(process.argv[2]!) as Job
const { solve } = isReleased ? await importReleased<typeof ai>('mancala/ai') : ai
const { result, ns } = timeOnce(() => solve(createGame(options), { memoryMb }))
const megabytes = (process.resourceUsage().maxRSS * 1024) / 1e6
console.log(JSON.stringify({ value: result.value, nodes: result.nodes, ns, megabytes } satisfies Solved))
