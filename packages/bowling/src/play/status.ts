import { checkState } from '@parlor/core/kit'
import { game } from '../model/game'
import type { BowlingOutcome, BowlingState, Turn } from '../model/state'
import { outcomeOf } from '../rules/standings'
import { turnOf } from '../rules/turn'

/**
 * Who is up: the first player in the earliest unfinished frame, unless they have withdrawn. `null` when the game is over.
 *
 * @example
 * ```ts
 * import { createGame, roll, turn } from '@parlor/bowling'
 *
 * const game = roll(createGame(), { standing: [7, 10] })
 * turn(game) // => { player: 0, frame: 0, ball: 1, pinsLeft: 2, standing: [7, 10] }
 * ```
 */
export function turn(state: BowlingState): Turn | null {
  checkState(game, state)
  return turnOf(state)
}

/**
 * Whether every player has finished the tenth or withdrawn. A correction, a late arrival or a return can reopen the game.
 *
 * @example
 * ```ts
 * import { isOver, parseSheet } from '@parlor/bowling'
 *
 * isOver(parseSheet('X X X X X X X X X XX')) // => false
 * isOver(parseSheet('X X X X X X X X X XXX')) // => true
 * ```
 */
export function isOver(state: BowlingState): boolean {
  checkState(game, state)
  return game.isOver(state)
}

/**
 * Who won, with handicap and scratch. `null` until the game is over.
 *
 * @example
 * ```ts
 * import { outcome, parseSheet } from '@parlor/bowling'
 *
 * outcome(parseSheet('XXXXXXXXXXXX')) // => { winners: [0], scratchWinners: [0], scores: [300], totals: [300] }
 * ```
 */
export function outcome(state: BowlingState): BowlingOutcome | null {
  checkState(game, state)
  return outcomeOf(state)
}
