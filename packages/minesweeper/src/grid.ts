import type { Position } from './state'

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

/** The number that a safe cell shows. */
export function minesAround(layout: readonly string[], row: number, col: number): number {
  const bottom = Math.min(row + 1, layout.length - 1)
  const left = Math.max(col - 1, 0)
  const right = Math.min(col + 1, layout[0]!.length - 1)
  let count = 0
  for (let r = Math.max(row - 1, 0); r <= bottom; r++) {
    const line = layout[r]!
    for (let c = left; c <= right; c++) if (line.charCodeAt(c) === MINE_CODE) count++
  }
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
