/** What the layouts share: a row's name, handicap, marks and other fields. */

import { describe, plural, type Row } from '@parlor/core/internal'
import { BALLS_COUNTED, type Rules } from '../model/variants'
import { columnsOf, type ScoreColumns, surestColumns } from './columns'
import type { Draft } from './draft'
import type { Context } from './entry'
import { unguard } from './guard'
import { hasRole, isNameHeader, isSummary, namesFigures, type Role, type Word } from './headers'
import { isBall, isCount, isMarks, plainMarks } from './marks'
import { type Place, refuseText, writtenName } from './misreading'
import { isFigure, isLabel } from './prose'
import type { Section } from './sections'
import { isNothing, isTotalOf, wholeNumber, withTotal } from './totals'

export interface Table extends Section, Context {
  /** The columns that give the bowler's name. With none, the table is one person's. */
  readonly names: readonly number[]
  readonly handicap: number | undefined
  /** The headers that the caller has named. */
  readonly named: ScoreColumns
}

const SAMPLE = 500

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

/** Whether most of what these columns hold passes a test. */
export function mostly({ rows }: Section, columns: readonly number[], test: (cell: string) => boolean): boolean {
  const step = Math.ceil(rows.length / SAMPLE)
  const sample = rows.filter((_, at) => at % step === 0 || at < SAMPLE)
  const cells = sample.flatMap((row) => columns.map((at) => marksAt(row, at))).filter((cell) => !isNothing(cell))
  return cells.filter(test).length * 2 > cells.length
}

function refuseRepeat({ header }: Section, columns: readonly number[]): never {
  const [one, other] = columns.map((at) => describe(header.cells[at]))
  return refuseText(`The columns ${one} and ${other} mean the same, so one must be renamed.`)
}

/** The one column of the first of these kinds that there is. */
export function columnFor(section: Section, ...kinds: readonly Word[]): number | undefined {
  const columns = surestColumns(section.roles, ...kinds)
  return columns.length > 1 ? refuseRepeat(section, columns) : columns[0]
}

/** The columns of a numbered kind, each at its own index. */
export function numberedColumns(section: Section, kind: Role['kind']): (number | undefined)[] {
  const columns: (number | undefined)[] = []
  for (const at of columnsOf(section.roles, kind)) {
    const role = section.roles[at]!
    const index = 'frame' in role ? role.frame * BALLS_COUNTED + role.ball : (role as { index: number }).index
    if ('frame' in role && role.ball >= BALLS_COUNTED) continue
    if (columns[index] !== undefined) refuseRepeat(section, [columns[index], at])
    columns[index] = at
  }
  return Array.from(columns)
}

function nameColumns(section: Section, { hasManyGames }: Context, isNameless: boolean): number[] {
  const { header, roles } = section
  const whole = columnFor(section, 'name')
  const parts = [...columnsOf(roles, 'firstName'), ...columnsOf(roles, 'lastName')]
  if (whole !== undefined) return [whole, ...(columnsOf(roles, 'firstName').length > 0 ? [] : parts)]
  if (isNameless) return []
  const [known] = [parts, columnsOf(roles, 'boxBowler'), surestColumns(roles, 'nameId')].filter(
    (some) => some.length > 0,
  )
  if (known) return known
  const unknown = header.cells.flatMap((_, at) => {
    const isFree = !roles[at] || roles[at].kind === 'frame'
    return isFree && mostly(section, [at], (cell) => /\p{L}/u.test(cell) && !isMarks(cell)) ? at : []
  })
  if (unknown.length === 0) return surestColumns(roles, 'team').slice(0, 1)
  // The corner of a score card is often blank, or says what the columns are.
  if (header.cells[unknown[0]!] === '' || roles[unknown[0]!]) return unknown.slice(0, 1)
  if (!hasManyGames && unknown.join() === '0') return unknown
  const guess = describe(header.cells[unknown[0]!])
  return refuseText(
    `No column is headed Name, Bowler or Player. Rename ${guess} if it is that${hasManyGames ? ', or say so in columns.name' : ''}.`,
  )
}

export function openTable(section: Section, context: Context, named: ScoreColumns): Table {
  const names = nameColumns(section, context, named.name === null)
  const handicap = surestColumns(section.roles, 'ownHandicap', 'handicap')[0]
  return { ...section, ...context, names, handicap, named }
}

