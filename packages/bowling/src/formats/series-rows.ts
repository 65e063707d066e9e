/** The layout in which a row has the scores of several games. */

import { describe, type Row } from '@parlor/core/internal'
import { checkLimit } from '@parlor/core/kit'
import { MAX_FIELDS, MAX_SCORES } from '../model/limits'
import { perfectScore } from '../model/variants'
import { surestColumns } from './columns'
import { attempt, type Reading } from './entry'
import { refuseText } from './misreading'
import { cellAt, checkWidth, claimName, fieldReader, isSummaryRow, marksAt, nameAt, type Table } from './table'
import { isNothing, LOWEST_PART, readScore, wholeNumber } from './totals'

/** Whether a cell marks an absence, perhaps with the score that was given for it. */
function isAbsent(cell: string): boolean {
  return /^(?:-+|(?:a|ab|abs|absent|b|blind|dnb|dnp)\.? ?\d*|\d+ ?[ab])$/i.test(cell)
}

/** What a row's total may be: the sum of its games, and then that with the handicap of a series or of each game. */
function totalsOf(table: Table, row: Row, scores: readonly number[]): number[] {
  const sum = scores.reduce((total, score) => total + score, 0)
  const handicap = wholeNumber(cellAt(row, table.handicap)) ?? 0
  return [sum, sum + handicap, sum + handicap * scores.length]
}

function checkSeries(table: Table, row: Row, scores: readonly number[], cell: string): void {
  if (scores.length === 0) refuseText('There is no score.')
  const totals = totalsOf(table, row, scores)
  if (isNothing(cell) || totals.includes(wholeNumber(cell)!)) return
  refuseText(`The total is ${wholeNumber(cell) ?? describe(cell)}, but the games make ${totals[0]}.`)
}

/**
 * The columns that may hold a game under a misspelt header: one with the number of a game that has no column, or the
 * one after the last game, if it is blank or begins as that does.
 */
function doubtfulColumns({ header, roles, names, named }: Table, columns: readonly (number | undefined)[]): number[] {
  if (named.games) return []
  const next = columns.at(-1)! + 1
  const stem = (at: number): string => cellAt(header, at).slice(0, 3).toLowerCase()
  return header.cells.flatMap((cell, at) => {
    if (names.includes(at) || (roles[at] && roles[at].kind !== 'game')) return []
    const game = Number(/^\D*(\d\d?)(?:$|E\+)/i.exec(cell.trim())?.[1]) - 1
    const isMissing = game >= 0 && game <= columns.length && columns[game] === undefined
    return isMissing || (at === next && ['', stem(at - 1)].includes(stem(at)) && !/av|high|best|low/i.test(cell))
      ? at
      : []
  })
}

/** Refuses a row that has what could be one more score in such a column, unless that is the row's total. */
function checkStrays(table: Table, row: Row, scores: readonly number[], doubtful: readonly number[]): void {
  for (const at of doubtful) {
    const number = wholeNumber(cellAt(row, at)) ?? 0
    if (number <= LOWEST_PART || number > perfectScore(table.rules)) continue
    if (scores.length > 1 && totalsOf(table, row, scores).includes(number)) continue
    const name = describe(cellAt(table.header, at))
    refuseText(`There seems to be a game under ${name}. Correct that header, or name the games in columns.games.`)
  }
}

/** A row with several games' scores. Each is given the field `Game`, which says which of them it is. */
export function readSeriesRows(table: Table, columns: readonly (number | undefined)[]): Reading[] {
  const total = surestColumns(table.roles, 'scratch', 'score', 'total', 'pins')[0]
  const fieldsOf = fieldReader(table, [total, ...columns])
  const doubtful = doubtfulColumns(table, columns)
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
      const scores = games.map(({ bowled }) => bowled)
      // The total of a row with an absent game may count a score for it.
      const isChecked = !cells.some(isAbsent)
      if (isChecked) checkSeries(table, row, scores, cellAt(row, total))
      if (!isChecked || isNothing(cellAt(row, total))) checkStrays(table, row, scores, doubtful)
      return games.map((game) => ({ line: row.line, name, ...game }))
    })
  })
}
