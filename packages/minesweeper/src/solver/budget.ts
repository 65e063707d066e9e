import { RuleError } from '@parlor/core'
import { optional, readFields, readInteger } from '@parlor/core/kit'

/** How much work a call may do. */
export interface SolverLimits {
  /**
   * The most steps of search. A step takes some tens of nanoseconds, or 16 bytes of memory. Work is counted rather than
   * timed, so the result is the same on every machine. The default is 5,000,000 for a position, 20,000,000 for a whole
   * game, and 100,000,000 for a no-guess board. If you set it, a whole game gets 100 times as much, and at least
   * 500,000,000.
   */
  readonly nodes?: number | undefined
}

/** The work that a search has left. */
export interface Budget {
  left: number
}

/** The default budget for one position. */
export const POSITION_NODES = 5_000_000

/** The `nodes` of untrusted limits, if they set it. */
export function readNodes(limits: unknown): number | undefined {
  return optional(readFields(limits, '', ['nodes']).nodes, 'nodes', (nodes, path) => readInteger(nodes, path, 1))
}

/** Takes `nodes` from the budget, and throws `too-large` if it did not have them. */
export function spend(budget: Budget, nodes: number): void {
  budget.left -= nodes
  if (budget.left < 0)
    throw new RuleError('too-large', 'This board takes more work to solve than the limit allows.', 'nodes', {
      reason: 'too-much-work',
      params: {},
    })
}

/** Memory costs a node for this many bytes, so that a position's default budget buys 80 MB. */
const BYTES_A_NODE = 16

/** This much is not worth charging for, and is more than any of the levels needs at once. */
const FREE_BYTES = 500_000

/** Pays for memory, before it is taken. */
export function spendOnMemory(budget: Budget, bytes: number): void {
  if (bytes > FREE_BYTES) spend(budget, Math.ceil((bytes - FREE_BYTES) / BYTES_A_NODE))
}

/** The work that each position of a game may take, and what is `left` for them all. */
export interface GameBudget extends Budget {
  readonly nodes: number
}

/** The default budget for a whole game. */
const GAME_NODES = 20_000_000

/** A caller who sets `nodes` affords a game this many such positions, and no fewer of the default size. */
const POSITIONS_AFFORDED = 100

/** The budget that untrusted limits give a whole game. */
export function readGameBudget(limits: unknown): GameBudget {
  const nodes = readNodes(limits)
  if (nodes === undefined) return { nodes: POSITION_NODES, left: GAME_NODES }
  return { nodes, left: POSITIONS_AFFORDED * Math.max(nodes, POSITION_NODES) }
}

/** Runs a search on one position of a game, within `position`. The game pays for it, and for reading the board. */
export function searchInGame<T>(game: GameBudget, position: Budget, cells: number, search: () => T): T {
  spend(game, 2 * cells)
  position.left = game.nodes
  const found = search()
  spend(game, game.nodes - Math.max(position.left, 0))
  return found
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
