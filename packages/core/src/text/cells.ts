/** The one reader of a table's cells: delimited text as RFC 4180 quotes it, and Markdown as GitHub writes it. */

/** A row of a table, with its place, for messages. */
export interface Row {
  /** The line on which it begins, from 1. */
  readonly line: number
  /** The line on which it ends: a later one if a quoted cell holds a line break. */
  readonly lastLine: number
  /** Each without the spaces around it. A quoted cell keeps all that is between its quotes. */
  readonly cells: readonly string[]
}

interface Cell {
  readonly value: string
  /** The index of the separator or line end that follows it, or the length of the text. */
  readonly end: number
}

function skipSpaces(text: string, from: number): number {
  let at = from
  while (text[at] === ' ') at++
  return at
}

function endsCell(text: string, at: number, separator: string): boolean {
  return at === text.length || text[at] === separator || text[at] === '\n'
}

/** A cell is quoted only if its closing quote ends it. So a stray quote, as in `"Ace" Park`, swallows no other cell. */
function quotedCell(text: string, from: number, separator: string): Cell | undefined {
  const open = skipSpaces(text, from)
  if (text[open] !== '"') return undefined
  let close = text.indexOf('"', open + 1)
  while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2)
  const end = skipSpaces(text, close + 1)
  if (close < 0 || !endsCell(text, end, separator)) return undefined
  // Two quotes that each fill a cell are ditto marks, and what lies between them is other cells.
  if (close > open + 1 && endsCell(text, open + 1, separator) && endsCell(text, close - 1, separator)) return undefined
  return { value: text.slice(open + 1, close).replaceAll('""', '"'), end }
}

function plainCell(text: string, from: number, separator: string): Cell {
  let end = from
  while (!endsCell(text, end, separator)) end++
  return { value: text.slice(from, end).trim(), end }
}

/** Markdown has no quoting. The outer pipes are optional, `\|` is a pipe in a cell, and bold is no part of its text. */
function markdownCells(line: string): string[] {
  const cells = line
    .trim()
    .replace(/^\|/, '')
    .split(/(?<!\\)\|/)
  if (cells.length > 1 && cells.at(-1) === '') cells.pop()
  return cells.map((cell) =>
    cell
      .trim()
      .replaceAll('\\|', '|')
      .replace(/^\*\*(.+)\*\*$/, '$1'),
  )
}

/**
 * The rows of a text that `cleanText` has made plain, one at a time, so that a caller can stop at its limit. An empty
 * line is a row of one empty cell, and rows need not be equally long.
 *
 * @param separator - One character, such as a comma, a semicolon, a tab or a pipe; or `'markdown'`.
 */
export function* readRows(text: string, separator: string): Generator<Row, void> {
  for (let at = 0, line = 1; at < text.length; line++) {
    if (separator === 'markdown') {
      const { value, end } = plainCell(text, at, '\n')
      at = end + 1
      yield { line, lastLine: line, cells: markdownCells(value) }
      continue
    }
    const first = line
    const cells: string[] = []
    do {
      const quoted = quotedCell(text, at, separator)
      const { value, end } = quoted ?? plainCell(text, at, separator)
      if (quoted?.value.includes('\n')) line += value.split('\n').length - 1
      cells.push(value)
      at = end + 1
    } while (text[at - 1] === separator)
    yield { line: first, lastLine: line, cells }
  }
}

/** The cells of one line. */
export function readCells(line: string, separator: string): readonly string[] {
  const [row] = readRows(line, separator)
  return row?.cells ?? ['']
}
