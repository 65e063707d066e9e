import { figure } from '@parlor/core/internal'
import { checkLimit } from '@parlor/core/kit'
import { countMines, forEachMine } from '../rules/grid'
import { layListedMines } from './mine-list'
import { explained, unreadable } from './notation'

const HEADER = 4

/** The length that a file's header gives it, or the length of a header if it has none. */
function mbfLength(bytes: Uint8Array): number {
  return bytes.length < HEADER ? HEADER : HEADER + 2 * (bytes[2]! * 256 + bytes[3]!)
}

/** MBF has no mark of its own. Its signature is that it is as long as it says, and lists distinct cells of its board. */
export function isMbf(bytes: Uint8Array): boolean {
  if (bytes.length !== mbfLength(bytes)) return false
  const cells = new Set<number>()
  for (let offset = HEADER; offset < bytes.length; offset += 2) {
    if (bytes[offset]! < bytes[0]! && bytes[offset + 1]! < bytes[1]!)
      cells.add(bytes[offset]! * 256 + bytes[offset + 1]!)
  }
  return HEADER + 2 * cells.size === bytes.length
}

/** Reads a width, a height, a big-endian 16-bit mine count, then a column and a row for each mine. */
export function parseMbf(bytes: Uint8Array): string[] {
  if (bytes.length !== mbfLength(bytes)) {
    const [found, wanted] = [figure(bytes.length), figure(mbfLength(bytes))]
    unreadable(`The MBF file ends after byte ${found}, but its header calls for ${wanted} bytes.`)
  }
  return layListedMines(bytes.subarray(HEADER), { rows: bytes[1]!, cols: bytes[0]!, offset: HEADER, base: 0 })
}

/** Whether text has only hexadecimal digits, and not only zeros: a grid without a mine shows nothing else. */
export function isHex(text: string): boolean {
  return !/[^\da-f\s]/i.test(text) && /[^0\s]/.test(text)
}

/** Reads the bytes of an MBF file, written in hexadecimal. */
export function parseHexMbf(text: string): string[] {
  const words = text.trim().split(/\s+/)
  // Some matrices of 0 and 1 would pass for an empty board of 16 or 17 a side.
  const isMatrix = !/[^01\s]/.test(text) && words.length > 1 && !/\S \S/.test(text)
  if (isMatrix || words.some((word) => word.length % 2 === 1)) {
    unreadable('The text has only digits, and they are not the bytes of an MBF file. In a grid, write each mine as *.')
  }
  const bytes = Uint8Array.from(words.join('').match(/../g)!, (pair) => Number.parseInt(pair, 16))
  return explained(() => parseMbf(bytes), 'Text of only digits is read as MBF; in a grid, write each mine as *.')
}

/** Writes what {@link parseMbf} reads, with the mines in reading order. */
export function formatMbf(layout: readonly string[]): Uint8Array {
  const [rows, cols, mines] = [layout.length, layout[0]!.length, countMines(layout)]
  checkLimit(Math.max(rows, cols), 255, '', 'cells a side in MBF')
  const bytes = [cols, rows, mines >> 8, mines & 255]
  forEachMine(layout, (row, col) => bytes.push(col, row))
  return Uint8Array.from(bytes)
}
