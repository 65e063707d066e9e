/**
 * A Minesweeper solver: exact probabilities, hints that explain themselves, a player, game reviews, and boards that need no guess.
 * It sees only what a player sees, and its work is bounded by a count of steps, never by the clock.
 *
 * ```ts
 * import { createGame, reveal, view } from '@parlor/minesweeper'
 * import { hint } from '@parlor/minesweeper/solver'
 *
 * const game = reveal(createGame({ level: 'expert', seed: 1 }), { row: 3, col: 3 })
 * const { action, reason } = hint(view(game))
 * console.log(action, reason.text)
 * ```
 *
 * @module @parlor/minesweeper/solver
 */
export { autoplay } from './autoplay'
export type { SolverLimits } from './budget'
export type { Reason, ReasonKind, ReasonParams } from './explain'
export { type Hint, hint } from './hint'
export { generateNoGuess, type NoGuessBoard, type NoGuessOptions, type NoGuessSettings } from './no-guess'
export type { SolverView } from './position'
export { probabilities } from './probabilities'
export { type MoveKind, type Review, type ReviewedMove, review } from './review'
