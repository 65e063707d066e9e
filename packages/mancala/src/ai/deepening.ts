import { actionsOf, type Playable, treeOf } from './games'
import { weightsFor } from './judgement/choice'
import { Judge } from './judgement/judge'
import type { Weights } from './judgement/weights'
import type { Plan } from './limits'
import { Lookahead, OUT_OF_BUDGET } from './lookahead'
import type { SearchResult } from './result'
import { INFINITE, marginOf } from './score'
import { startStopwatch } from './stopwatch'

/** What a search makes of one pit, which is an offset in the mover's row. */
export interface Rating {
  readonly pit: number
  readonly score: number
  readonly isProven: boolean
  readonly replies: readonly number[]
}

/** Every legal pit, best first. */
export interface Findings {
  readonly ratings: readonly Rating[]
  readonly depth: number
  readonly nodes: number
}

/** What a search is asked. */
export interface Question {
  /** The legal pits, as offsets in the mover's row. Of equal moves, the earlier tends to stay ahead. */
  readonly pits: readonly number[]
  /** The pits whose values are wanted even if they are not the best. The others may get only a bound. */
  readonly wanted: readonly number[]
  /** Replaces the game's own weights. */
  readonly weights?: Weights
}

/** A depth takes at least half as long as all before it, so one begun after this share of the time would not finish. */
const TOO_LATE_TO_DEEPEN = 2 / 3

const bestFirst = (a: Rating, b: Rating): number => b.score - a.score

/** Estimates are given to the quarter of a stone, since they are no better than that. */
export function resultOf(state: Playable, { depth, nodes }: Findings, rating: Rating, exact: boolean): SearchResult {
  const line = actionsOf(state, [rating.pit, ...rating.replies])
  return { action: line[0]!, value: Math.round(4 * marginOf(rating.score)) / 4 + 0, exact, depth, nodes, line }
}

/** The best move, which is exact once no other could be better. */
export function bestOf(state: Playable, findings: Findings): SearchResult {
  return resultOf(state, findings, findings.ratings[0]!, isSettled(findings.ratings))
}

function isSettled(ratings: readonly Rating[]): boolean {
  return ratings.every(({ isProven }) => isProven)
}

/**
 * Iterative deepening: searches one sowing deeper at a time, and returns what the last depth that it could finish found.
 * Depth 1 examines only the root, so there is always an answer.
 */
export function deepen(state: Playable, { pits, wanted, weights = weightsFor(state) }: Question, plan: Plan): Findings {
  const timeGone = startStopwatch(plan.timeMs, state.pits.length)
  const tree = treeOf(state)
  const search = new Lookahead(tree, new Judge(tree, weights), plan.nodes, (nodes) => timeGone(nodes) >= 1)

  /** Rates the pits in order, as far as the budget goes. */
  function rateAll(order: readonly number[], depth: number): Rating[] {
    const ratings: Rating[] = []
    let alpha = -INFINITE
    try {
      for (const pit of order) {
        const score = search.rate(pit, depth, wanted.includes(pit) ? -INFINITE : alpha)
        alpha = Math.max(alpha, score)
        ratings.push({ pit, score, isProven: search.isProven, replies: search.replies() })
      }
    } catch (error) {
      if (error !== OUT_OF_BUDGET) throw error
    }
    return ratings.sort(bestFirst)
  }

  for (let depth = 1, ratings = rateAll(pits, depth); ; depth++) {
    const findings = { ratings, depth, nodes: search.nodes }
    plan.onProgress?.(bestOf(state, findings))
    if (depth === plan.depth || isSettled(ratings) || timeGone(search.nodes) >= TOO_LATE_TO_DEEPEN) return findings
    search.table.reserve(search.nodes / 2)
    const deeper = rateAll(
      ratings.map(({ pit }) => pit),
      depth + 1,
    )
    if (deeper.length < pits.length) {
      // The former best is rated first, so the best of an unfinished depth is still the better informed choice.
      const [best] = deeper
      const isUseful = best !== undefined && wanted.length === 0
      return {
        ratings: isUseful ? [{ ...best, isProven: false }, ...ratings.filter(({ pit }) => pit !== best.pit)] : ratings,
        depth,
        nodes: search.nodes,
      }
    }
    ratings = deeper
  }
}
