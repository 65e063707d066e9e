/** Tables in which a row is a game. */

import { describe, type Row } from '@parlor/core/internal'
import { BALLS_COUNTED, TENTH } from '../../model/variants'
import { isHeading } from '../lines/prose'
import { type Draft, isFinished, startDraft } from '../marks/draft'
import { attempt, linesOf, type Reading, skipAt } from '../marks/entry'
import { refuseText } from '../marks/misreading'
import {
  areRunningTotals,
  checkFrameScores,
  handicapIn,
  isLikelyScore,
  isNothing,
  LOW_SCORE,
  readScore,
  wholeNumber,
  withTotal,
} from '../marks/totals'
import { marksAbsence, marksNoGame, means, nameKey } from '../vocabulary'
import { ballColumns } from './ball-columns'
import { absenteeFinder, checkUndivided, sumChecker, sumsSkipper } from './labels'
import {
  cellAt,
  checkWidth,
  claimName,
  columnsOf,
  fieldReader,
  marksAt,
  nameAt,
  numberedColumns,
  refuseRepeat,
  type Table,
} from './table'

/** Whether two or more of some numbers, side by side, add up to one of `sums`. */
function addUpTo(numbers: readonly number[], sums: readonly number[]): boolean {
  return numbers.some((first, from) => {
    let sum = first
    for (let at = from + 1; at < numbers.length && sum < sums[0]!; at++) {
      sum += numbers[at]!
      if (sums.includes(sum)) return true
    }
    return false
  })
}

/** What reads a score that has no balls beside it, and checks it against the rest of its row. */
function loneScoreReader(table: Table): (row: Row, column: number, handicap: number | undefined) => number {
  const [[pins], [count]] = [columnsOf(table, 'pins'), columnsOf(table, 'game-count')]
  const unknown = table.columns.flatMap(({ role, header }, at) =>
    role === 'unknown' || means(header, 'game-number') ? at : [],
  )
  return (row, column, handicap = 0) => {
    const { role, header } = table.columns[column]!
    const [written = 0, games = 1] = [wholeNumber(cellAt(row, column)), wholeNumber(cellAt(row, count))]
    const parts = unknown.map((at) => wholeNumber(cellAt(row, at)) ?? 0).filter((number) => number > LOW_SCORE)
    const isSum =
      /series/i.test(header) || (games > 1 && role !== 'score') || addUpTo(parts, [written, written - handicap])
    if (isSum || role === 'series')
      refuseText(
        'The total is that of several games. Head them Game 1, Game 2 and so on, or name them in columns.games.',
      )
    if (
      table.columns[column + 1]?.header === '' &&
      unknown.includes(column + 1) &&
      isLikelyScore(table.rules, cellAt(row, column + 1))
    )
      refuseText('There seems to be another game under a blank header. Head the games Game 1, Game 2 and so on.')
    if (games === 0) refuseText('The row counts no games. Remove it, or leave its score blank.')
    if (handicap && role === 'total')
      refuseText(
        'The total may or may not include the handicap. If it does not, head it Score, or say so in columns.score.',
      )
    const score = readScore(table.rules, cellAt(row, column))
    const fell = wholeNumber(cellAt(row, pins)) ?? score
    if (fell === score) return score
    return refuseText(
      `The score is ${score}, but the pins are ${fell}. Keep only the scratch score, or name it in columns.score.`,
    )
  }
}

/** Refuses an unfinished game whose marks run on past its last column, as they do under a misspelt header. */
function checkRunOn({ columns }: Table, row: Row, last: number | undefined): void {
  const next = columns[last! + 1]
  if (next?.role !== 'unknown' || isNothing(cellAt(row, last)) || cellAt(row, last! + 1) === '') return
  const countsOn = Number(/\d+$/.exec(next.header)?.[0]) === (columns[last!]!.ball ?? columns[last!]!.frame)! + 1
  if (countsOn || /^(?:x+[\d/-]{0,2}|\d\/[x-]?|\d-|-[\d/])$/i.test(marksAt(row, last! + 1)))
    refuseText(
      `The marks seem to go on under ${describe(next.header)}. Head that column as the others are, or move it.`,
    )
}

