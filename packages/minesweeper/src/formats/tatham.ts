import { describe, plural } from '@parlor/core/internal'
import type { LayoutOptions } from '../model/options'
import type { Position } from '../model/state'
import { countMines, minesAround, positionOf, toLayout } from '../rules/grid'
import { formatBitmap, parseBitmap } from './bitmap'
import { unmask } from './mask'
import { unreadable } from './notation'

const CELLS_A_DIGIT = 4

/**
 * Reads `WxHnM:x,y,mBITMAP` from lower-case text without spaces. The height of a square, the mine count, the start and
 * the letter may each be left out. After `m` the bitmap is masked, and after `u` or no letter it is not.
 */
export function parseTatham(text: string): LayoutOptions {
  if (/^[\dxna]+(?::r|#)/.test(text)) {
    unreadable('This Tatham ID is only a seed, with no mines yet. Copy the game ID after the first click.')
  }
  const match = /^(\d{1,9})(?:x(\d{1,9}))?(?:n(\d{1,9}))?a?:(?:(\d{1,9}),(\d{1,9}),)?([um]?)(.*)/.exec(text)
  if (!match) unreadable(`A Tatham game ID must look like 9x9n10:4,4,m and a bitmap; got ${describe(text)}.`)
  const [, width, height = width, mines, x, y, letter, digits] = match
  const [rows, cols] = [Number(height), Number(width)]
  const bits = parseBitmap(digits!, CELLS_A_DIGIT, rows, cols)
  const layout = toLayout(letter === 'm' ? unmask(bits) : bits, rows, cols)
  if (mines !== undefined && Number(mines) !== countMines(layout)) {
    unreadable(`The game ID says n${Number(mines)}, but its bitmap has ${plural(countMines(layout), 'mine')}.`)
  }
  if (x === undefined) return { layout }
  const start = { row: Number(y), col: Number(x) }
  if (layout[start.row]?.[start.col] !== '.') {
    unreadable(`The start, x ${start.col} and y ${start.row}, must be a safe cell on the board.`)
  }
  return { layout, start }
}

/** The first cell that opens an area, or failing that the first safe one. */
function anyStart(layout: readonly string[]): Position {
  const cols = layout[0]!.length
  for (let row = 0; row < layout.length; row++) {
    for (let col = 0; col < cols; col++) if (minesAround(layout, row, col) === 0) return { row, col }
  }
  return positionOf(layout.join('').indexOf('.'), cols)
}

/** Writes the unmasked game ID that {@link parseTatham} reads. */
export function formatTatham(layout: readonly string[], start: Position | null): string {
  const { row, col } = start ?? anyStart(layout)
  const size = `${layout[0]!.length}x${layout.length}n${countMines(layout)}`
  return `${size}:${col},${row},u${formatBitmap(layout, CELLS_A_DIGIT)}`
}
