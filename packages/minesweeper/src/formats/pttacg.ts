import { describe } from '@parlor/core/internal'
import type { BoardSize } from '../model/levels'
import { LEVELS } from '../model/levels'
import { toLayout } from '../rules/grid'
import { formatBitmap, parseBitmap } from './bitmap'
import { checkSides, unreadable } from './notation'

const CELLS_A_DIGIT = 5

/** The sizes that `b=1`, `b=2` and `b=3` stand for. */
function shortSizes(): BoardSize[] {
  return [LEVELS.beginner, LEVELS.intermediate, LEVELS.expert]
}

/** The site pads the height to the width's digits, but never the width, which is therefore the shorter part if any. */
function parseSize(size: string): Omit<BoardSize, 'mines'> {
  if (/^[123]$/.test(size)) return shortSizes()[Number(size) - 1]!
  if (!/^\d{2,20}$/.test(size)) unreadable(`b must be 1, 2, 3, or a width and a height; got ${describe(size)}.`)
  // No board is 0 high, so 5100 is 5 by 100.
  const split = /^[1-9]100$/.test(size) ? 1 : size.length >> 1
  return { rows: Number(size.slice(split)), cols: Number(size.slice(0, split)) }
}

/** Reads `b` and `m` among the fields of a query, from lower-case text without spaces. No `m` means no mines. */
export function parsePttacg(text: string): string[] {
  const size = /(?:^|[?&])b=([^&#]*)/.exec(text)?.[1]
  const digits = /(?:^|[?&])m=([^&#]*)/.exec(text)?.[1]
  if (size === undefined) unreadable(`A PTTACG board must have ?b=SIZE&m=MINES; got ${describe(text)}.`)
  // A link that was pasted from a page's source, or mangled on its way, must not pass for one without mines.
  if (digits === undefined && /[^a-z]m=/.test(text))
    unreadable('The m of this PTTACG link must come straight after ? or &.')
  const { rows, cols } = parseSize(size)
  checkSides(rows, cols)
  return toLayout(digits === undefined ? [] : parseBitmap(digits, CELLS_A_DIGIT, rows, cols), rows, cols)
}

/** Writes the query that {@link parsePttacg} reads. */
export function formatPttacg(layout: readonly string[]): string {
  const [rows, cols] = [layout.length, layout[0]!.length]
  const level = shortSizes().findIndex((size) => size.rows === rows && size.cols === cols) + 1
  const padded = (side: number): string => String(side).padStart(String(Math.max(rows, cols)).length, '0')
  return `?b=${level || padded(cols) + padded(rows)}&m=${formatBitmap(layout, CELLS_A_DIGIT)}`
}
