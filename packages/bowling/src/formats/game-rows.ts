/** Layouts in which a row is a game. */

import type { Row } from '@parlor/core/internal'
import { BALLS_COUNTED, TENTH } from '../model/variants'
import type { BallColumns } from './ball-columns'
import { type Draft, startDraft } from './draft'
import { attempt, type Reading } from './entry'
import { isLabel } from './headers'
import { refuseText } from './misreading'
import {
  cellAt,
  checkFrameScores,
  checkWidth,
  claimName,
  columnFor,
  fieldReader,
  isSummaryRow,
  marksAt,
  nameAt,
  numberedColumns,
  type Table,
} from './table'
import { areRunningTotals, handicapIn, isNothing, readScore, wholeNumber, withTotal } from './totals'

/** A score that has no balls beside it. */
function scoreAlone(table: Table, row: Row, total: number | undefined, handicap: number | undefined): number {
  const cell = cellAt(row, total)
  if (cell === '') refuseText('There is no score.')
  if (handicap && table.roles[total!]?.kind === 'total') {
    refuseText(
      'The total may or may not include the handicap. Head the scratch score Score, or say so in columns.score.',
    )
  }
  return readScore(table.rules, cell)
}

/** A row a game, with its balls if there are columns for them. */
export function readGameRows(table: Table, balls?: BallColumns): Reading[] {
  const frameScores = numberedColumns(table, 'frameScore')
  const total = columnFor(table, 'scratch', 'score', 'total', 'pins')
  const fieldsOf = fieldReader(table, [total, ...(balls?.columns ?? [])])
  let above: Draft | undefined
  return table.rows.flatMap((row) => {
    const cells = balls?.columns.map((at) => marksAt(row, at)) ?? []
    const hasBalls = !cells.every(isNothing)
    const name = nameAt(table, row)
    const isLabelled = isSummaryRow(table, row)
    if (isLabelled && (!hasBalls || cells.every((cell) => isNothing(cell) || wholeNumber(cell) !== undefined)))
      return []
    if ((name === '' || isLabel(name)) && above && areRunningTotals(above, cells.filter(Boolean))) return []
    return attempt(row.line, (place) => {
      claimName(table, name, place)
      checkWidth(table, row)
      const handicap = handicapIn(cellAt(row, table.handicap))
      const agrees = (draft: Draft): Draft => {
        const added = handicap ?? table.handicapOf(name)
        if (frameScores.length > 0)
          checkFrameScores(
            draft,
            frameScores.map((at) => cellAt(row, at)),
            added,
          )
        return withTotal(draft, cellAt(row, total), added)
      }
      const lastScore = frameScores[TENTH]
      const runsUp =
        cellAt(row, total) === '' && wholeNumber(cellAt(row, lastScore))! > BALLS_COUNTED * table.rules.rack
      const isUnbegun = balls && !hasBalls && !runsUp && cellAt(row, total) === ''
      const bowled = hasBalls
        ? balls!.bowl(cells, row, agrees)
        : isUnbegun
          ? startDraft(table.rules)
          : scoreAlone(table, row, runsUp ? lastScore : total, handicap)
      above = typeof bowled === 'number' ? undefined : bowled
      return { line: row.line, name: place.name, bowled, handicap, fields: fieldsOf(row) }
    })
  })
}
