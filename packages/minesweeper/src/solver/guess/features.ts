/** What makes a position good to go on from, and how much each thing matters. */
import type { Board } from '../board'
import { chanceOfAll, promiseOf, Shortlist } from './promise'

/**
 * What each feature takes from the chance of winning, as a share of it. They were fitted by least squares, on expert
 * games in which several guesses were each played out on the same mines.
 */
export const COSTS = {
  /** There is no lead. */
  stuck: 0.063,
  /** Then, for each unit of the lowest risk, of the second lowest, and of what the best promise lacks of 1. */
  lowest: 0.24,
  second: 0.33,
  promise: 0.46,
  /** There is one lead. With more, this and `stall` are divided by their number. */
  narrow: 0.056,
  /** For each unit of the chance to stall, times the risk of the guess that would follow. */
  stall: 0.58,
  /** For each unit of the cells' summed variance. */
  doubt: 0.024,
} as const

/** How many guesses are followed up in a position that has no lead. */
const FOLLOW_UPS = 3
/** With this many leads, a position is not looked into further. */
const AMPLE_LEADS = 3

/** The moves that a position offers. A lead is a safe cell whose number would be news. */
export interface Features {
  readonly leads: number
  /** The chance that no lead settles its neighbours, as one does if they are all clear or all mines. */
  readonly stall: number
  /** The two lowest risks among the guesses, and their best promise. */
  readonly lowest: number
  readonly second: number
  readonly promise: number
  /** The cells that are worth following up. */
  readonly next: readonly number[]
}

/** Sums up the `options` of a position. Where it has no guess, it is taken to have a toss-up. */
export function featuresOf(board: Board, risks: Float64Array, options: readonly number[]): Features {
  const bestLead = new Shortlist(1)
  const guesses = new Shortlist(FOLLOW_UPS)
  let leads = 0
  let stall = 1
  let lowest = 0.5
  let second = 0.5
  for (const cell of options) {
    const promise = promiseOf(board, risks, cell)
    if (promise === 0) continue
    const risk = risks[cell]!
    if (risk === 0) {
      const settles = chanceOfAll(board, risks, cell, false) + chanceOfAll(board, risks, cell, true)
      bestLead.offer(cell, settles)
      stall *= 1 - settles
      leads++
    } else {
      guesses.offer(cell, promise)
      second = Math.min(second, Math.max(risk, lowest))
      lowest = Math.min(lowest, risk)
    }
  }
  const next = leads >= AMPLE_LEADS ? [] : (leads > 0 ? bestLead : guesses).cells
  return { leads, stall, lowest, second, promise: guesses.scores[0] ?? 0.5, next }
}

/** The share of the chance of winning that a position lacks, against one with plenty of leads. */
export function costOf({ leads, stall, lowest, second, promise }: Features): number {
  if (leads > 0) return (COSTS.narrow + COSTS.stall * stall * lowest) / leads
  return COSTS.stuck + COSTS.lowest * lowest + COSTS.second * second + COSTS.promise * (1 - promise)
}
