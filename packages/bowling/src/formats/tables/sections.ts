/** Reads a table by a layout: finds each row of headers, and gives the rows under it to the reader of their kind. */
import { describe, type Row, readRows } from '@parlor/core/internal'
import { checkLimit } from '@parlor/core/kit'
import { MAX_COLUMNS, MAX_FIELDS, MAX_ROWS, MAX_SCORES, MAX_TITLE_ROWS } from '../../model/limits'
import { isTitleLine } from '../lines/lines'
import { cutLine } from '../lines/names'
import { isFigure } from '../lines/prose'
import { type Context, faultAt, linesOf, type Reading, skipAt } from '../marks/entry'
import { isMarks } from '../marks/marks'
import { refuseText, within } from '../marks/misreading'
import { wordsOf } from '../marks/tokens'
import { isLikelyScore } from '../marks/totals'
import { fold, marksAbsence, meaningOf, means } from '../vocabulary'
import { gameRowReader } from './game-rows'
import type { Layout, LayoutColumn } from './layout'
import { readLongRows } from './long-rows'
import { seriesRowReader } from './series-rows'
import { cellAt, isNumbered, isScoreLike, nameAt, openTable, type Table } from './table'

/** Whether a row only sets a table off: a chat's backticks, a box's border, or the line that names the separator. */
export function isFence({ cells }: Row): boolean {
  return cells.every((cell, at) => at === 0 || cell === '') && /^(?:```|~~~|\+[-=+]+$|sep=.?$)/i.test(cells[0]!)
}

export function isMarkdownRule({ cells }: Row): boolean {
  return cells.every((cell) => /^(?::?[-=+]+:?)?$/.test(cell))
}

/** The rows of a clean text that are not blank. A spreadsheet saves a blank one as separators. */
export function filledRows(text: string, separator: string): Row[] {
  const rows: Row[] = []
  for (const row of readRows(text, separator)) {
    if (row.cells.some(Boolean)) rows.push(row)
    if (rows.length > MAX_ROWS + 2 * MAX_TITLE_ROWS) checkLimit(rows.length, MAX_ROWS, '', 'rows')
  }
  return rows
}

/** A row's cells as headers. Those of a second row go before them. */
export function headersIn({ cells }: Row, below?: Row): string[] {
  if (cells.length > MAX_COLUMNS) checkLimit(cells.filter(Boolean).length, MAX_COLUMNS, '', 'columns')
  const length = Math.min(Math.max(cells.length, below?.cells.length ?? 0), MAX_COLUMNS)
  return Array.from({ length }, (_, at) => [below?.cells[at], cells[at]].find((cell) => cell?.trim()) ?? '')
}

/** Whether some cells are headers rather than a bowler's: words, with one for the names or the teams, and no scores. */
function hasUsualHeaders(cells: readonly string[]): boolean {
  const numbers = cells.filter((cell) => cell !== '' && isMarks(cell))
  if (numbers.length === 1 || numbers.some((cell, at) => cell !== `${at + 1}`) || cells.some(marksAbsence)) return false
  const words = cells.filter((cell) => cell !== '' && !isMarks(cell))
  if (words.length < 2) return false
  return (
    words.some((word) => means(word, 'name')) ||
    (words.some((word) => means(word, 'team')) && words.filter(meaningOf).length > 2)
  )
}

/** What tells quickly whether a row could be a further one of headers, like those that are known or not. */
export function headerSpotter(headers: readonly string[]): (row: Row) => boolean {
  const known = new Set(headers.map(fold).filter(Boolean))
  const words = new Set([...known].filter((header) => !isMarks(header)))
  return ({ cells }) => {
    if (cells.some((cell) => isScoreLike(cell) && !known.has(fold(cell)))) return false
    const texts = cells.filter((cell) => Number.isNaN(Number(cell)))
    if (words.size > 0 && texts.length < 2 && !words.has(fold(texts[0] ?? ''))) return false
    const found = cells.map(fold).filter((cell) => known.has(cell))
    const isLike =
      found.length > Math.min(cells.length / 2, 2) && (words.size === 0 || found.some((cell) => words.has(cell)))
    return isLike || hasUsualHeaders(cells)
  }
}

export function holdsGames(column: LayoutColumn, { kind }: Layout): boolean {
  if (kind === 'game-columns') return column.role === 'score' && isNumbered(column)
  return kind === 'totals' ? /^(?:score|total|pins|series|running-total)$/.test(column.role) : column.role === 'marks'
}

/** What gives the layout's column for each of some headers, if they are the layout's. */
function binder(layout: Layout): (headers: readonly string[]) => LayoutColumn[] | undefined {
  const byKey = new Map(layout.columns.map((column) => [`${column.position ?? ''} ${fold(column.header)}`, column]))
  const isName = ({ role }: LayoutColumn): boolean => role.endsWith('name')
  const games = layout.columns.filter((column) => holdsGames(column, layout)).length
  const needs = [isName, ({ role }: LayoutColumn) => role === 'frame-number'].filter((test) =>
    layout.columns.some(test),
  )
  return (headers) => {
    const found = headers.map((header, at) => byKey.get(`${at + 1} ${fold(header)}`) ?? byKey.get(` ${fold(header)}`))
    const known = found.filter((column) => column !== undefined)
    const words = known.filter(({ header }) => header !== '' && !isMarks(header))
    const own = new Set(known.filter((column) => holdsGames(column, layout))).size
    // Columns that are known only by their place are of no use once one has moved.
    const haveMoved = headers.some(
      (header, at) =>
        !found[at] &&
        header !== '' &&
        layout.columns.some(
          (column) =>
            column.position &&
            column.role !== 'unknown' &&
            column.role !== 'note' &&
            fold(column.header) === fold(header),
        ),
    )
    const isSure = own === games || words.length > 1 || words.some(isName)
    if (own === 0 || !isSure || haveMoved || !needs.every((test) => known.some(test))) return undefined
    return headers.map((header, at) => ({ role: 'unknown', header, ...found[at], position: at + 1 }))
  }
}

/** What stands above the headers must be a title: a game there would be lost. */
function readTitle(table: Table, row: Row): Reading {
  const cut = cutLine({ number: row.line, text: row.cells.filter(Boolean).join(',').slice(0, 1000) }, table)
  const words = wordsOf(cut.marks)
  const marks = words.filter((word) => isMarks(word) && !/^\d{4}|\d\d[/-]\d/.test(word))
  const hasMarks = table.isSheet
    ? marks.length * 2 > words.length && !isFigure(cut.name) && !isTitleLine(cut, table)
    : marks.filter((word) => /^(?:x+|\d[/-]|-\d)$/i.test(word)).length > 1
  const cells = table.columns.flatMap((column, at) => (holdsGames(column, table.layout) ? cellAt(row, at) : []))
  const name = nameAt(table, row)
  const hasScores =
    !table.isSheet &&
    name !== '' &&
    !isFigure(name) &&
    !meaningOf(name) &&
    cells.every((cell) => isLikelyScore(table.rules, cell))
  if (!hasMarks && !hasScores) return skipAt(linesOf([row]), 'title')
  return faultAt(linesOf([row]), `There are ${hasMarks ? 'marks' : 'scores'} above the row of headers.`)
}

/** What reads the rows under one row of headers, one at a time, unless a game has several. */
export function rowReader(table: Table): (row: Row) => Reading[] {
  return table.layout.kind === 'game-columns' ? seriesRowReader(table) : gameRowReader(table)
}

/** The rows of a table, from each row of headers to the next. Those under headers of another table have no `table`. */
export interface Section {
  readonly header: Row
  readonly table: Table | undefined
  readonly rows: Row[]
}

/** Cuts a table's rows into sections, and reads those that belong to none. */
export function cutSections(
  rows: readonly Row[],
  layout: Layout,
  context: Context,
): { sections: Section[]; others: Reading[] } {
  const bind = binder(layout)
  const mayBeHeaders = headerSpotter(layout.columns.map(({ header }) => header))
  const [sections, others, titles]: [Section[], Reading[], Row[]] = [[], [], []]
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at]!
    const current = sections.at(-1)
    const mayBeRule = current?.rows.length === 0 || row.cells[current?.table?.names[0] as number]?.includes('-')
    if (isFence(row) || (mayBeRule && isMarkdownRule(row))) {
      others.push(skipAt(linesOf([row]), 'rule'))
      continue
    }
    const below = layout.headerRows === 2 ? rows[at + 1] : undefined
    const isCandidate = current ? mayBeHeaders(row) : titles.length <= MAX_TITLE_ROWS
    const columns = isCandidate && bind(headersIn(row, below))
    if (!columns && !(current && isCandidate && hasUsualHeaders(row.cells))) {
      ;(current?.rows ?? titles).push(row)
      continue
    }
    const table = columns ? within({ line: row.line, name: '' }, () => openTable(layout, columns, context)) : undefined
    sections.push({ header: row, table, rows: [] })
    others.push(skipAt(linesOf(columns && below ? [row, rows[++at]!] : [row]), 'headers'))
  }
  const table = sections[0]?.table
  if (!table) {
    const headers = layout.columns.filter(({ role, header }) => header && role !== 'unknown' && role !== 'note')
    const listed = headers.slice(0, 8).map(({ header }) => describe(header))
    const divided = `divided by ${describe(layout.separator)}`
    refuseText(`No row has the headers of this layout, ${divided}: ${listed.join(', ')}. Guess a layout for this file.`)
  }
  return { sections, others: [...others, ...titles.map((row) => readTitle(table, row))] }
}

function checkSize(sections: readonly Section[]): void {
  const count = (each: (section: Section) => number): number =>
    sections.reduce((sum, section) => sum + each(section), 0)
  const scoresIn = ({ table, rows }: Section): number =>
    table?.layout.kind === 'game-columns' ? rows.length * table.columns.filter(({ game }) => game).length : 0
  const fieldsIn = (section: Section): number =>
    scoresIn(section) * (section.table?.columns.filter(({ game }) => !game).length ?? 0)
  checkLimit(
    count(({ rows }) => rows.length),
    MAX_ROWS,
    '',
    'rows',
  )
  checkLimit(count(scoresIn), MAX_SCORES, '', 'scores')
  checkLimit(count(fieldsIn), MAX_FIELDS, '', 'fields in all the games')
}

/**
 * Every game in a table, and every other line, in no set order. They come one at a time, so that those of a large table
 * are not all held at once. A fault in the headers themselves is thrown.
 */
export function* readSections({ sections, others }: ReturnType<typeof cutSections>): Generator<Reading, void> {
  checkSize(sections)
  yield* others
  for (const { header, table, rows } of sections) {
    const place = { line: header.line, name: '' }
    if (!table) {
      const cause = `This row is under the headers of another table, in line ${header.line}. Remove that table.`
      for (const row of rows) yield faultAt(linesOf([row]), cause)
    } else if (table.layout.kind.endsWith('rows')) yield* within(place, () => readLongRows(table, rows))
    else {
      const read = within(place, () => rowReader(table))
      for (const row of rows) for (const reading of read(row)) yield reading
    }
  }
}
