/** Finds the tables in a text: the separator, each row of headers, and the rows under it. */
import { type Row, readRows } from '@parlor/core/internal'
import { checkLimit } from '@parlor/core/kit'
import { MAX_ROWS } from '../model/limits'
import { FRAMES } from '../model/variants'
import { columnsOf, rolesIn, type ScoreColumns, surestColumns } from './columns'
import { roleOf } from './headers'
import type { Roles } from './numbering'
import { isTitle } from './prose'

/** A row of headers, and the rows that it heads. None of those is blank. */
export interface Section {
  readonly header: Row
  readonly roles: Roles
  readonly rows: Row[]
}

/** A text that has a row of headers. */
export interface Tables {
  /** What comes before the first. */
  readonly titles: readonly Row[]
  readonly sections: readonly Section[]
}

/** A title may take this many rows, and with the headers this many characters. */
const TITLE_ROWS = 50
const TITLE_LENGTH = 200_000

/** Whether a row has content: a spreadsheet saves an empty one as separators, and a chat fences a table in backticks. */
function isFilled({ cells }: Row): boolean {
  const isAlone = cells.every((cell, at) => at === 0 || cell === '')
  return !isAlone || !/^(?:$|```|~~~|\+[-=+]+$|sep=.?$)/i.test(cells[0]!)
}

function isMarkdownRule({ cells }: Row): boolean {
  return cells.every((cell) => /^(?::?[-=+]+:?)?$/.test(cell))
}

/** Markdown has a table's winner and its totals in bold. */
function withoutBold({ line, cells }: Row): Row {
  return { line, cells: cells.map((cell) => cell.replace(/^\*\*(.+)\*\*$/, '$1')) }
}

function hasNames({ roles }: Section): boolean {
  return columnsOf(roles, 'name').length > 0
}

/** The first row of headers that has one for the names, or else the first of any: `Week,1,Lane,2` may be a title. */
function findHeader(text: string, separator: string, named: ScoreColumns): Section | undefined {
  let nameless: Section | undefined
  let seen = 0
  for (const header of readRows(text.slice(0, TITLE_LENGTH), separator)) {
    if (!isFilled(header)) continue
    if (nameless && withSecondHeader(nameless, header, named)) break
    const roles = header.cells.length > 1 && rolesIn(header.cells, named)
    const section = roles ? { header, roles, rows: [] } : undefined
    if (section && hasNames(section)) return section
    nameless ??= section
    if (++seen > TITLE_ROWS) break
  }
  return nameless
}

/** The section with a second row of headers taken in, if `row` numbers the boxes under each frame's header. */
function withSecondHeader({ header, roles, rows }: Section, { cells }: Row, named: ScoreColumns): Section | undefined {
  const boxes = columnsOf(roles, 'box').filter((at) => cells[at])
  const numbersItsBox = (at: number): boolean => {
    const { ball } = roles[at] as { ball: number }
    const below = roleOf(cells[at]!)
    return below !== undefined && 'index' in below && below.index === ball
  }
  if (boxes.length < FRAMES || !boxes.every(numbersItsBox)) return undefined
  const merged = Array.from({ length: Math.max(header.cells.length, cells.length) }, (_, at) =>
    boxes.includes(at) ? (header.cells[at] ?? '') : header.cells[at] || (cells[at] ?? ''),
  )
  return { header: { line: header.line, cells: merged }, roles: rolesIn(merged, named) ?? roles, rows }
}

/** The section that `row` begins, if it is a further row of headers, as each week of a season may have. */
function nextSection(current: Section, row: Row, label: string | undefined, named: ScoreColumns): Section | undefined {
  if (label !== undefined && !row.cells.includes(label)) return undefined
  const isSame = row.cells.every((cell, at) => cell === current.header.cells[at])
  const isScores = row.cells.some((cell) => /^(?:\d{3}|\d\/)$/.test(cell))
  const roles = isSame ? current.roles : label === undefined || isScores ? undefined : rolesIn(row.cells, named)
  return roles && { header: row, roles, rows: [] }
}

/** A header that any later row of headers will have too, and that a row of scores will not. */
function labelOf({ header, roles }: Section): string | undefined {
  return header.cells[surestColumns(roles, 'name')[0] ?? roles.findIndex((role) => role && 'rank' in role)]
}

function gather(text: string, separator: string, first: Section, named: ScoreColumns): Tables {
  const titles: Row[] = []
  const sections = [first]
  const label = labelOf(first)
  let count = 0
  for (const row of readRows(text, separator)) {
    if (!isFilled(row) || row.line === first.header.line) continue
    const current = sections.at(-1)!
    if (row.line < first.header.line) titles.push(row)
    else if (current.rows.length > 0 || !isMarkdownRule(row)) {
      checkLimit(++count, MAX_ROWS, '', 'rows')
      const merged = current.rows.length === 0 && withSecondHeader(current, row, named)
      const next = nextSection(current, row, label, named)
      if (merged) sections[sections.length - 1] = merged
      else if (!next) current.rows.push(separator === '|' ? withoutBold(row) : row)
      else {
        const above = current.rows.at(-1)?.cells.filter(Boolean)
        if (above?.length === 1 && isTitle(above[0]!)) current.rows.pop()
        sections.push(next)
      }
    }
  }
  return { titles, sections }
}

/** The tables of a clean text, or `undefined` if it has no row of headers. */
export function findTables(text: string, named: ScoreColumns): Tables | undefined {
  const declared = /^sep=(.)$/im.exec(text.slice(0, 8))?.[1]
  const found = (declared ? [declared] : ['\t', ';', ',', '|']).flatMap((separator) => {
    const section = text.includes(separator) && findHeader(text, separator, named)
    return section ? { separator, section } : []
  })
  const known = ({ roles }: Section): number => roles.filter(Boolean).length
  const [best] = found.sort(
    ({ section: a }, { section: b }) =>
      Number(hasNames(b)) - Number(hasNames(a)) || a.header.line - b.header.line || known(b) - known(a),
  )
  return best && gather(text, best.separator, best.section, named)
}
