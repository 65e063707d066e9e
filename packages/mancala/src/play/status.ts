import { checkState } from '@parlor/core/kit'
import { game } from '../model/game'
import type { MancalaOutcome, MancalaState } from '../model/state'
import { sowablePits } from '../rules/turn'

/**
 * The pits that may be sown, ascending, as indexes into `state.pits`. Empty exactly when the game is over.
 *
 * @example
 * ```ts
 * import { createGame, legalPits, sow } from '@parlor/mancala'
 *
 * legalPits(sow(createGame(), 5)) // => [7, 8, 9, 10, 11, 12]
 * ```
 */
export function legalPits(state: MancalaState): number[] {
  checkState(game, state)
  return sowablePits(state)
}

/**
 * Whether the game has ended, by the rules or by a resignation.
 *
 * @example
 * ```ts
 * import { createGame, isOver, resign } from '@parlor/mancala'
 *
 * isOver(resign(createGame(), 1)) // => true
 * ```
 */
export function isOver(state: MancalaState): boolean {
  return outcome(state) !== null
}

/**
 * Who won, by what score and why, or `null` until the game is over.
 *
 * @example
 * ```ts
 * import { createGame, outcome, sow } from '@parlor/mancala'
 *
 * const game = createGame({ position: { pits: [0, 1, 4, 2, 0, 1], turn: 0 } })
 * outcome(sow(game, 1)) // => { winner: 0, scores: [5, 3], reason: 'empty-row' }
 * ```
 */
export function outcome(state: MancalaState): MancalaOutcome | null {
  checkState(game, state)
  return state.outcome
}
