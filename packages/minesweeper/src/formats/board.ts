import { cleanText, describe, MAX_TEXT_LENGTH } from '@parlor/core/internal'
import { checkLimit, checkState, optional, readChoice, readFields } from '@parlor/core/kit'
import { game } from '../model/game'
import type { LayoutOptions } from '../model/options'
import type { MinesweeperState } from '../model/state'
import { decode, isBytes, readEncoding } from './bytes'
import { DOT_BOARD, parseDotBoard } from './dot-board'
import { withoutFences } from './grid-lines'
import { parseLink } from './links'
import { formatMbf, isHex, isMbf, parseHexMbf, parseMbf } from './mbf'
import { checkPlayable, explained, laidLayout, unreadable } from './notation'
import { formatPttacg } from './pttacg'
import { binaryReplayOf, checkNoReplay, MINE_HEADER, STATUS_LINE } from './signatures'
import { formatTatham } from './tatham'
import { parseTextGrid } from './text-grid'

/**
 * A way to write a board down. `'text'`: rows of `.` and `*`. `'mbf'`: the bytes of a Minesweeper Board Format file.
 * `'pttacg'`: the query `?b=…&m=…` that board editors put in a URL. `'tatham'`: a game ID of Simon Tatham's Mines,
 * the only one that keeps the starting cell.
 */
export type BoardFormat = 'text' | 'mbf' | 'pttacg' | 'tatham'

/** How to read a board's bytes. */
export interface ParseBoardOptions {
  /** The encoding of a text file, as a `TextDecoder` label such as `'utf-16le'`. The default is UTF-8. */
  readonly encoding?: string | undefined
}

/** The first signature that fits decides the format, so that a refusal is in that format's terms. */
function parseText(input: string): LayoutOptions {
  const text = withoutFences(cleanText(input))
  if (DOT_BOARD.test(text)) return { layout: parseDotBoard(text) }
  checkNoReplay(text)
  if (MINE_HEADER.test(text) || STATUS_LINE.test(text)) {
    unreadable('This is a game in progress, which does not say where the mines are. parseView reads those.')
  }
  if (isHex(text)) return { layout: parseHexMbf(text) }
  return parseLink(text) ?? { layout: parseTextGrid(text) }
}

function parseFile(bytes: Uint8Array, encoding: string): LayoutOptions {
  checkLimit(bytes.length, MAX_TEXT_LENGTH, '', 'bytes in a file')
  if (bytes.length === 0) unreadable('The file is empty; a board needs at least one cell.')
  if (isMbf(bytes)) return { layout: parseMbf(bytes) }
  const text = decode(bytes, encoding)
  // Less than a header could be the start of either, and a cut MBF file must not pass for a row of digits.
  if (bytes.length >= 4 && !/[^\P{Cc}\t\n\r]/u.test(text)) return parseText(text)
  const asReplay = binaryReplayOf(bytes) ? ' If it is a replay, parseReplay reads it.' : ''
  const note = `If it is text, it is not ${encoding}: save it as UTF-8, or give its encoding.${asReplay}`
  return { layout: explained(() => parseMbf(bytes), note) }
}

/**
 * Reads a board, from text or from the bytes of a file, as options for `createGame`. It reads any {@link BoardFormat},
 * and also a grid from a spreadsheet, MBF as hexadecimal text, and the `.board` files of ms-toollib.
 *
 * @param input - Text, or the whole of a file. The content decides the format.
 * @throws `invalid-notation`, naming the place, for a ragged grid, a number that the mines contradict, a cut file, a
 * mine that is repeated or off the board, or a board with no safe cell. A replay or a game in progress is refused with
 * the name of the function that reads it. `too-large` past 1,000 cells a side or 2 MB; `invalid-options` for an
 * unknown encoding.
 * @example
 * ```ts
 * import { parseBoard } from '@parlor/minesweeper'
 *
 * parseBoard('1*1\n111') // => { layout: ['.*.', '...'] }
 * parseBoard('3x2n1:2,0,u10') // => { layout: ['...', '*..'], start: { row: 0, col: 2 } }
 * ```
 */
export function parseBoard(input: string | Uint8Array, options: ParseBoardOptions = {}): LayoutOptions {
  // As the callback of `map`, it is handed an index in second place.
  const fields = readFields(typeof options === 'number' ? {} : options, '', ['encoding'])
  const encoding = optional(fields.encoding, 'encoding', readEncoding) ?? 'utf-8'
  if (!isBytes(input) && typeof input !== 'string') {
    unreadable(`A board must be text or a Uint8Array; got ${describe(input)}.`)
  }
  const board = typeof input === 'string' ? parseText(input) : parseFile(input, encoding)
  checkPlayable(board.layout)
  return board
}

/**
 * Writes down where a game's mines are, as bytes for `'mbf'` and as text otherwise. Keep it from a player whose game is not over.
 * A Tatham ID starts at the first cell that was opened, or at a safe one if none was.
 *
 * @throws `invalid-state` before the mines are laid; `invalid-options` for an unknown format; `too-large` for MBF past
 * 255 cells a side.
 * @example
 * ```ts
 * import { createGame, formatBoard } from '@parlor/minesweeper'
 *
 * const game = createGame({ layout: ['..*', '*..'] })
 * formatBoard(game, 'pttacg') // => '?b=32&m=60'
 * Array.from(formatBoard(game, 'mbf')) // => [3, 2, 0, 2, 2, 0, 0, 1]
 * ```
 */
export function formatBoard<Format extends BoardFormat>(
  state: MinesweeperState,
  format: Format,
): Format extends 'mbf' ? ReturnType<typeof Uint8Array.of> : string {
  // The bytes are a `Uint8Array<ArrayBuffer>`, which a `Blob` needs, but TypeScript can spell that only from 5.7 on.
  checkState(game, state)
  const writers = {
    text: (lines: readonly string[]) => lines.join('\n'),
    mbf: formatMbf,
    pttacg: formatPttacg,
    tatham: formatTatham,
  }
  const write = writers[readChoice(format, 'format', Object.keys(writers) as BoardFormat[])]
  return write(laidLayout(state), state.start) as never
}
