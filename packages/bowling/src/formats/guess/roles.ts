/** Gives each column the role that its header shows, whatever kind of table it turns out to be. */

import { describe, type Row } from '@parlor/core/internal'
import type { Context } from '../marks/entry'
import { isMarks } from '../marks/marks'
import { refuseText } from '../marks/misreading'
import { isLikelyScore, isNothing, LOW_GAME, wholeNumber } from '../marks/totals'
import { type ColumnRole, type LayoutColumn, ROLES } from '../tables/layout'
import { cellAt, columnsOf } from '../tables/table'
import { fold, labelsFigure, type Meaning } from '../vocabulary'
import type { Heading, ScoreColumns } from './headers'
import { seriesOf } from './numbering'

/** The roles that several columns may have. Two of names or of scores are refused when the table is read. */
const SHARED =
  /^(?:name|score|total|marks|pins|ball-number|fill|week|date|team|opponent|lane|average|event|note|unknown)$/

function isText(cell: string): boolean {
  return /\p{L}/u.test(cell) && !isMarks(cell) && !isNothing(cell) && !labelsFigure(cell)
}

/** Whether a column could hold names: it has text, and does not begin with a number. */
function holdsText(rows: readonly Row[], at: number): boolean {
  const first = rows.find((row) => isText(cellAt(row, at)) || wholeNumber(cellAt(row, at)) !== undefined)
  return first !== undefined && isText(cellAt(first, at))
}

/** After scores or marks, a blank header is more likely to stand over more of them. */
function isAfterScores(before: Meaning | undefined): boolean {
  return /^(?:score|total|marks|number)$/.test(before?.word ?? '')
}

/** Whether a column with no header could hold averages or teams. It must then be among the fields, to be asked about. */
function mayMatter(rows: readonly Row[], at: number): boolean {
  const cells = rows.map((row) => cellAt(row, at)).filter(Boolean)
  const areNumbers = cells.length > 0 && cells.every((cell) => Number.parseInt(cell, 10) >= LOW_GAME)
  return areNumbers || (cells.length > 1 && cellAt(rows[0]!, at) !== '' && cells.every(isText))
}

/** The column of names in a table that has no header for them, or `undefined` if the table is one person's. */
function unheadedNames(
  columns: readonly LayoutColumn[],
  rows: readonly Row[],
  { isSheet }: Context,
): number | undefined {
  const free = columns.flatMap(({ role }, at) =>
    /^(?:unknown|frame-number)$/.test(role) && holdsText(rows, at) ? at : [],
  )
  const [first] = free
  if (first === undefined) return columnsOf({ columns }, 'team')[0]
  // The corner of a score card is often blank, or says what the columns are.
  const { header, role } = columns[first]!
  if (header === '' || role !== 'unknown' || (isSheet && free.join() === '0')) return first
  return refuseText(
    `No column is headed Name, Bowler or Player. Rename ${describe(header)} if it is that, or say so in columns.name.`,
  )
}

/** A column for each header. Of those with one role only the surest keeps it, and a bare number is still `unknown`. */
export function columnsUnder(
  { headers, meanings }: Heading,
  rows: readonly Row[],
  context: Context,
  named: ScoreColumns,
): LayoutColumn[] {
  const keys = headers.map(fold)
  const isPlaced = (at: number): boolean => keys[at] === '' || keys.indexOf(keys[at]!) !== keys.lastIndexOf(keys[at]!)
  const hasPlacedMarks = meanings.some((own, at) => own?.word === 'marks' && isPlaced(at))
  const hasNames = meanings.some((own) => own?.word.endsWith('name'))
  // `Bowler` may be a number beside a `Name`.
  const ranks = meanings.map(
    (own, at) => (own?.rank ?? 0) + (seriesOf(own) === 'name' && !holdsText(rows, at) ? 10 : 0),
  )
  const columns = headers.map((header, at): LayoutColumn => {
    const { word = 'number', rank: _, number, ...numbers } = meanings[at] ?? {}
    const isSurer = (other: number): boolean =>
      seriesOf(meanings[other]) === word &&
      (ranks[other]! < ranks[at]! || (ranks[other] === ranks[at] && other < at && !SHARED.test(word)))
    const isOutranked =
      seriesOf(meanings[at]) === word && word !== 'ball-number' && headers.some((_, other) => isSurer(other))
    const usual = ROLES.includes(word as ColumnRole)
      ? (word as ColumnRole)
      : word === 'id' && !hasNames
        ? 'name'
        : 'note'
    // `Blind` may head each bowler's blind score.
    const holdsScores = word === 'absent' && rows.some((row) => isLikelyScore(context.rules, cellAt(row, at)))
    const isUnheaded =
      header === '' && word === 'number' && hasNames && !isAfterScores(meanings[at - 1]) && mayMatter(rows, at)
    const role = isUnheaded ? 'event' : word === 'number' ? 'unknown' : isOutranked || holdsScores ? 'note' : usual
    return {
      header,
      ...((isPlaced(at) || (hasPlacedMarks && role === 'marks')) && { position: at + 1 }),
      role,
      ...numbers,
    }
  })
  if (named.name === null || columns.some(({ role }) => role.endsWith('name'))) return columns
  const names = unheadedNames(
    columns,
    rows.filter(({ cells }) => cells.filter(Boolean).length > 1),
    context,
  )
  return columns.map((column, at) => (at === names ? { ...column, role: 'name' } : column))
}
