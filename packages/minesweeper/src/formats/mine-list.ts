import { toLayout } from '../rules/grid'
import { checkSides, unreadable } from './notation'

/** How a file lists its mines, two bytes each. */
export interface MineList {
  readonly rows: number
  readonly cols: number
  /** Where the list begins in the file, for messages. */
  readonly offset: number
  /** What the first row and the first column are called. */
  readonly base: 0 | 1
  /** Whether a mine's row comes before its column. */
  readonly rowFirst?: true
}

/** The layout that a list of mines gives. Refuses a mine that is repeated or off the board. */
export function layListedMines(pairs: Uint8Array, { rows, cols, offset, base, rowFirst }: MineList): string[] {
  checkSides(rows, cols)
  const bits = new Uint8Array(rows * cols)
  for (let index = 0; index < pairs.length; index += 2) {
    const x = pairs[rowFirst ? index + 1 : index]! - base
    const y = pairs[rowFirst ? index : index + 1]! - base
    const fault = x < 0 || y < 0 || x >= cols || y >= rows ? 'off the board' : bits[y * cols + x] && 'a repeat'
    if (fault) unreadable(`The mine at byte offset ${offset + index}, x ${x} and y ${y}, is ${fault}.`)
    bits[y * cols + x] = 1
  }
  return toLayout(bits, rows, cols)
}
