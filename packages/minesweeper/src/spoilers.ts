import { checkState } from '@parlor/core/kit'
import { game } from './model/game'
import type { MinesweeperState } from './model/state'
import { isMine, minesAround } from './rules/grid'

/** The measures by which players compare boards. */
export interface BoardStats {
  /** 3BV, the fewest reveals that clear the board: one for each opening, and one for each cell of an island. */
  readonly bbbv: number
  /** Groups of zeros that touch, also by a corner. One click opens each, with the numbers around it. */
  readonly openings: number
  /** Groups of numbers that touch each other, also by a corner, and touch no zero. */
  readonly islands: number
}

const DONE = 0
const ZERO = 1
const NUMBER = 2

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
  const lines = state.layout
  if (lines === null) return null
  // A border of finished cells saves every bounds check.
  const width = lines[0]!.length + 2
  const kinds = new Uint8Array(width * (lines.length + 2))
  const steps = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1]
  lines.forEach((line, row) => {
    for (let col = 0; col < line.length; col++) {
      if (!isMine(lines, row, col)) kinds[(row + 1) * width + col + 1] = minesAround(lines, row, col) ? NUMBER : ZERO
    }
  })

  /** Takes each group of `kind` off the board, with all that touches it, and returns how many there were. */
  function takeGroups(kind: number): number {
    let groups = 0
    for (let first = kinds.indexOf(kind); first >= 0; first = kinds.indexOf(kind, first)) {
      groups++
      kinds[first] = DONE
      for (const stack = [first]; stack.length > 0; ) {
        const cell = stack.pop()!
        for (const step of steps) {
          if (kinds[cell + step] === kind) stack.push(cell + step)
          kinds[cell + step] = DONE
        }
      }
    }
    return groups
  }

  const openings = takeGroups(ZERO)
  const islandCells = kinds.reduce((sum, kind) => sum + Number(kind === NUMBER), 0)
  return { bbbv: openings + islandCells, openings, islands: takeGroups(NUMBER) }
}
