import { RuleError } from '@parlor/core'
import { readFields, readInteger } from '@parlor/core/kit'

/** How much work a call may do. */
export interface SolverLimits {
  /**
   * The most steps of search, each of which takes some tens of nanoseconds. Work is counted rather than timed, so the
   * answer is the same on every machine. The default is 5,000,000 for a position, and 100,000,000 for a no-guess board.
   */
  readonly nodes?: number | undefined
}

/** The work that a search has left. */
export interface Budget {
  left: number
}

/** The default budget for one position. */
export const POSITION_NODES = 5_000_000

/** The `nodes` of untrusted limits. */
export function readNodes(limits: unknown, fallback: number): number {
  const { nodes = fallback } = readFields(limits, '', ['nodes'])
  return readInteger(nodes, 'nodes', 1)
}

/** Takes `nodes` from the budget, and throws `too-large` if it did not have them. */
export function spend(budget: Budget, nodes: number): void {
  budget.left -= nodes
  if (budget.left < 0)
    throw new RuleError('too-large', 'This board takes more work to solve than the limit allows.', 'nodes')
}

/** What `search` returns, or `undefined` if it proves too large. */
export function ifAffordable<T>(search: () => T): T | undefined {
  try {
    return search()
  } catch (error) {
    if (error instanceof RuleError && error.code === 'too-large') return undefined
    throw error
  }
}

/** Like {@link ifAffordable}, but `search` may spend only half of what is left, so that another can follow it. */
export function ifCheap<T>(budget: Budget, search: () => T): T | undefined {
  const reserve = Math.floor(budget.left / 2)
  budget.left -= reserve
  const found = ifAffordable(search)
  budget.left = Math.max(budget.left, 0) + reserve
  return found
}
