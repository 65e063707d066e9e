/** What a board and a position have in common as text: a line a row, and a symbol a cell. */
import { describe, type Line, plural, readCells } from '@parlor/core/internal'
import { checkLimit } from '@parlor/core/kit'
import { MAX_SIDE } from '../model/limits'
import { checkSides, unreadable } from './notation'

/** Whether a line has more than white space. */
export function isFilled({ text }: Line): boolean {
  return text.trim() !== ''
}

/** Chats and forums keep a grid's columns straight only in a code block. Its fences are blanked, to keep line numbers. */
export function withoutFences(text: string): string {
  return text.replace(/^ *```[a-z]* *$/gim, '')
}

/** A grid pasted into one column of a spreadsheet is saved with a separator for each empty column beside it. */
function withoutEmptyColumns(lines: Line[]): Line[] {
  const isOneColumn = lines.every(({ text }) => /^(?:"[^",;]*"|[^",;]*)[,;]+$/.test(text))
  if (!isOneColumn) return lines
  const rows = lines.map(({ number, text }) => ({ number, text: text.replace(/[",;]/g, '') }))
  return rows.some(({ text }) => text.trim().length > 1) ? rows.filter(({ text }) => text) : lines
}

/** The lines of clean text that are not empty. One of only spaces or tabs may be a row of cells. */
export function gridLines(text: string): Line[] {
  const lines: Line[] = []
  text.split('\n').forEach((line, index) => void (line && lines.push({ number: index + 1, text: line })))
  const filled = lines.filter(isFilled).length
  if (filled === 0) unreadable('The text is blank; a board needs at least one cell.')
  checkLimit(filled, MAX_SIDE, '', 'rows')
  return withoutEmptyColumns(lines)
}

/** A spreadsheet's rows with a symbol a cell, and a space for a blank one; `undefined` if the lines are no such thing. */
export function sheetLines(lines: readonly Line[]): Line[] | undefined {
  const filled = lines.filter(isFilled)
  const having = (symbol: string): number => filled.filter(({ text }) => text.includes(symbol)).length
  // A tab may also be mere white space, so it makes a sheet only if all the lines fit one.
  const separator = [',', ';'].find((symbol) => having(symbol) >= filled.length / 2) ?? '\t'
  if (separator === '\t' && having(separator) < filled.length) return undefined
  const rows: Line[] = []
  for (const line of lines) {
    if (!isFilled(line) && !line.text.includes(separator)) continue
    const cells = readCells(line.text, separator)
    const long = cells.findIndex((cell) => cell.length > 1)
    if (long >= 0 && separator === '\t') return undefined
    if (long >= 0) unreadable(`Line ${line.number}, cell ${long + 1} must be one symbol; got ${describe(cells[long])}.`)
    rows.push({ number: line.number, text: cells.map((cell) => cell || ' ').join('') })
  }
  return rows
}

/** The lines that are not blank, without their spaces and tabs. */
export function packed(lines: readonly Line[]): Line[] {
  return lines.filter(isFilled).map(({ number, text }) => ({ number, text: text.replace(/[ \t]/g, '') }))
}

/** Refuses the first symbol that `stray` matches, by `rule`. `noteOn` may add a sentence about that symbol. */
export function checkSymbols(
  lines: readonly Line[],
  stray: RegExp,
  rule: string,
  noteOn: (symbol: string) => string,
): void {
  for (const { number, text } of lines.filter(isFilled)) {
    const match = stray.exec(text)
    if (!match) continue
    const note = noteOn(match[0])
    unreadable(
      `Line ${number}, character ${match.index + 1}: a cell must be ${rule}; got ${describe(match[0])}.${note}`,
    )
  }
}

/** Refuses lines that are too many, too long, or not all as long as the first. */
export function checkRectangle(lines: readonly Line[], note = ''): void {
  const [first] = lines
  checkSides(lines.length, first?.text.length ?? 0)
  for (const { number, text } of lines) {
    if (text.length === first!.text.length) continue
    unreadable(
      `Line ${number} has ${plural(text.length, 'cell')}, but line ${first!.number} has ${first!.text.length}.${note}`,
    )
  }
}
