/** The table in which a row has the scores of several games. */

import { describe, type Row } from '@parlor/core/internal'
import { perfectScore } from '../../model/variants'
import { unlessRefused } from '../marks/draft'
import { attempt, linesOf, type Reading } from '../marks/entry'
import { refuseText } from '../marks/misreading'
import { isLikelyScore, isNothing, LOW_GAME, readScore, wholeNumber } from '../marks/totals'
import { marksAbsence, marksNoGame, means, standsFor } from '../vocabulary'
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
  type Table,
} from './table'

/**
 * The columns that may hold a game under a misspelt header: one with the number of a game that has no column, or the
 * one after the last game, if it is blank or begins as that does.
 */
export function doubtfulColumns({ columns }: Pick<Table, 'columns'>, games: readonly (number | undefined)[]): number[] {
  const next = games.at(-1)! + 1
  const stem = (at: number): string => columns[at]!.header.slice(0, 3).toLowerCase()
  return columns.flatMap(({ header, role }, at) => {
    if (role !== 'unknown' && role !== 'game-number') return []
    const game = Number(/^\D*(\d\d?)(?:$|E\+|[a-z]{1,2}$)/i.exec(header)?.[1]) - 1
    const isMissing = game >= 0 && game <= games.length && games[game] === undefined
    const goesOn = at === next && ['', stem(at - 1)].includes(stem(at)) && !/av|high|best|low/i.test(header)
    return isMissing || goesOn ? at : []
  })
}

/** What reads each row of such a table, in turn. Each game is given the field `Game`, which says which it is. */
export function seriesRowReader(table: Table): (row: Row) => Reading[] {
  const { rules } = table
  const perfect = perfectScore(rules)
  const games = numberedColumns(table, 'score', 'game')
  const present = games.flatMap((at, game) => (at === undefined ? [] : game))
  const [total] = columnsOf(table, 'score', 'total', 'series', 'pins')
  const [[perGame], [perSeries]] = [columnsOf(table, 'handicap'), columnsOf(table, 'series-handicap')]
  const [fieldsOf, doubtful] = [fieldReader(table, [total, ...games]), doubtfulColumns(table, games)]
  const [skipSums, absentee, checkSum] = [sumsSkipper(table), absenteeFinder(table, games), sumChecker(table, games)]

  /** Checks the row's total, which may have the handicap, and that no game stands under a misspelt header. */
  function check(row: Row, scores: readonly number[], isAway: boolean): void {
    const sum = scores.reduce((all, score) => all + score, 0)
    const each = wholeNumber(cellAt(row, perGame)) ?? 0
    const once = wholeNumber(cellAt(row, perSeries)) ?? 0
    const totals = [sum, sum + once, sum + each * scores.length, sum + each * games.length]
    const cell = cellAt(row, total)
    if (sum === 0 && scores.length > 1)
      refuseText('Every game is 0. Write abs for an absence, or leave the games blank.')
    // The total of a row with an absent game may count a score for it.
    if (!isAway && !isNothing(cell) && !(scores.length === 0 && /^[#-]/.test(cell))) {
      if (totals.includes(wholeNumber(cell)!)) return
      const mayHaveMore = wholeNumber(cell)! > sum && (perGame ?? perSeries) === undefined
      const advice = mayHaveMore
        ? ' If it has a handicap in it, add a column for that, or give columns: { score: null }.'
        : ''
      refuseText(`The total is ${wholeNumber(cell) ?? describe(cell)}, but the games make ${sum}.${advice}`)
    }
    const isStray = (at: number): boolean =>
      isLikelyScore(rules, cellAt(row, at)) && !(scores.length > 1 && totals.includes(wholeNumber(cellAt(row, at))!))
    const stray = doubtful.find(isStray)
    if (stray !== undefined)
      refuseText(
        `There seems to be a game under ${describe(table.columns[stray]!.header)}, in column ${stray + 1}. Correct that header, or name the games in columns.games.`,
      )
  }

  return (row) => {
    const where = linesOf([row])
    return attempt(where, (place): Reading[] => {
      const sums = skipSums(row, [])
      // A team's sum may include its handicap.
      if (sums?.type === 'skipped' && sums.reason === 'handicap') unlessRefused(() => checkSum(row, ''))
      if (sums) return [sums]
      const cells = games.map((at) => marksAt(row, at))
      const away = absentee(row)
      if (away === undefined && cells.every(isNothing)) {
        checkUndivided(table, row)
        check(row, [], false)
        return [{ type: 'skipped', ...where, reason: 'no-games', name: nameAt(table, row), fields: fieldsOf(row) }]
      }
      const name = claimName(table, away ?? nameAt(table, row), place)
      checkWidth(table, row)
      checkSum(row, name)
      const results = cells.map((cell) => {
        const score = away === undefined ? wholeNumber(cell) : undefined
        if (score !== undefined && score <= perfect) return score
        if (isNothing(cell) || marksNoGame(cell)) return 'blank'
        return away !== undefined || marksAbsence(cell) || (/^v/i.test(cell) && standsFor(name))
          ? 'absent'
          : readScore(rules, cell)
      })
      const scores = results.filter((result) => typeof result === 'number')
      const hasMark = scores.length < cells.length && (results.includes('absent') || cells.some(marksNoGame))
      check(row, scores, away !== undefined || hasMark)
      if (scores.length > 0 && scores.every((score) => score < LOW_GAME) && means(name, 'lane'))
        refuseText('These could be lanes, or the games of a bowler. Remove the row, or write the name in full.')
      // A mark that was merged over the row's games is saved as that word and blanks.
      const marked = results.filter((result) => result !== 'blank').length
      const isAway = away === undefined ? marked === 1 && results[0] === 'absent' : marked === 0
      const fields = fieldsOf(row)
      return present.map((game): Reading => {
        const result = results[game]!
        const own = { Game: `${game + 1}`, ...fields }
        if (typeof result === 'number')
          return { type: 'game', line: where.line, lines: where.lines, name, bowled: result, fields: own }
        return { type: 'absence', ...where, name, fields: own, ...(result === 'blank' && !isAway && { blank: true }) }
      })
    })
  }
}
