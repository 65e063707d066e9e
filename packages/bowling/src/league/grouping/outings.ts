/** What each row's fields say of when, for whom and against whom it was bowled. */

import { readName } from '@parlor/core/kit'
import { isNothing, wholeNumber } from '../../formats/marks/totals'
import { isDitto, nameKey, standsFor, tickIn } from '../../formats/vocabulary'
import { MAX_SIDE } from '../../model/limits'
import { fieldIn, type Given, type GivenTable, type Result } from '../read-table'
import { type RowPlace, refuseRow } from '../refusals'
import { areSeasonsApart, weekKey } from './calendar'
import { averageIn, type Headers, USES } from './columns'

/** A bowler's row in its season. Names are spelt as at first, and a cell that is not there is `''`. */
export type Outing = RowPlace &
  Readonly<Record<'week' | 'date' | 'team' | 'opponent' | 'lane' | 'match', string>> & {
    /** Its place in the lineup: by a column of positions, and otherwise among the rows. */
    readonly order: number
    /** Whether the row says that its team has no opponent. */
    readonly hasBye: boolean
    /** Whether its team or its lane is that of the row above. */
    readonly isCarried: boolean
    readonly isSubstitute: boolean
    readonly average: number | undefined
    readonly handicap: string
    readonly seriesHandicap: string
    /** None, if every game is blank. */
    readonly results: Result[]
    /** The number of each result's game. */
    readonly games: (number | undefined)[]
  }

type Cells = Record<keyof Headers, string>

const SUBSTITUTE = / *[([](?:sub|substitute)\.?[)\]]$/i

/** What gives every spelling of a name as the first that it was given. */
export function firstSpellings(
  keyOf = (name: string): string => nameKey(name.replaceAll('.', ' ')),
): (name: string) => string {
  const [byKey, asWritten] = [new Map<string, string>(), new Map<string, string>()]
  return (name) => {
    if (!asWritten.has(name)) {
      const key = keyOf(name)
      if (!byKey.has(key)) byKey.set(key, name.trim())
      asWritten.set(name, byKey.get(key)!)
    }
    return asWritten.get(name)!
  }
}

function cellsOf(entry: Given, headers: Headers): Cells {
  const cell = (use: keyof Headers): string => {
    const text = headers[use].map((header) => fieldIn(entry, header).trim()).find(Boolean)
    // A cell may be wrapped, but a name is one line.
    return text && !isDitto(text) ? readName(text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' '), 'games') : ''
  }
  const cells = {} as Cells
  for (const use of USES) cells[use] = cell(use)
  cells.date = cells.date.replace(/[T ]\d\d?:.*/, '')
  return cells
}

/** With no week or date, a table is one night's if it numbers its games and gives each bowler each of them once. */
function isOneNight(entries: readonly Given[], { game: [header = ''] }: Headers): boolean {
  const games = entries.filter(({ result }) => result !== undefined)
  const keys = games.map(
    (entry) => `${fieldIn(entry, header)} ${standsFor(entry.name) ? entry.line : nameKey(entry.name)}`,
  )
  return games.every((entry) => fieldIn(entry, header)) && new Set(keys).size === keys.length
}

/**
 * Each row in its season. A blank week, date, team or lane is the one above, as a merged cell is saved, but nothing
 * carries into another week. Without a column of teams, each bowler is a team.
 */
