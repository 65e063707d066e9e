import { describe } from '@parlor/core/internal'
import type { BoardSize } from '../model/levels'
import { LEVELS } from '../model/levels'
import { formatBitmap, parseBitmap } from './bitmap'
import { unreadable } from './notation'

const CELLS_A_DIGIT = 5

/** The sizes that `b=1`, `b=2` and `b=3` stand for. */
function shortSizes(): BoardSize[] {
  return [LEVELS.beginner, LEVELS.intermediate, LEVELS.expert]
}

/** Reads `?b=…&m=…`, alone or at the end of a URL, from lower-case text without spaces. */
export function parsePttacg(text: string): string[] {
  const match = /(?:^|[?&])b=(\w*)&m=([^&#]*)/.exec(text)
  if (!match) unreadable(`A PTTACG board must have ?b=SIZE&m=MINES; got ${describe(text)}.`)
  const [size, digits] = [match[1]!, match[2]!]
  if (!/^[123]$/.test(size) && (!/^\d+$/.test(size) || size.length % 2 === 1)) {
    unreadable(`b must be 1, 2, 3, or a width and a height with as many digits each; got ${describe(size)}.`)
  }
  const half = size.length / 2
  const { rows, cols } =
    size.length === 1
      ? shortSizes()[Number(size) - 1]!
      : { rows: Number(size.slice(half)), cols: Number(size.slice(0, half)) }
  return parseBitmap(digits, CELLS_A_DIGIT, rows, cols)
}

/** Writes the query that {@link parsePttacg} reads. */
export function formatPttacg(layout: readonly string[]): string {
  const [rows, cols] = [layout.length, layout[0]!.length]
  const level = shortSizes().findIndex((size) => size.rows === rows && size.cols === cols) + 1
  const padded = (side: number): string => String(side).padStart(String(Math.max(rows, cols)).length, '0')
  return `?b=${level || padded(cols) + padded(rows)}&m=${formatBitmap(layout, CELLS_A_DIGIT)}`
}
