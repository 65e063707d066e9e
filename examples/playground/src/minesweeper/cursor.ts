import type { BoardSize, Position } from '@parlor/minesweeper'

const STEPS: Readonly<Record<string, readonly [down: number, right: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
}

/** Where a key takes the cursor, or `null` if it is not a key that moves. */
export function moveCursor(
  { row, col }: Position,
  key: string,
  { rows, cols }: Pick<BoardSize, 'rows' | 'cols'>,
): Position | null {
  const step = STEPS[key]
  if (!step) return null
  return { row: Math.max(0, Math.min(rows - 1, row + step[0])), col: Math.max(0, Math.min(cols - 1, col + step[1])) }
}
