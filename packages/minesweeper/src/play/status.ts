import { checkState } from '@parlor/core/kit'
import { game } from '../model/game'
import type { MinesweeperOutcome, MinesweeperState } from '../model/state'
import { outcomeOf } from '../rules/outcome'

/**
 * Whether the game has been won or lost.
 *
 * @example
 * ```ts
 * import { createGame, isOver, reveal } from '@parlor/minesweeper'
 *
 * isOver(reveal(createGame({ layout: ['.*.'] }), { row: 0, col: 1 })) // => true
 * ```
 */
export function isOver(state: MinesweeperState): boolean {
  checkState(game, state)
  return game.isOver(state)
}

/**
 * Whether the game was won, and how long it took; `null` until it is over.
 *
 * @example
 * ```ts
 * import { createGame, outcome, reveal } from '@parlor/minesweeper'
 *
 * const begun = reveal(createGame({ layout: ['.*.'] }), { row: 0, col: 0, at: 1000 })
 * outcome(begun) // => null
 * outcome(reveal(begun, { row: 0, col: 2, at: 3500 })) // => { won: true, elapsed: 2500 }
 * ```
 */
export function outcome(state: MinesweeperState): MinesweeperOutcome | null {
  checkState(game, state)
  return outcomeOf(state)
}