/** A row's name as it is written, or `''`. Where each ball has a bowler, it is all of them. */
export function nameAt({ names, roles }: Table, row: Row): string {
  if (names.length === 1) return unguard(row.cells[names[0]!] ?? '', isLabel)
  const parts = names.map((at) => cellAt(row, at)).filter(Boolean)
  return roles[names[0]!]?.kind === 'boxBowler' ? [...new Set(parts)].join(' & ') : parts.join(' ')
}

/** Whether a row is labelled as one of sums or averages, in place of a name. */
export function isSummaryRow(table: Table, row: Row): boolean {
  const name = cellAt(row, table.names[0])
  if (name) return name[0] !== "'" && namesFigures(name)
  // In one person's table, a later cell may say that the league is `Scratch`.
  return table.names.length > 0 ? row.cells.some(isSummary) : isSummary(row.cells.find(Boolean)!)
}

/** Whether a row may hold figures about the one above it: it has no name, or a label for one. */
export function isUnderRow(table: Table, row: Row): boolean {
  const name = nameAt(table, row)
  return name === '' || (cellAt(row, table.names[0])[0] !== "'" && isFigure(name))
}

/** Refuses a row whose cells may have slipped out from under their headers. */
export function checkWidth({ header }: Table, { cells }: Row): void {
  if (cells.length > header.cells.length && cells.slice(header.cells.length).some(Boolean)) {
    refuseText(
      `It has ${cells.length} cells under ${plural(header.cells.length, 'header')}. Quote any cell that holds a separator.`,
    )
  }
}

/** Checks a name, and makes it the place of any later refusal. */
export function claimName(table: Table, name: string, place: Place): string {
  if (name === '' && table.names.length > 0) refuseText('There is no name.')
  place.name = name && writtenName(name)
  return place.name
}

/** What gives the fields of a row: its cells that are not blank, other than the name and `used`, by their headers. */
export function fieldReader(table: Table, used: readonly (number | undefined)[]): (row: Row) => Record<string, string> {
  const { header, roles, names } = table
  const taken = new Set([
    ...used,
    ...(roles[names[0]!]?.kind === 'boxBowler' ? [] : names),
    ...columnsOf(roles, 'ownHandicap'),
  ])
  const counts = new Map<string, number>()
  const keys = header.cells.flatMap((cell, at) => {
    const key = unguard(cell, hasRole)
    if (key === '' || taken.has(at)) return []
    const nth = (counts.get(key) ?? 0) + 1
    counts.set(key, nth)
    return { at, key: nth > 1 ? `${key} (${nth})` : key }
  })
  if (keys.length === 0) return () => ({})
  // `fromEntries` makes a header such as `__proto__` a field like any other.
  return ({ cells }) =>
    Object.fromEntries(
      keys.filter(({ at }) => cells[at]).map(({ at, key }) => [key, unguard(cells[at]!, isNameHeader)]),
    )
}

function isTicked(cell: string): boolean {
  return /^(?:1|y|yes|t|true|x|foul|split)$/i.test(cell)
}

/** The marks of a frame's boxes, with the fouls and splits that columns of their own tell of. */
export function withFlags(
  rules: Rules,
  marks: readonly string[],
  fouls: readonly string[],
  splits: readonly string[],
): string[] {
  const isStrike = (mark: string | undefined): boolean => /^(?:x|10)$/i.test(mark ?? '')
  return marks.map((mark, ball) => {
    if (isTicked(fouls[ball] ?? '')) return `F${isStrike(mark) ? 10 : isCount(rules, mark) ? mark : ''}`
    const isFirstBall =
      ball === 0 || (rules.balls === 2 && (isStrike(marks[ball - 1]) || (ball === 2 && !isStrike(marks[0]))))
    return isFirstBall && /^[1-8]$/.test(mark) && isTicked(splits[ball] ?? '') ? `(${mark})` : mark
  })
}

/** Checks the scores beside a game's frames, which may run up to its total, repeat it, or add up to it. */
export function checkFrameScores(draft: Draft, cells: readonly string[], handicap: number | undefined): void {
  const scores = cells.map(wholeNumber).filter((score) => score !== undefined)
  const sum = scores.reduce((total, score) => total + score, 0)
  if (sum > 0 && !isTotalOf(draft, sum)) withTotal(draft, `${Math.max(...scores)}`, handicap)
}

/** The columns of fill balls, as in a `Bonus` after the tenth. One that is mostly high holds points instead. */
export function fillColumns(table: Table): number[] {
  return columnsOf(table.roles, 'fill').filter((at) => !mostly(table, [at], (cell) => !isBall(table.rules, cell)))
}
