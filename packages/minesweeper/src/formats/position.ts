import { RuleError } from '@parlor/core'
import { cleanText, figure, type Line, plural } from '@parlor/core/internal'
import { optional, readFields, readInteger, reject } from '@parlor/core/kit'
import type { Cell } from '../model/state'
import { checkRectangle, checkSymbols, gridLines, isFilled, packed, sheetLines } from './grid-lines'
import { checkClaim, unreadable } from './notation'
import { checkNoReplay, MINE_HEADER, STATUS_LINE } from './signatures'

/** What the text of a position may leave out. */
export interface ParseViewOptions {
  /** How many mines the board holds in all, flagged or not. It is required where the text has no count. */
  readonly mines?: number | undefined
}

/** A game in progress, as the solver takes it. */
export interface ParsedView {
  /** What each cell shows, by row and then column. */
  readonly cells: readonly (readonly Cell[])[]
  /** How many mines the board holds in all, flagged or not. */
  readonly mines: number
}

const CELL_RULE = '0 to 8 if it is open, ?, #, H, ■ or . if it is hidden, or F or ⚑ for a flag'

/** The last three are only in what `toText` makes of a lost game. */
const SYMBOLS: Readonly<Record<string, Cell>> = {
  F: 'flag',
  f: 'flag',
  '⚑': 'flag',
  '*': 'mine',
  '!': 'exploded',
  X: 'wrong-flag',
}

function noteOn(symbol: string): string {
  return symbol === '*' ? ' If this is a board with its mines, parseBoard reads it.' : ''
}

/** Where a spreadsheet writes both its zeros and its hidden cells, the blank rows and columns around them are neither. */
function withoutMargin(sheet: readonly Line[]): readonly Line[] {
  const uses = (symbols: RegExp): boolean => sheet.some(({ text }) => symbols.test(text))
  if (!(uses(/[?#H■]/i) ? uses(/[0.]/) : uses(/0/) && uses(/\./))) return sheet
  const filled = sheet.filter(isFilled)
  const left = Math.min(...filled.map(({ text }) => text.search(/\S/)))
  const right = Math.max(...filled.map(({ text }) => text.trimEnd().length))
  return filled.map(({ number, text }) => ({ number, text: text.slice(left, right) }))
}

/** The rows of the text, each with a symbol a cell. */
function rowsOf(text: string, isLost: boolean): Line[] {
  const lines = gridLines(text)
  const sheet = sheetLines(lines)
  checkSymbols(sheet ?? lines, isLost ? /[^0-8.#?F*!X \t]/u : /[^0-8.#?H■F⚑ \t]/iu, CELL_RULE, noteOn)
  const blank = sheet && withoutMargin(sheet).find((line) => line.text.includes(' '))
  if (blank) unreadable(`Line ${blank.number} has a blank cell, which could be open or hidden. Write 0 or ? in it.`)
  const rows = packed(sheet ?? lines)
  checkRectangle(rows)
  return rows
}

function cellsOf(rows: readonly Line[], isDotOpen: boolean): Cell[][] {
  const cellOf = (symbol: string): Cell => {
    if (symbol === '.') return isDotOpen ? 0 : 'hidden'
    return symbol >= '0' && symbol <= '8' ? Number(symbol) : (SYMBOLS[symbol] ?? 'hidden')
  }
  return rows.map(({ text }) => Array.from(text, cellOf))
}

/** The cells, and the mine count if the text has one. A header or a status line is blanked, to keep line numbers. */
function readText(text: string): [cells: Cell[][], mines: number | undefined] {
  const status = STATUS_LINE.exec(text)
  if (status) {
    const cells = cellsOf(rowsOf(text.replace(STATUS_LINE, ''), /^\s*lost/i.test(status[0])), true)
    const flags = cells.flat().filter((cell) => cell === 'flag' || cell === 'wrong-flag').length
    return [cells, Number(status[1]) + flags]
  }
  const header = MINE_HEADER.exec(text)
  const rows = rowsOf(header ? text.replace(/\S+/, '') : text, false)
  const cells = cellsOf(
    rows,
    rows.some((row) => /[?#H■]/i.test(row.text)),
  )
  if (!header) return [cells, undefined]
  checkClaim(Number(header[2]), cells.length, 'row')
  checkClaim(Number(header[1]), cells[0]!.length, 'column')
  return [cells, Number(header[3])]
}

/**
 * Reads a game in progress for the solver: a JSMinesweeper `.mine` file, what `toText` writes, or a grid as people post
 * it. A digit is an open cell; `?`, `#`, `H` or `■` a hidden one; `F` or `⚑` a flag. `.` is hidden, or 0 if another
 * symbol is in use for hidden. Whether the numbers fit together is for the solver to say.
 *
 * @throws `invalid-notation`, naming the place, for an unknown symbol, a ragged grid or a header that disagrees with
 * it; `invalid-options` if `mines` is needed and missing, or differs from the text's own count; `too-large` past 1,000
 * cells a side or 2 MB.
 * @example
 * ```ts
 * import { parseView } from '@parlor/minesweeper'
 *
 * parseView('. 1 F #', { mines: 1 }) // => { cells: [[0, 1, 'flag', 'hidden']], mines: 1 }
 * parseView('3x1x1\n1HH') // => { cells: [[1, 'hidden', 'hidden']], mines: 1 }
 * ```
 */
export function parseView(text: string, options: ParseViewOptions = {}): ParsedView {
  const given = optional(readFields(options, '', ['mines']).mines, 'mines', (value, path) =>
    readInteger(value, path, 0),
  )
  // A chat may follow ⚑ or ■ with a selector for its look.
  const clean = cleanText(text).replace(/[\ufe0e\ufe0f]/g, '')
  checkNoReplay(clean)
  const [cells, counted] = readText(clean)
  const room = cells.length * cells[0]!.length
  if (counted === undefined) {
    if (given === undefined)
      throw new RuleError(
        'invalid-options',
        'The text does not say how many mines there are, so mines must be given.',
        'mines',
      )
    return { cells, mines: readInteger(given, 'mines', 0, room) }
  }
  if (counted < 0 || counted > room)
    unreadable(`The text counts ${plural(counted, 'mine')} on a board of ${plural(room, 'cell')}.`)
  if (given !== undefined && given !== counted)
    reject(given, 'mines', `the ${figure(counted)} that the text gives, or left out`)
  return { cells, mines: counted }
}
