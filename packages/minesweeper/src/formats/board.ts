import { RuleError } from '@parlor/core'
import { cleanText, describe, MAX_TEXT_LENGTH } from '@parlor/core/internal'
import { checkLimit, checkState, readChoice } from '@parlor/core/kit'
import { game } from '../model/game'
import type { LayoutOptions } from '../model/options'
import type { MinesweeperState } from '../model/state'
import { formatMbf, parseMbf } from './mbf'
import { unreadable } from './notation'
import { formatPttacg, parsePttacg } from './pttacg'
import { formatTatham, parseTatham } from './tatham'
import { parseTextGrid } from './text-grid'

/**
 * A way to write a board down. `'text'`: rows of `.` and `*`. `'mbf'`: the bytes of a Minesweeper Board Format file.
 * `'pttacg'`: the query `?b=…&m=…` that board editors put in a URL. `'tatham'`: a game ID of Simon Tatham's Mines,
 * the only one that keeps the starting cell.
 */
export type BoardFormat = 'text' | 'mbf' | 'pttacg' | 'tatham'

// Every runtime has it, but the language's own types do not.
declare const TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array): string }

function parseText(input: string): LayoutOptions {
  const text = cleanText(input)
  const compact = text.replace(/\s/g, '').toLowerCase()
  if (compact.includes('=')) return { layout: parsePttacg(compact) }
  const gameId = /(?:^|#)(\d+x.*)/.exec(compact)?.[1]
  return gameId ? parseTatham(gameId) : { layout: parseTextGrid(text) }
}

/** A file is MBF unless it reads as text, with no control characters, and not as MBF. */
function parseFile(bytes: Uint8Array): LayoutOptions {
  checkLimit(bytes.length, MAX_TEXT_LENGTH, '', 'bytes in a file')
  if (bytes.length === 0) unreadable('The file is empty; a board needs at least one cell.')
  try {
    return { layout: parseMbf(bytes) }
  } catch (notMbf) {
    const text = new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes)
    // Less than a header could be the start of either, and a truncated MBF file must not pass for a row of digits.
    if (bytes.length < 4 || /[^\P{Cc}\t\n\r]/u.test(text)) throw notMbf
    return parseText(text)
  }
}

/**
 * Reads a board in any {@link BoardFormat}, from text or from the bytes of a file, as options for `createGame`.
 *
 * @throws `invalid-notation`, naming the place, for a ragged grid, a truncated file, a mine that is repeated or off the
 * board, a masked Tatham ID, or a board with no safe cell; `too-large` past 1,000 cells a side or 2 MB.
 * @example
 * ```ts
 * import { parseBoard } from '@parlor/minesweeper'
 *
 * parseBoard('1*1\n111') // => { layout: ['.*.', '...'] }
 * parseBoard('3x2n1:2,0,u10') // => { layout: ['...', '*..'], start: { row: 0, col: 2 } }
 * ```
 */
export function parseBoard(input: string | Uint8Array): LayoutOptions {
  // The tag, unlike `instanceof`, also knows an array from another realm, such as a test runner's sandbox.
  const isFile = ArrayBuffer.isView(input) && input[Symbol.toStringTag] === 'Uint8Array'
  if (!isFile && typeof input !== 'string') unreadable(`A board must be text or a Uint8Array; got ${describe(input)}.`)
  const board = isFile ? parseFile(input) : parseText(input as string)
  if (!board.layout.some((line) => line.includes('.'))) unreadable('Every cell is a mine; a board needs a safe one.')
  return board
}

/**
 * Writes down where a game's mines are, as bytes for `'mbf'` and as text otherwise. A spoiler: keep it from the player.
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
  if (state.layout === null)
    throw new RuleError('invalid-state', 'There is no board until the first reveal lays the mines.')
  return write(state.layout, state.start) as never
}
