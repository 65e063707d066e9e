import { checkState } from '@parlor/core/kit'
import type { MancalaOutcome } from '../../model/state'
import { game } from '../model/game'
import type { TogyzkumalakState } from '../model/state'
import { sowablePits } from '../rules/turn'

/**
 * The pits that may be sown, ascending, as indexes into `state.pits`. Empty exactly when the game is over.
 *
 * @example
 * ```ts
 * import { createGame, legalPits, sow } from '@parlor/mancala/togyzkumalak'
 *
 * legalPits(sow(createGame(), 6)) // => [10, 11, 12, 13, 14, 16, 17, 18]
 * ```
 */
export function legalPits(state: TogyzkumalakState): number[] {
  checkState(game, state)
  return sowablePits(state)
}

/**
 * Who won, by what score and why, or `null` until the game is over.
 *
 * @example
 * ```ts
 * import { createGame, outcome, sow } from '@parlor/mancala/togyzkumalak'
 *
 * const pits = [0, 0, 0, 0, 1, 24, 1, 2, 0, 0, 0, 22]
 * const game = createGame({ variant: 'bestemshe', position: { pits, turn: 0 } })
 * outcome(sow(game, 4)) // => { winner: 0, scores: [26, 22], reason: 'majority' }
 * ```
 */
export function outcome(state: TogyzkumalakState): MancalaOutcome | null {
  checkState(game, state)
  return state.outcome
}

/**
 * Whether the game has ended, by the rules or by a resignation.
 *
 * @example
 * ```ts
 * import { createGame, isOver } from '@parlor/mancala/togyzkumalak'
 *
 * isOver(createGame()) // => false
 * ```
 */
export function isOver(state: TogyzkumalakState): boolean {
  return outcome(state) !== null
}
