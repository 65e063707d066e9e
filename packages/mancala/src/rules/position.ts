/** Oware's rules remember positions as text, so the writer stands apart from the parser, which they don't need. */

import type { Position } from '../model/state'
import { scoresOf, storeOf } from './board'

/**
 * A position on one line: player 0's pits, player 1's pits, both stores, then `S` if player 0 is to move or `N` if
 * player 1 is. The variant, its rules and Oware's history are not in it.
 *
 * @param state - A state, or a bare position.
 * @example
 * ```ts
 * import { createGame, formatPosition, sow } from '@parlor/mancala'
 *
 * formatPosition(sow(createGame({ variant: 'oware' }), 5)) // => '4-4-4-4-4-0-5-5-5-5-4-4-0-0-N'
 * ```
 */
export function formatPosition(state: Position): string {
  const { pits, turn } = state
  const store = storeOf(pits, 0)
  return [...pits.slice(0, store), ...pits.slice(store + 1, -1), ...scoresOf(pits), 'SN'[turn]].join('-')
}
