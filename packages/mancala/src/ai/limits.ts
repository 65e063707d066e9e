import type { Seed } from '@parlor/core'
import { checkChoice, checkFields, checkInteger, checkNumber, checkSeed } from '@parlor/core/internal'
import { LEVELS, type Level, type Strength } from './levels'
import { MAX_PLIES } from './tree'

/**
 * How far {@link bestMove} and {@link analyze} search: until the first limit is met, or the result is exact. With no
 * limit at all they play as `'expert'`.
 */
export interface SearchLimits {
  /** A playing strength. `depth` and `nodes`, if given too, replace the level's own. */
  readonly level?: Level | undefined
  /** The most sowings to look ahead, 1 or more. No search goes deeper than 256. */
  readonly depth?: number | undefined
  /**
   * The most positions to examine, 1 or more. Without a level, the default is 10 million, some seconds' work on a
   * usual board, or a billion if `timeMs` is given.
   */
  readonly nodes?: number | undefined
  /** Stops after about this many milliseconds. It is the only limit that makes the result depend on the machine. */
  readonly timeMs?: number | undefined
  /** Chooses among equal moves, and decides the slips of the lower levels. One seed can serve a whole game. */
  readonly seed?: Seed | undefined
}

/** Checked limits, with the defaults filled in. */
export interface Plan extends Strength {
  readonly timeMs: number | undefined
  readonly seed: string
}

const INVALID = 'invalid-options'
const NODES_BY_DEPTH = 1e7
const NODES_BY_TIME = 1e9

/** Checks untrusted limits. */
export function readLimits(limits: unknown): Plan {
  const keys = ['level', 'depth', 'nodes', 'timeMs', 'seed'] as const
  const { level, depth, nodes, timeMs, seed = '' } = checkFields(INVALID, limits, '', keys)
  const open = { depth: MAX_PLIES, nodes: timeMs === undefined ? NODES_BY_DEPTH : NODES_BY_TIME, blur: 0 }
  const unnamed = [depth, nodes, timeMs].every((limit) => limit === undefined) ? LEVELS.expert : open
  const base =
    level === undefined ? unnamed : LEVELS[checkChoice(INVALID, level, 'level', Object.keys(LEVELS) as Level[])]
  return {
    depth: Math.min(depth === undefined ? base.depth : checkInteger(INVALID, depth, 'depth', 1), MAX_PLIES),
    nodes: nodes === undefined ? base.nodes : checkInteger(INVALID, nodes, 'nodes', 1),
    blur: base.blur,
    timeMs: timeMs === undefined ? timeMs : checkNumber(INVALID, timeMs, 'timeMs', 0),
    seed: checkSeed(INVALID, seed, 'seed'),
  }
}
