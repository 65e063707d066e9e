/** The layout in which a row has the scores of several games. */

import { describe, type Row } from '@parlor/core/internal'
import { checkLimit } from '@parlor/core/kit'
import { MAX_FIELDS, MAX_SCORES } from '../model/limits'
import { surestColumns } from './columns'
import { attempt, type Reading } from './entry'
import { refuseText } from './misreading'
import { cellAt, checkWidth, claimName, fieldReader, isSummaryRow, marksAt, nameAt, type Table } from './table'
import { isNothing, readScore, wholeNumber } from './totals'

/** Whether a cell marks an absence, perhaps with the score that was given for it. */
function isAbsent(cell: string): boolean {
  return /^(?:-+|(?:a|ab|abs|absent|b|blind|dnb|dnp)\.? ?\d*|\d+ ?[ab])$/i.test(cell)
}

function checkSeries(table: Table, row: Row, scores: readonly number[], cell: string): void {
  if (scores.length === 0) refuseText('There is no score.')
  const sum = scores.reduce((total, score) => total + score)
  const handicap = wholeNumber(cellAt(row, table.handicap)) ?? 0
  if (isNothing(cell) || [sum, sum + handicap, sum + handicap * scores.length].includes(wholeNumber(cell)!)) return
  refuseText(`The total is ${wholeNumber(cell) ?? describe(cell)}, but the games make ${sum}.`)
}

/** A row with several games' scores. Each is given the field `Game`, which says which of them it is. */
export function readSeriesRows(table: Table, columns: readonly (number | undefined)[]): Reading[] {
  const total = surestColumns(table.roles, 'scratch', 'score', 'total', 'pins')[0]
  const fieldsOf = fieldReader(table, [total, ...columns])
  return table.rows.flatMap((row) => {
    if (isSummaryRow(table, row)) return []
    const cells = columns.map((at) => marksAt(row, at))
    const fields = fieldsOf(row)
    const count = cells.filter(Boolean).length
    table.made.scores += count
    table.made.fields += count * Object.keys(fields).length
    checkLimit(table.made.scores, MAX_SCORES, '', 'scores')
    checkLimit(table.made.fields, MAX_FIELDS, '', 'fields in all the games')
    return attempt(row.line, (place) => {
      const name = claimName(table, nameAt(table, row), place)
      checkWidth(table, row)
      const games = cells.flatMap((cell, game) =>
        isNothing(cell) || isAbsent(cell)
          ? []
          : { bowled: readScore(table.rules, cell), fields: { Game: `${game + 1}`, ...fields } },
      )
      // The total of a row with an absent game may count a score for it.
      if (!cells.some(isAbsent))
        checkSeries(
          table,
          row,
          games.map(({ bowled }) => bowled),
          cellAt(row, total),
        )
      return games.map((game) => ({ line: row.line, name, ...game }))
    })
  })
}
