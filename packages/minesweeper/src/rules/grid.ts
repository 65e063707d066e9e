import type { Position } from '../model/state'

/** The character code of `*`. */
export const MINE_CODE = 42

/** The character code of `.`. */
export const SAFE_CODE = 46

/** The position of a flat index. */
export function positionOf(index: number, cols: number): Position {
  return { row: Math.floor(index / cols), col: index % cols }
}

/** The up to eight cells that touch one, in reading order. */
export function neighbours({ row, col }: Position, rows: number, cols: number): Position[] {
  const found: Position[] = []
  for (let r = Math.max(row - 1, 0); r <= row + 1 && r < rows; r++) {
    for (let c = Math.max(col - 1, 0); c <= col + 1 && c < cols; c++) {
      if (r !== row || c !== col) found.push({ row: r, col: c })
    }
  }
  return found
}

/** Whether a cell on the board holds a mine. */
export function isMine(layout: readonly string[], row: number, col: number): boolean {
  return layout[row]!.charCodeAt(col) === MINE_CODE
}

/** The mines of one row that are in a column or next to it. */
function minesAcross(line: string, col: number): number {
  let count = line.charCodeAt(col) === MINE_CODE ? 1 : 0
  if (col > 0 && line.charCodeAt(col - 1) === MINE_CODE) count++
  if (col + 1 < line.length && line.charCodeAt(col + 1) === MINE_CODE) count++
  return count
}

/** The number that a safe cell shows. */
export function minesAround(layout: readonly string[], row: number, col: number): number {
  let count = minesAcross(layout[row]!, col)
  if (row > 0) count += minesAcross(layout[row - 1]!, col)
  if (row + 1 < layout.length) count += minesAcross(layout[row + 1]!, col)
  return count
}

/** Visits the mines in reading order. */
export function forEachMine(layout: readonly string[], visit: (row: number, col: number) => void): void {
  layout.forEach((line, row) => {
    for (let col = line.indexOf('*'); col >= 0; col = line.indexOf('*', col + 1)) visit(row, col)
  })
}

/** How many mines a layout holds. */
export function countMines(layout: readonly string[]): number {
  let mines = 0
  forEachMine(layout, () => mines++)
  return mines
}

/** The layout of a row-major list in which 1 is a mine. */
export function toLayout(bits: ArrayLike<number>, rows: number, cols: number): string[] {
  const codes = Array<number>(cols)
  return Array.from({ length: rows }, (_, row) => {
    for (let col = 0; col < cols; col++) codes[col] = bits[row * cols + col] ? MINE_CODE : SAFE_CODE
    return String.fromCharCode(...codes)
  })
}