/** What reads each row of such a table, in turn. On a sheet, a name with nothing beside it has an empty card. */
export function gameRowReader(table: Table): (row: Row) => Reading[] {
  const { rules, columns, isSheet, players } = table
  const [total, second] = columnsOf(table, 'score', 'total', 'pins', 'series')
  const balls = ballColumns(table, total)
  if (!balls && second !== undefined && columns[total!]!.role === columns[second]!.role)
    refuseRepeat(columns[total!]!.header, columns[second]!.header)
  const [handicapColumn] = columnsOf(table, 'card-handicap', 'handicap')
  const frameScores = numberedColumns(table, 'running-total', 'frame')
  // Beside the score, a season's Total may be that of a series.
  const totals = isSheet ? [total, ...columnsOf(table, 'total')] : [total]
  const used = [total, ...(balls?.columns ?? [])]
  const [fieldsOf, skipSums, absentee] = [fieldReader(table, used), sumsSkipper(table), absenteeFinder(table, [total])]
  const loneScore = loneScoreReader(table)
  const checkSum = sumChecker(table, balls ? [] : [total, ...columnsOf(table, 'handicap', 'average')])

  /** The score of a row that has no balls: its total, or a running total that has reached the tenth. */
  function scoreOf(row: Row, handicap: number | undefined): number {
    const [written, reached = 0] = [cellAt(row, total), wholeNumber(cellAt(row, frameScores[TENTH]))]
    if (reached > BALLS_COUNTED * rules.rack) {
      if (isNothing(written) || [reached, reached + (handicap ?? 0)].includes(wholeNumber(written)!))
        return readScore(rules, `${reached}`)
      refuseText(`The total is ${wholeNumber(written) ?? describe(written)}, but the frames run up to ${reached}.`)
    }
    if (total !== undefined && written !== '') return loneScore(row, total, handicap)
    return refuseText(balls ? 'There is no score.' : 'The frames hold points and no balls, and there is no total.')
  }

  function bowl(row: Row, cells: readonly string[], handicap: number | undefined): Draft {
    return balls!.bowl(cells, row, (draft) => {
      if (!isFinished(draft)) checkRunOn(table, row, balls!.columns.at(-1))
      if (frameScores.length > 0)
        checkFrameScores(
          draft,
          frameScores.map((at) => cellAt(row, at)),
          handicap,
        )
      for (const at of totals) withTotal(draft, cellAt(row, at), handicap)
      return draft
    })
  }

  let above: Draft | undefined
  return (row) => {
    const where = linesOf([row])
    return attempt(where, (place) => {
      const cells = balls?.columns.map((at) => marksAt(row, at)) ?? []
      const name = nameAt(table, row)
      const written = marksAt(row, total)
      const sums = skipSums(row, cells)
      if (sums) return [sums]
      if (above && name === '' && areRunningTotals(above, cells.filter(Boolean))) return [skipAt(where, 'sums')]
      const listed = players?.get(nameKey(name))
      const hasBalls = !cells.every(isNothing)
      const away = absentee(row) ?? (!hasBalls && (marksAbsence(written) || marksNoGame(written)) ? name : undefined)
      const isBlank =
        !hasBalls && (isSheet ? isNothing(written) : written + cells.join('') === '') && away === undefined
      if (isBlank && frameScores.every((at) => cellAt(row, at) === '')) {
        if (listed === undefined) checkUndivided(table, row)
        if (!isSheet) return [{ type: 'skipped', ...where, reason: 'no-games', name, fields: fieldsOf(row) }]
      }
      claimName(table, away ?? name, place)
      checkWidth(table, row)
      if (away !== undefined) {
        const blank = marksNoGame(written) && absentee(row) === undefined
        return [{ type: 'absence', ...where, name: place.name, fields: fieldsOf(row), ...(blank && { blank }) }]
      }
      const handicap = handicapIn(cellAt(row, handicapColumn))
      const isDashedOut =
        cells.every((cell) => cell === '-' || isNothing(cell)) && wholeNumber(written)! > (handicap ?? 0)
      above = hasBalls && !isDashedOut ? bowl(row, cells, handicap ?? listed) : undefined
      if (isBlank && isSheet && listed === undefined && (isHeading(name) || /[:：]$/.test(name || row.cells[0]!)))
        refuseText('This could be a heading, or a bowler of that name. Remove it, or list the players in the options.')
      const bowled = above ?? (isBlank && isSheet && balls ? startDraft(rules) : scoreOf(row, handicap))
      checkSum(row, name)
      return [
        {
          type: 'game',
          line: where.line,
          lines: where.lines,
          name: place.name,
          bowled,
          handicap,
          fields: fieldsOf(row),
        },
      ]
    })
  }
}