export function readOutings(
  { entries, isList }: GivenTable,
  headers: Headers,
  teamName: (name: string) => string,
): Outing[] {
  const [bowlerName, weekName] = [firstSpellings(), firstSpellings(weekKey)]
  const isUndated = headers.week.length + headers.date.length === 0 && isOneNight(entries, headers)
  const compared = USES.flatMap((use) => (use === 'game' ? [] : headers[use]))
  const outings: Outing[] = []
  let above = { week: isUndated ? '1' : '', date: '', team: '', lane: '', match: '' }
  const numbered = new Map<string, string>()
  const firstDates = new Map<string, string>()
  let firstSeason = ''

  function open(entry: Given): Outing | undefined {
    const cells = cellsOf(entry, headers)
    const name = bowlerName(entry.name.replace(SUBSTITUTE, '') || entry.name)
    const { line, index } = entry
    const place = { line, index, name }
    const label = headers.week.length > 0 ? cells.week : cells.date
    if (label && weekName(label) !== above.week)
      above = { week: weekName(label), date: '', team: '', lane: '', match: '' }
    const hasMoved =
      cells.lane !== '' && above.lane !== '' && Math.abs(parseInt(cells.lane, 10) - parseInt(above.lane, 10)) > 1
    const team = headers.team.length === 0 ? name : cells.team || (hasMoved ? '' : above.team)
    const isCarried = (headers.team.length > 0 && !cells.team) || (!cells.lane && above.lane !== '')
    const { week, date, lane, match } = above
    above = { week, date: cells.date || date, team, lane: cells.lane || lane, match: cells.match || match }
    const average = averageIn(cells.average)
    if (entry.result === undefined && (!above.week || !team || Number.isNaN(average))) return undefined
    if (!above.week) refuseRow(place, 'no-week')
    if (!team) refuseRow(place, 'no-team')
    if (Number.isNaN(average)) refuseRow(place, 'bad-average', { cell: cells.average })
    if (entry.result !== undefined) {
      firstSeason ||= cells.season
      if (cells.season && cells.season !== firstSeason) refuseRow(place, 'second-season', { season: cells.season })
      const firstDate = firstDates.get(week) || above.date
      firstDates.set(week, firstDate)
      if (above.date !== firstDate && areSeasonsApart(firstDate, above.date))
        refuseRow(place, 'second-season', { season: above.date })
    }
    if (cells['team-number']) numbered.set(cells['team-number'], teamName(team))
    const hasBye =
      /^(?:-+|none)$/i.test(cells.opponent) || [cells.opponent, above.lane].some((cell) => standsFor(cell) === 'bye')
    return {
      line,
      index,
      name,
      week,
      date: above.date,
      team: teamName(team),
      lane: above.lane,
      match: above.match,
      opponent: hasBye || !cells.opponent ? '' : teamName(cells.opponent),
      order: Math.min(wholeNumber(cells.position) ?? MAX_SIDE, MAX_SIDE) * entries.length + outings.length,
      hasBye,
      isCarried,
      isSubstitute: SUBSTITUTE.test(entry.name) || tickIn(cells.substitute) === true,
      average,
      handicap: isNothing(cells.handicap) ? '' : cells.handicap,
      seriesHandicap: cells['series-handicap'],
      results: [],
      games: [],
    }
  }

  entries.forEach((entry, at) => {
    const { line, name, result, state } = entry
    const last = entries[at - 1]
    const goesOn =
      line !== undefined &&
      line === last?.line &&
      name === last.name &&
      last.result !== undefined &&
      compared.every((header) => fieldIn(entry, header) === fieldIn(last, header))
    const outing = goesOn ? outings.at(-1) : open(entry)
    if (outing && !goesOn) outings.push(outing)
    if (!outing || result === undefined) return
    if (state && state.turn !== null) refuseRow(outing, 'unfinished-game')
    if (result === 0 && !state && !isList && !standsFor(name) && standsFor(outing.team) !== 'bye')
      refuseRow(outing, 'zero-game')
    const game = headers.game.map((header) => fieldIn(entry, header).trim()).find(Boolean) ?? ''
    outing.results.push(result)
    outing.games.push(wholeNumber(game.replace(/^(?:game|g) ?/i, '')))
  })
  // An opponent may be given by the team's number.
  return outings.map((outing) =>
    numbered.has(outing.opponent) ? { ...outing, opponent: numbered.get(outing.opponent)! } : outing,
  )
}
