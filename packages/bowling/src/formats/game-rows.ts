/** Layouts in which a row is a game. */

import { describe, type Row } from '@parlor/core/internal'
import { BALLS_COUNTED, TENTH } from '../model/variants'
import type { BallColumns } from './ball-columns'
import { columnsOf } from './columns'
import { type Draft, isFinished, startDraft } from './draft'
import { attempt, type Reading } from './entry'
import { refuseText } from './misreading'
import { endsInMarks } from './names'
import { isHeading } from './prose'
import {
  cellAt,
  checkFrameScores,
  checkWidth,
  claimName,
  columnFor,
  fieldReader,
  isSummaryRow,
  isUnderRow,
  marksAt,
  nameAt,
  numberedColumns,
  type Table,
} from './table'
import { areRunningTotals, handicapIn, isNothing, LOWEST_PART, readScore, wholeNumber, withTotal } from './totals'

/** Whether a row's total is that of several games: its header says so, or a count of games, or the cells that make it up. */
function isSumOfGames({ header, roles }: Table, row: Row, column: number): boolean {
  let [sum, parts] = [0, 0]
  for (let at = 0; at < roles.length; at++) {
    if (roles[at]?.kind === 'gameCount' && Number(cellAt(row, at)) > 1) return true
    const number = roles[at] ? 0 : Number(cellAt(row, at))
    if (number > LOWEST_PART) [sum, parts] = [sum + number, parts + 1]
  }
  return /series/i.test(header.cells[column]!) || (parts > 1 && sum === wholeNumber(cellAt(row, column)))
}

/** A score that has no balls beside it. */
function scoreAlone(table: Table, row: Row, column: number, handicap: number | undefined): number {
  const { kind } = table.roles[column]!
  if ((kind === 'total' || kind === 'pins') && isSumOfGames(table, row, column)) {
    refuseText(
      'The total is that of several games. Head each game Game 1, Game 2 and so on, or name them in columns.games.',
    )
  }
  if (handicap && kind === 'total') {
    refuseText(
      'The total may or may not include the handicap. Head the scratch score Score, or say so in columns.score.',
    )
  }
  return readScore(table.rules, cellAt(row, column))
}

/** The column with the score of a row that has no balls: its total, or a running total that has reached the tenth. */
function lastTotal(table: Table, row: Row, total: number | undefined, tenth: number | undefined): number | undefined {
  const [written, reached = 0] = [cellAt(row, total), wholeNumber(cellAt(row, tenth))]
  if (reached <= BALLS_COUNTED * table.rules.rack) return isNothing(written) ? undefined : total
  const handicap = handicapIn(cellAt(row, table.handicap)) ?? 0
  if (isNothing(written) || [reached, reached + handicap].includes(wholeNumber(written)!)) return tenth
  return refuseText(`The total is ${wholeNumber(written) ?? describe(written)}, but the frames run up to ${reached}.`)
}

/** The card of a bowler who has not begun, unless the name is as likely a heading, a note, or a line that was not cut. */
function emptyCard({ rules, hasManyGames, handicapOf }: Table, row: Row, name: string): Draft {
  if (hasManyGames || handicapOf(name) !== undefined) return startDraft(rules)
  if (isHeading(name))
    refuseText('This could be a heading, or a bowler of that name. Remove it, or list the players in the options.')
  const whole = row.cells.length === 1 ? cellAt(row, 0) : ''
  if (endsInMarks(whole || name) || /[:：]$/.test(whole))
    refuseText('This line is not divided as the headers are. Divide it so, or list the players in the options.')
  return startDraft(rules)
}

/** Refuses an unfinished game whose marks run on past its last column, as they do under a misspelt header. */
function checkRunOn({ header, roles }: Table, row: Row, last: number | undefined): void {
  if (last === undefined || roles[last + 1] || isNothing(cellAt(row, last))) return
  if (!/^(?:x+[\d/-]{0,2}|\d\/[x-]?|\d-|-[\d/])$/i.test(marksAt(row, last + 1))) return
  const name = describe(cellAt(header, last + 1))
  refuseText(`The marks seem to go on under ${name}. Head that column as the others are, or move it.`)
}

/** A row a game, with its balls if there are columns for them. A row with a name and nothing else has an empty card. */
export function readGameRows(table: Table, balls?: BallColumns): Reading[] {
  const frameScores = numberedColumns(table, 'frameScore')
  const total = columnFor(table, 'scratch', 'score', 'total', 'pins')
  // Beside the score, a season's Total may be that of a series.
  const totals = table.hasManyGames ? [total] : [total, ...columnsOf(table.roles, 'score', 'total')]
  const fieldsOf = fieldReader(table, [total, ...(balls?.columns ?? [])])

  function bowl(row: Row, cells: readonly string[], name: string, handicap: number | undefined): Draft | number {
    const isDashedOut =
      cells.every((cell) => cell === '-' || isNothing(cell)) && wholeNumber(cellAt(row, total))! > (handicap ?? 0)
    if (!balls || isDashedOut || cells.every(isNothing)) {
      const column = lastTotal(table, row, total, frameScores[TENTH])
      if (column !== undefined) return scoreAlone(table, row, column, handicap)
      if (balls) return emptyCard(table, row, name)
      if (frameScores.length > 0) refuseText('The frames hold points and no balls, and there is no total.')
      return readScore(table.rules, cellAt(row, total))
    }
    const added = handicap ?? table.handicapOf(name)
    return balls.bowl(cells, row, (draft) => {
      if (!isFinished(draft)) checkRunOn(table, row, balls.columns.at(-1))
      if (frameScores.length > 0)
        checkFrameScores(
          draft,
          frameScores.map((at) => cellAt(row, at)),
          added,
        )
      for (const at of totals) withTotal(draft, cellAt(row, at), added)
      return draft
    })
  }

  let above: Draft | undefined
  return table.rows.flatMap((row) => {
    const cells = balls?.columns.map((at) => marksAt(row, at)) ?? []
    const name = nameAt(table, row)
    if (isSummaryRow(table, row) && cells.every((cell) => isNothing(cell) || /^[\d.,]+$/.test(cell))) return []
    if (above && isUnderRow(table, row) && areRunningTotals(above, cells.filter(Boolean))) return []
    return attempt(row.line, (place) => {
      claimName(table, name, place)
      checkWidth(table, row)
      const handicap = handicapIn(cellAt(row, table.handicap))
      const bowled = bowl(row, cells, name, handicap)
      above = typeof bowled === 'number' ? undefined : bowled
      return { line: row.line, name: place.name, bowled, handicap, fields: fieldsOf(row) }
    })
  })
}
