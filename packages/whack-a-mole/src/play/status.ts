import { checkState } from '@parlor/core/kit'
import { game } from '../model/game'
import type { WhackAMoleOutcome, WhackAMoleState } from '../model/state'
import { outcomeOf } from '../rules/rounds'
import { deadlineOf } from '../rules/time'

/**
 * Whether the last round has ended, or the last life is lost.
 *
 * @example
 * ```ts
 * import { createGame, isOver, tick } from '@parlor/whack-a-mole'
 *
 * isOver(tick(createGame({ seed: 1 }), 60_000)) // => true
 * ```
 */
export function isOver(state: WhackAMoleState): boolean {
  checkState(game, state)
  return game.isOver(state)
}

/**
 * The final score and what it is out of, or `null` until the game is over.
 *
 * @example
 * ```ts
 * import { createGame, outcome, tick } from '@parlor/whack-a-mole'
 *
 * outcome(tick(createGame({ seed: 1 }), 60_000))?.score // => 0
 * ```
 */
export function outcome(state: WhackAMoleState): WhackAMoleOutcome | null {
  checkState(game, state)
  return outcomeOf(state)
}

/**
 * The game time at which something next happens by itself: 0 before the start, and `null` after the end. One timer,
 * set for this, is enough to run a game.
 *
 * @example
 * ```ts
 * import { createGame, isOver, nextDeadline, tick } from '@parlor/whack-a-mole'
 *
 * let game = createGame({ seed: 1 })
 * for (let at = nextDeadline(game); at !== null; at = nextDeadline(game)) game = tick(game, at)
 * isOver(game) // => true
 * ```
 */
export function nextDeadline(state: WhackAMoleState): number | null {
  checkState(game, state)
  return deadlineOf(state)
}
