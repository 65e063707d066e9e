import type { Cell, MinesweeperState } from './model/state'
import { view } from './view'

const SYMBOLS: Readonly<Partial<Record<Cell, string>>> = {
  0: '.',
  hidden: '#',
  flag: 'F',
  question: '?',
  mine: '*',
  exploded: '!',
  'wrong-flag': 'X',
}

/**
 * The view, for a terminal: `#` is hidden, `F` a flag, `?` a question mark and `.` a 0. After a loss, `!` is the mine
 * that went off, `*` another and `X` a wrong flag. `parseView` reads it back. The look may change between
 * releases, so do not store it.
 *
 * @example
 * ```ts
 * import { createGame, toText } from '@parlor/minesweeper'
 *
 * console.log(toText(createGame({ layout: ['..*.', '....'], start: { row: 0, col: 0 } })))
 * // . 1 # #
 * // . 1 # #
 * // Playing. Mines left: 1. Time: 0 s.
 * ```
 */
export function toText(state: MinesweeperState): string {
  const { status, minesLeft, elapsed, cells } = view(state)
  const board = cells.map((line) => line.map((cell) => SYMBOLS[cell] ?? cell).join(' '))
  const title = status.charAt(0).toUpperCase() + status.slice(1)
  return [...board, `${title}. Mines left: ${minesLeft}. Time: ${Math.floor(elapsed / 1000)} s.`].join('\n')
}
