import { checkLimit } from '@parlor/core/kit'
import { countMines, forEachMine, toLayout } from '../rules/grid'
import { checkSides, unreadable } from './notation'

const HEADER = 4

/** The length that a file's header gives it, or the length of a header if it has none. */
function mbfLength(bytes: Uint8Array): number {
  return bytes.length < HEADER ? HEADER : HEADER + 2 * (bytes[2]! * 256 + bytes[3]!)
}

/** Reads a width, a height, a big-endian 16-bit mine count, then a column and a row for each mine. */
export function parseMbf(bytes: Uint8Array): string[] {
  if (bytes.length !== mbfLength(bytes)) {
    unreadable(`The MBF file ends after byte ${bytes.length}, but its header calls for ${mbfLength(bytes)} bytes.`)
  }
  const [cols, rows] = [bytes[0]!, bytes[1]!]
  checkSides(rows, cols)
  const bits = new Uint8Array(rows * cols)
  for (let offset = HEADER; offset < bytes.length; offset += 2) {
    const [x, y] = [bytes[offset]!, bytes[offset + 1]!]
    const fault = x >= cols || y >= rows ? 'off the board' : bits[y * cols + x] ? 'a repeat' : undefined
    if (fault) unreadable(`The mine at byte offset ${offset}, x ${x} and y ${y}, is ${fault}.`)
    bits[y * cols + x] = 1
  }
  return toLayout(bits, rows, cols)
}

/** Writes what {@link parseMbf} reads, with the mines in reading order. */
export function formatMbf(layout: readonly string[]): Uint8Array {
  const [rows, cols, mines] = [layout.length, layout[0]!.length, countMines(layout)]
  checkLimit(Math.max(rows, cols), 255, '', 'cells a side in MBF')
  const bytes = [cols, rows, mines >> 8, mines & 255]
  forEachMine(layout, (row, col) => bytes.push(col, row))
  return Uint8Array.from(bytes)
}
