/** Sums up the moves that a position offers. A lead is a safe cell whose number would be news. */
import type { Board } from '../board'
import { chanceOfAll, guessScore, Shortlist } from './guess-score'

/** How many guesses are followed up in a position that has no lead. */
const FOLLOW_UPS = 5
/** With this many leads, a position is not looked into further. */
const AMPLE_LEADS = 3

/** What a position offers. Where it has no guess, it is taken to have a toss-up. */
export interface NextMoves {
  readonly leads: number
  /** The chance that no lead settles its neighbours, as one does if they are all clear or all mines. */
  readonly stall: number
  /** The least that a lead's neighbours leave in doubt, as their summed variance. */
  readonly leadVariance: number
  /** The two lowest risks among the guesses, and their best {@link guessScore}. */
  readonly lowest: number
  readonly second: number
  readonly bestScore: number
  /** The cells that are worth following up. */
  readonly next: readonly number[]
}

/**
 * The summed variance of a safe cell's neighbours; 0 if its number would be no news. That is taken to be so where their
 * risks sum to a whole number, as they seldom do by chance.
 */
function varianceAround({ steps, unknownAround }: Board, risks: Float64Array, cell: number): number {
  let mines = 0
  let variance = 0
  for (let i = 0; i < 8; i++) {
    const risk = unknownAround[cell]! & (1 << i) ? risks[cell + steps[i]!]! : 0
    mines += risk
    variance += risk * (1 - risk)
  }
  return Math.abs(mines - Math.round(mines)) < 1e-9 ? 0 : variance
}

/** What the `cells` of a position offer. */
export function summariseMoves(board: Board, risks: Float64Array, cells: readonly number[]): NextMoves {
  const bestLead = new Shortlist(1)
  const guesses = new Shortlist(FOLLOW_UPS)
  let leads = 0
  let stall = 1
  let leadVariance = 0
  let lowest = 0.5
  let second = 0.5
  for (const cell of cells) {
    const risk = risks[cell]!
    if (risk > 0) {
      const score = guessScore(board, risks, cell)
      if (score === 0) continue
      guesses.add(cell, score)
      second = Math.min(second, Math.max(risk, lowest))
      lowest = Math.min(lowest, risk)
    } else {
      const variance = varianceAround(board, risks, cell)
      if (variance === 0) continue
      const settles = chanceOfAll(board, risks, cell, false) + chanceOfAll(board, risks, cell, true)
      bestLead.add(cell, settles)
      stall *= 1 - settles
      leadVariance = leads > 0 ? Math.min(leadVariance, variance) : variance
      leads++
    }
  }
  const next = leads >= AMPLE_LEADS ? [] : (leads > 0 ? bestLead : guesses).cells
  return { leads, stall, leadVariance, lowest, second, bestScore: guesses.scores[0] ?? 0.5, next }
}
