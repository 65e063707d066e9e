import { draw, type Random } from '@parlor/core'
import type { BoardSize } from '../model/levels'
import type { FirstClick, MinesweeperState, Position } from '../model/state'
import { neighbours, toLayout } from './grid'

/** The flat indexes, ascending, of the cells that `firstClick` keeps clear. */
export function keptClear(
  r: Random,
  { rows, cols, mines }: BoardSize,
  first: Position,
  firstClick: FirstClick,
): number[] {
  if (firstClick === 'any') return []
  const around = firstClick === 'opening' ? neighbours(first, rows, cols) : []
  const room = rows * cols - mines - 1
  const clear = room < around.length ? r.sample(around, room) : around
  return [first, ...clear].map(({ row, col }) => row * cols + col).sort((a, b) => a - b)
}

/**
 * Lays the mines uniformly outside `clear`, by Floyd's sampling, as a row-major list in which 1 is a mine.
 * The board that a seed gives is fixed for good, so the order of the draws must not change.
 */
export function layMines(r: Random, { rows, cols, mines }: BoardSize, clear: readonly number[]): Uint8Array {
  const bits = new Uint8Array(rows * cols)
  const free = bits.length - clear.length
  const nthFree = (n: number): number => {
    let index = n
    for (const skipped of clear) if (skipped <= index) index++
    return index
  }
  for (let last = free - mines; last < free; last++) {
    const drawn = nthFree(r.int(0, last))
    bits[bits[drawn] ? nthFree(last) : drawn] = 1
  }
  return bits
}

/** The layout that a game whose mines are not laid gets from its first click. */
export function layFor({ cells, mines, rng, firstClick }: MinesweeperState, first: Position): string[] {
  const size = { rows: cells.length, cols: cells[0]!.length, mines }
  const [bits] = draw(rng!, (r) => layMines(r, size, keptClear(r, size, first, firstClick)))
  return toLayout(bits, size.rows, size.cols)
}
