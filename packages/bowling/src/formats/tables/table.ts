/** A layout laid over one row of headers, and what every kind of table reads alike: names, marks and fields. */

import { describe, plural, type Row } from '@parlor/core/internal'
import { BALLS_COUNTED } from '../../model/variants'
import type { Context, Fields } from '../marks/entry'
import { plainMarks } from '../marks/marks'
import { type Place, refuseText, writtenName } from '../marks/misreading'
import { fold, isDitto, labelsFigure, meaningOf, means, saysAbsent } from '../vocabulary'
import { unguard } from './guard'
import type { ColumnRole, Layout, LayoutColumn } from './layout'

export interface Table extends Context {
  readonly layout: Layout
  /** One for each cell of the row of headers. */
  readonly columns: readonly LayoutColumn[]
  /** The columns that give the bowler's name, in its order. With none, the table is one person's. */
  readonly names: readonly number[]
}

export function isNumbered({ game, frame, ball }: Partial<Pick<LayoutColumn, 'game' | 'frame' | 'ball'>>): boolean {
  return (game ?? frame ?? ball) !== undefined
}

/** The columns that have one of these roles and no number, in the order of the roles. */
export function columnsOf({ columns }: Pick<Table, 'columns'>, ...roles: readonly ColumnRole[]): number[] {
  return roles.flatMap((role) =>
    columns.flatMap((column, at) => (column.role === role && !isNumbered(column) ? at : [])),
  )
}

/** The columns of a role that are numbered by game, frame or ball, or box by box, each at its own index. */
export function numberedColumns(
  { columns }: Pick<Table, 'columns'>,
  role: ColumnRole,
  by: 'game' | 'frame' | 'ball' | 'box',
): (number | undefined)[] {
  const found: (number | undefined)[] = []
  columns.forEach(({ role: own, header, game, frame, ball }, at) => {
    const number =
      frame && ball ? by === 'box' && (frame - 1) * BALLS_COUNTED + ball : { game, frame, ball, box: 0 }[by]
    if (own !== role || !number) return
    const other = found[number - 1]
    if (other !== undefined) refuseRepeat(columns[other]!.header, header)
    found[number - 1] = at
  })
  return Array.from(found)
}

export function refuseRepeat(one: string, other: string): never {
  return refuseText(`The columns ${describe(one)} and ${describe(other)} mean the same, so one must be renamed.`)
}

export function openTable(layout: Layout, columns: readonly LayoutColumn[], context: Context): Table {
  const [whole, other] = columnsOf({ columns }, 'name')
  if (other !== undefined) refuseRepeat(columns[whole!]!.header, columns[other]!.header)
  const [first, last] = [columnsOf({ columns }, 'first-name'), columnsOf({ columns }, 'last-name')]
  const parts =
    whole === undefined ? [...first, ...last] : first.length && last.length ? [whole] : [...first, whole, ...last]
  const byBall = columns.flatMap(({ role }, at) => (role === 'name' ? at : []))
  return { ...context, layout, columns, names: parts.length > 0 ? parts : byBall }
}

export function cellAt(row: Row, column: number | undefined): string {
  return (column === undefined ? undefined : row.cells[column]?.trim()) ?? ''
}

/** A cell's plain marks, without the apostrophe or `="…"` that keeps a spreadsheet from making a date of them. */
export function marksAt(row: Row, column: number | undefined): string {
  const cell = cellAt(row, column)
  // Most cells are a ball or a frame in ASCII, and need nothing done.
  if (cell.length < 3 && cell < '\x80' && cell[0] !== "'" && (cell[1] ?? '') < '\x80') return cell
  return plainMarks(cell[0] === "'" || cell[0] === '=' ? cell.replace(/^'|^="(.*)"$/, '$1') : cell)
}

/** Whether a cell must be behind an apostrophe to be read as the text that it is. */
export function isReserved(cell: string): boolean {
  return (
    !!labelsFigure(cell) ||
    /\b(?:absent|abs|blind)\b|^(?:bl|dn[bp]|forfeit|pacer)$|\(pacer\)/i.test(cell) ||
    saysAbsent(cell) ||
    means(cell, 'name') ||
    isDitto(cell)
  )
}

/** A row's name as it is written, or `''`. Where each ball has a bowler, it is all of them. */
export function nameAt({ names, columns }: Table, row: Row): string {
  if (isDitto(cellAt(row, names[0]))) return ''
  if (names.length === 1) return unguard(row.cells[names[0]!] ?? '', isReserved)
  const parts = [...new Set(names.map((at) => cellAt(row, at)).filter(Boolean))]
  if (names.length > 0 && isNumbered(columns[names[0]!]!)) return parts.join(' & ')
  // Beside `First name`, `Name` may be the last name or the whole.
  return parts.find((part) => parts.every((other) => ` ${fold(part)} `.includes(` ${fold(other)} `))) ?? parts.join(' ')
}

/** Refuses a row whose cells may have slipped out from under their headers. */
export function checkWidth({ columns, names }: Table, row: Row): void {
  const { cells } = row
  const isLong = cells.length > columns.length && cells.slice(columns.length).some(Boolean)
  const hasSlipped = cells.length < columns.length && names[0]! > 0 && /^\d+$/.test(cellAt(row, names[0]))
  if (!isLong && !hasSlipped) return
  const advice = isLong ? 'Quote any cell that holds a separator.' : 'Give it a cell for each, even a blank one.'
  refuseText(`It has ${cells.length} cells under ${plural(columns.length, 'header')}. ${advice}`)
}

/** Checks a name, and makes it the place of any later refusal. */
export function claimName(table: Table, name: string, place: Place): string {
  if (name === '' && table.names.length > 0)
    refuseText('There is no name. Add one, or Total if the row is one of sums.')
  place.name = name && writtenName(name)
  return place.name
}

/** The key of each column among a game's fields, or `''` if it has no header and no use. */
export function fieldKeys(columns: readonly LayoutColumn[]): string[] {
  const counts = new Map<string, number>()
  return columns.map(({ header, role, position }) => {
    const key = unguard(header, (text) => meaningOf(text) !== undefined || isScoreLike(text))
    if (key === '') return role === 'unknown' || role === 'note' ? '' : `Column ${position}`
    counts.set(key, (counts.get(key) ?? 0) + 1)
    return counts.get(key) === 1 ? key : `${key} (${counts.get(key)})`
  })
}

/** Whether a cell is far more likely to be a score or a mark than a header. */
export function isScoreLike(cell: string): boolean {
  return /^(?:\d{3}|\d\/|x)$/i.test(cell)
}

/** What gives the fields of a row: its cells that are not blank, other than the name and `used`, by their headers. */
export function fieldReader(table: Table, used: readonly (number | undefined)[]): (row: Row) => Fields {
  const { columns, names } = table
  const taken = new Set([
    ...used,
    ...names.filter((at) => !isNumbered(columns[at]!)),
    ...columnsOf(table, 'card-handicap'),
  ])
  const kept = columns.flatMap((_, at) => (taken.has(at) ? [] : at))
  const keys = fieldKeys(kept.map((at) => columns[at]!))
  return ({ cells }) => {
    const fields: Record<string, string> = {}
    for (let nth = 0; nth < kept.length; nth++) {
      const key = keys[nth]
      const cell = cells[kept[nth]!]
      if (!key || !cell) continue
      const value = unguard(cell, isReserved)
      if (key !== '__proto__') fields[key] = value
      else Object.defineProperty(fields, key, { value, enumerable: true, writable: true, configurable: true })
    }
    return fields
  }
}
