import { checkState } from '@parlor/core/kit'
import { game } from './model/game'
import type { MinesweeperState } from './model/state'
import { Units } from './rules/units'

/** The measures by which players compare boards. */
export interface BoardStats {
  /** 3BV, the fewest reveals that clear the board: one for each opening, and one for each cell of an island. */
  readonly bbbv: number
  /** Groups of zeros that touch, also by a corner. One click opens each, with the numbers around it. */
  readonly openings: number
  /** Groups of numbers that touch each other, also by a corner, and touch no zero. */
  readonly islands: number
}

/**
 * Where the mines are, as rows of `.` and `*`; `null` before they are laid. A spoiler: keep it from the player.
 *
 * @example
 * ```ts
 * import { createGame, layout, reveal } from '@parlor/minesweeper'
 *
 * const game = createGame({ rows: 1, cols: 3, mines: 1, seed: 1 })
 * layout(game) // => null
 * layout(reveal(game, { row: 0, col: 0 })) // => ['..*']
 * ```
 */
export function layout(state: MinesweeperState): string[] | null {
  checkState(game, state)
  return state.layout && [...state.layout]
}

/**
 * The board's 3BV, openings and islands; `null` before the mines are laid. A spoiler: keep it from the player.
 *
 * @example
 * ```ts
 * import { boardStats, createGame } from '@parlor/minesweeper'
 *
 * boardStats(createGame({ layout: ['..*.', '....'] })) // => { bbbv: 4, openings: 1, islands: 1 }
 * ```
 */
export function boardStats(state: MinesweeperState): BoardStats | null {
  checkState(game, state)
  if (state.layout === null) return null
  const units = new Units(state.layout)
  return { bbbv: units.count, openings: units.openings, islands: units.countIslands() }
}
