import { AlphaBeta } from './alpha-beta'
import { Budget, OUT_OF_BUDGET } from './budget'
import { weightsFor } from './evaluation/choice'
import { Evaluator } from './evaluation/evaluator'
import { lookUpFor } from './evaluation/look-up'
import { captureRuleOf } from './evaluation/threats'
import type { Weights } from './evaluation/weights'
import { actionsOf, type Playable, treeOf } from './games'
import type { Plan } from './limits'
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

const NODES_PER_CLOCK_CHECK = 256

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
 * Depth 1 examines only the root and is never cut short, so there is always an answer, and a win at once is seen.
 *
 * @param budget - Left with the work that was really done, which can be a little more than `plan.nodes`.
 */
export function deepen(
  state: Playable,
  { pits, wanted, weights = weightsFor(state) }: Question,
  plan: Plan,
  budget: Budget = new Budget(),
): Findings {
  const timeGone = startStopwatch(plan.timeMs)
  const tree = treeOf(state, budget)
  const search = new AlphaBeta(tree, new Evaluator(tree, lookUpFor(weights, captureRuleOf(state), tree.width)), budget)
  const spent = (): number => Math.min(budget.nodes, plan.nodes)

  /** Rates the pits in order, as far as the budget goes. */
  function rateAll(order: readonly number[], depth: number): Rating[] {
    const ratings: Rating[] = []
    let alpha = -INFINITE
    try {
      for (const pit of order) {
        const isWanted = wanted.includes(pit)
        const score = search.rate(pit, depth, isWanted ? -INFINITE : alpha, !isWanted && !isSettled(ratings))
        alpha = Math.max(alpha, score)
        ratings.push({ pit, score, isProven: search.isProven, replies: search.replies() })
      }
    } catch (error) {
      if (error !== OUT_OF_BUDGET) throw error
    }
    return ratings.sort(bestFirst)
  }

  budget.spend()
  let ratings = rateAll(pits, 1)
  budget.enforce(plan.nodes, NODES_PER_CLOCK_CHECK, () => {
    if (timeGone(budget.nodes) >= 1) throw OUT_OF_BUDGET
  })
  for (let depth = 1; ; depth++) {
    const findings = { ratings, depth, nodes: spent() }
    plan.onProgress?.(bestOf(state, findings))
    if (depth === plan.depth || isSettled(ratings) || timeGone(budget.nodes) >= TOO_LATE_TO_DEEPEN) return findings
    search.table.reserve(budget.nodes / 2)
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
        nodes: spent(),
      }
    }
    ratings = deeper
  }
}
