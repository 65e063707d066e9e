import { columnLabel } from './model/labels'
import type { Cell, MinesweeperState } from './model/state'
import { asView, type MinesweeperView } from './view'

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
 * The board for a terminal, labelled as {@link parseActions} reads it. `#` is hidden, `F` a flag, `?` a question mark and `.` a 0. After a loss, `!` is the mine
 * that went off, `*` another and `X` a wrong flag. `parseView` reads it back. The look may change between
 * releases, so do not store it.
 *
 * @example
 * ```ts
 * import { createGame, toText } from '@parlor/minesweeper'
 *
 * console.log(toText(createGame({ layout: ['..*.', '....'], start: { row: 0, col: 0 } })))
 * //    A B C D
 * // 1  . 1 # #
 * // 2  . 1 # #
 * // Playing. Mines left: 1. Time: 0 s.
 * ```
 */
export function toText(stateOrView: MinesweeperState | MinesweeperView): string {
  const { status, minesLeft, elapsed, cells } = asView(stateOrView)
  const columns = cells[0]!.map((_, col) => columnLabel(col))
  const margin = String(cells.length).length
  const line = (label: string, symbols: readonly string[]): string =>
    `${label.padStart(margin)}  ${symbols.map((symbol, col) => symbol.padStart(columns[col]!.length)).join(' ')}`
  const board = cells.map((row, index) =>
    line(
      String(index + 1),
      row.map((cell) => SYMBOLS[cell] ?? String(cell)),
    ),
  )
  const title = status.charAt(0).toUpperCase() + status.slice(1)
  return [
    line('', columns),
    ...board,
    `${title}. Mines left: ${minesLeft}. Time: ${Math.floor(elapsed / 1000)} s.`,
  ].join('\n')
}
