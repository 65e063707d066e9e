import type { SowAction } from '../model/actions'

/** A move and what a search found out about it, as plain JSON. */
export interface SearchResult {
  /** The move, ready for `step` or `dispatch`. */
  readonly action: SowAction
  /**
   * The final margin in stones, stores included, that the player to move can expect after this move: positive is a
   * win. An estimate comes in quarters of a stone.
   */
  readonly value: number
  /** Whether `value` is proven: the margin with perfect play, and no estimate. */
  readonly exact: boolean
  /** How many sowings ahead the search looked. An extra turn counts as one, and poor moves are followed less far. */
  readonly depth: number
  /** The work of the whole call, in positions examined on a usual board. It never passes the `nodes` limit. */
  readonly nodes: number
  /** The play that the search expects, beginning with `action`. If `exact`, it runs to the end of the game. */
  readonly line: readonly SowAction[]
}
