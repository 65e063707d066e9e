import type { MancalaState } from '../model/state'
import type { Plan } from './limits'
import { Lookahead, OUT_OF_BUDGET } from './lookahead'
import { actionsOf, type SearchResult } from './result'
import { startStopwatch } from './stopwatch'
import { KalahTree } from './trees/kalah'
import { OwareTree } from './trees/oware'
import { INFINITE, QUARTERS } from './trees/tree'

interface Rating {
  readonly pit: number
  readonly value: number
  readonly isProven: boolean
  readonly replies: readonly number[]
}

/** Rates the pits at one depth, best first. Unless `wanted` is `'all'`, those behind the first get only a bound. */
function rateAll(search: Lookahead, pits: readonly number[], depth: number, wanted: 'all' | 'best'): Rating[] {
  let alpha = -INFINITE
  const ratings = pits.map((pit) => {
    const value = search.rate(pit, depth, alpha)
    if (wanted === 'best') alpha = Math.max(alpha, value)
    return { pit, value, isProven: search.isProven, replies: search.replies() }
  })
  return ratings.sort((a, b) => b.value - a.value)
}

/**
 * Iterative deepening: searches one sowing deeper at a time, and returns the results of the last depth that it could
 * finish, best first. Depth 1 examines only the root, so there is always an answer.
 *
 * @param pits - The legal pits, as offsets in the mover's row. Of equal moves, the earlier tends to stay ahead.
 */
export function deepen(
  state: MancalaState,
  pits: readonly number[],
  plan: Plan,
  wanted: 'all' | 'best',
): SearchResult[] {
  const isTimeUp = startStopwatch(plan.timeMs)
  const tree = state.variant === 'kalah' ? new KalahTree(state) : new OwareTree(state)
  const search = new Lookahead(tree, plan.nodes, isTimeUp)
  let depth = 1
  let ratings = rateAll(search, pits, depth, wanted)
  const isSettled = (): boolean => ratings.every(({ isProven }) => isProven)
  try {
    for (; depth < plan.depth && !isSettled() && !isTimeUp(); depth++) {
      search.table.reserve(search.nodes)
      const order = ratings.map(({ pit }) => pit)
      ratings = rateAll(search, order, depth + 1, wanted)
    }
  } catch (error) {
    if (error !== OUT_OF_BUDGET) throw error
  }
  return (wanted === 'all' ? ratings : ratings.slice(0, 1)).map(({ pit, value, isProven, replies }) => {
    const line = actionsOf(state, [pit, ...replies])
    const exact = wanted === 'all' ? isProven : isSettled()
    return { action: line[0]!, value: value / QUARTERS + 0, exact, depth, nodes: search.nodes, line }
  })
}
