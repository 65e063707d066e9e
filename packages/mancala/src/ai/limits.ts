import type { Seed } from '@parlor/core'
import { readChoice, readFields, readInteger, readNumber, readSeed, reject } from '@parlor/core/kit'
import { LEVELS, type Level, type Levels, type Strength } from './levels'
import type { SearchResult } from './result'
import { MAX_PLIES } from './trees/tree'

/**
 * How far {@link bestMove}, {@link analyze} and {@link review} search: until the first limit is met, or the result is
 * exact. With no limit at all they play as `'expert'`.
 */
export interface SearchLimits {
  /** A playing strength. `depth` and `nodes`, if given too, replace the level's own. */
  readonly level?: Level | undefined
  /** The most sowings to look ahead, 1 or more. No search goes deeper than 256. */
  readonly depth?: number | undefined
  /**
   * The most work to do, 1 or more. A node is one position examined on a usual board; a wide board or a long relay
   * costs several. Without a level, the default is 5 million, which takes some seconds, or a billion with `timeMs`.
   * Each legal move is always tried once, whatever the limit.
   */
  readonly nodes?: number | undefined
  /**
   * Stops within about this many milliseconds. It is the only limit that makes the result depend on the machine. Where the
   * clock stands still, as in a Cloudflare Worker, a millisecond is 1,000 nodes.
   */
  readonly timeMs?: number | undefined
  /** Chooses among equal moves, and decides the slips of the lower levels. One seed can serve a whole game. */
  readonly seed?: Seed | undefined
  /** Called with the best move so far after each finished depth. To give up, throw from it. */
  readonly onProgress?: ((result: SearchResult) => void) | undefined
}

/** Checked limits, with the defaults filled in. */
export interface Plan extends Strength {
  readonly timeMs: number | undefined
  readonly seed: string
  readonly onProgress: SearchLimits['onProgress']
}

const NODES_BY_DEPTH = 5e6
const NODES_BY_TIME = 1e9

/** A function that may be left out. */
export function readCallback<Argument>(value: unknown, path: string): ((argument: Argument) => void) | undefined {
  if (value !== undefined && typeof value !== 'function')
    reject(value, path, 'a function', { reason: 'wrong-type', params: { expected: 'function' } })
  return value as ((argument: Argument) => void) | undefined
}

/** Checks untrusted limits. */
export function readLimits(limits: unknown, levels: Levels = LEVELS): Plan {
  const keys = ['level', 'depth', 'nodes', 'timeMs', 'seed', 'onProgress'] as const
  const { level, depth, nodes, timeMs, seed = '', onProgress } = readFields(limits, '', keys)
  const open = { depth: MAX_PLIES, nodes: timeMs === undefined ? NODES_BY_DEPTH : NODES_BY_TIME, blur: 0 }
  const unnamed = [depth, nodes, timeMs].every((limit) => limit === undefined) ? levels.expert : open
  const base = level === undefined ? unnamed : levels[readChoice(level, 'level', Object.keys(LEVELS) as Level[])]
  return {
    depth: Math.min(depth === undefined ? base.depth : readInteger(depth, 'depth', 1), MAX_PLIES),
    nodes: nodes === undefined ? base.nodes : readInteger(nodes, 'nodes', 1),
    blur: base.blur,
    timeMs: timeMs === undefined ? timeMs : readNumber(timeMs, 'timeMs', 0),
    seed: readSeed(seed, 'seed'),
    onProgress: readCallback(onProgress, 'onProgress'),
  }
}
