import { RuleError } from '@parlor/core'
import { cleanText, figure, type Line, plural } from '@parlor/core/internal'
import { optional, readFields, readInteger, reject } from '@parlor/core/kit'
import type { Cell } from '../model/state'
import { checkRectangle, checkSymbols, gridLines, isFilled, packed, sheetLines, withoutFences } from './grid-lines'
import { withoutLabels } from './labelled-grid'
import { checkClaim, checkSides, unreadable } from './notation'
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

const CELL_RULE = '0 to 8 if it is open, ?, #, H, x, ■ or . if it is hidden, or F, M or ⚑ for a flag'

const HIDDEN = /[?#Hx■]/i
const FLAG = /[FM⚑]/i

/** What only `toText` of a lost game has. */
const LOST: Readonly<Record<string, Cell>> = { '*': 'mine', '!': 'exploded', X: 'wrong-flag' }

/** For each kind of text, what is neither a cell nor white space. */
const STRAY = { grid: /[^0-8.#?Hx■FM⚑ \t]/iu, playing: /[^0-8.#?H■F⚑ \t]/iu, lost: /[^0-8.#?F*!X \t]/u }

function noteOn(symbol: string): string {
  return symbol === '*' ? ' If this is a board with its mines, parseBoard reads it.' : ''
}

/** Whether the lines have a symbol for a 0 and another for a hidden cell, so that a blank stands for neither. */
function writesEveryCell(lines: readonly Line[]): boolean {
  const uses = (symbols: RegExp): boolean => lines.some(({ text }) => symbols.test(text))
  return uses(HIDDEN) ? uses(/[0.]/) : uses(/0/) && uses(/\./)
}

/** A spreadsheet's cells without the blank rows and columns around them. */
function withoutMargin(sheet: readonly Line[]): readonly Line[] {
  const filled = sheet.filter(isFilled)
  const left = Math.min(...filled.map(({ text }) => text.search(/\S/)))
  const right = Math.max(...filled.map(({ text }) => text.trimEnd().length))
  return filled.map(({ number, text }) => ({ number, text: text.slice(left, right) }))
}

/**
 * The first line with a space that could be a cell, so that dropping it would move others. Spaces are only layout if all
 * rows are indented and spaced alike. Even then a blank column or row could be zeros, if only numbers lie beside it.
 */
function lineWithBlankCell(lines: readonly Line[]): Line | undefined {
  const filled = lines.filter(isFilled)
  const indent = filled[0]!.text.search(/\S/)
  const gap = /\S(\s*)\S/.exec(filled[0]!.text)?.[1]?.length
  const isUneven = ({ text }: Line): boolean =>
    text.search(/\S/) !== indent ||
    Array.from(text.trim().matchAll(/\S(\s*)(?=\S)/g)).some((cell) => cell[1]!.length !== gap)
  const isNumbers = (line: Line | undefined): boolean => !line || /^[1-8\s]*$/.test(line.text)
  const isBlankRow = (line: Line, at: number): boolean =>
    !isFilled(line) &&
    line.number < filled.at(-1)!.number &&
    line.text.length >= filled[0]!.text.trimEnd().length &&
    isNumbers(lines[at - 1]) &&
    isNumbers(lines[at + 1])
  if (filled.every(({ text }) => /^ +[1-8]/.test(text))) return filled[0]
  return filled.find(isUneven) ?? lines.find(isBlankRow)
}

/** The rows of the text, each with a symbol a cell. */
function rowsOf(text: string, kind: keyof typeof STRAY): Line[] {
  const lines = gridLines(text)
  const sheet = sheetLines(lines)
  checkSymbols(sheet ?? lines, STRAY[kind], CELL_RULE, noteOn)
  const rows = packed(sheet ?? lines)
  checkSides(rows.length, Math.max(1, ...rows.map((row) => row.text.length)))
  const isExplicit = kind !== 'grid' || writesEveryCell(rows)
  const blank = sheet
    ? (isExplicit && rows.length > 0 ? withoutMargin(sheet) : sheet).find((line) => line.text.includes(' '))
    : !isExplicit && lineWithBlankCell(lines)
  if (blank) {
    const fault = sheet ? 'a blank cell, which could be open or hidden' : 'a space that could be a cell'
    unreadable(`Line ${blank.number} has ${fault}. Write 0 or ? in its place, or take it out.`)
  }
  checkRectangle(rows)
  return rows
}

function cellsOf(rows: readonly Line[], isDotOpen: boolean, isLost = false): Cell[][] {
  const cellOf = (symbol: string): Cell => {
    if (symbol === '.') return isDotOpen ? 0 : 'hidden'
    if (symbol >= '0' && symbol <= '8') return Number(symbol)
    return FLAG.test(symbol) ? 'flag' : (isLost && LOST[symbol]) || 'hidden'
  }
  return rows.map(({ text }) => Array.from(text, cellOf))
}

/** The header of a `.mine` file. `1x2x1` is a row instead, above rows as long that also write `x` for a hidden cell. */
function headerOf(text: string): RegExpExecArray | null {
  const [first, second] = text.trim().split(/\s+/, 2) as [string, string?]
  const isRow = /^[0-3]/.test(first) && first.length === second?.length && /x/i.test(text.replace(first, ''))
  return isRow ? null : MINE_HEADER.exec(text)
}

/** The cells, and the mine count if the text has one. A header or a status line is blanked, to keep line numbers. */
function readText(text: string): [cells: Cell[][], mines: number | undefined] {
  const status = STATUS_LINE.exec(text)
  if (status) {
    const isLost = /^\s*lost/i.test(status[0])
    const cells = cellsOf(rowsOf(text.replace(STATUS_LINE, ''), isLost ? 'lost' : 'playing'), true, isLost)
    const flags = cells.flat().filter((cell) => cell === 'flag' || cell === 'wrong-flag').length
    return [cells, Number(status[1]) + flags]
  }
  const header = headerOf(text)
  const rows = rowsOf(header ? text.replace(/\S+/, '') : text, 'grid')
  const cells = cellsOf(
    rows,
    rows.some((row) => HIDDEN.test(row.text)),
  )
  if (!header) return [cells, undefined]
  checkClaim(Number(header[2]), cells.length, 'row')
  checkClaim(Number(header[1]), cells[0]!.length, 'column')
  return [cells, Number(header[3])]
}

/**
 * Reads a game in progress for the solver: a JSMinesweeper `.mine` file, what `toText` writes, or a grid as people post
 * it. A digit is an open cell; `?`, `#`, `H`, `x` or `■` a hidden one; `F`, `M` or `⚑` a flag. `.` is hidden, or 0 if
 * another symbol is in use for hidden. Whether the numbers fit together is for the solver to say.
 *
 * @param text - The position, with a line for each row.
 * @throws `invalid-notation`, naming the place, for an unknown symbol, a space that could be a cell, a ragged grid or
 * a header that disagrees with it; `invalid-options` if `mines` is needed and missing, or differs from the text's own count; `too-large` past 1,000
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
  const clean = withoutFences(cleanText(text)).replace(/[\ufe0e\ufe0f]/g, '')
  checkNoReplay(clean)
  const [cells, counted] = readText(withoutLabels(clean))
  const room = cells.length * cells[0]!.length
  if (counted === undefined) {
    if (given === undefined)
      throw new RuleError(
        'invalid-options',
        'The text does not say how many mines there are, so mines must be given.',
        'mines',
        { reason: 'no-mine-count', params: {} },
      )
    return { cells, mines: readInteger(given, 'mines', 0, room) }
  }
  if (counted < 0 || counted > room)
    unreadable(`The text counts ${plural(counted, 'mine')} on a board of ${plural(room, 'cell')}.`)
  if (given !== undefined && given !== counted)
    reject(given, 'mines', `the ${figure(counted)} that the text gives, or left out`, {
      reason: 'other-mine-count',
      params: { counted },
    })
  return { cells, mines: counted }
}
