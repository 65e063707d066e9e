import { groupBy } from '../../model/group-by'
import { averageOf } from '../../rules/handicap'
import type { BowlerScores, Season, Team, Week } from '../season'
import { type Averages, cappedHandicap, recapMatch, sumOf } from './match'
import { type FullRules, linesOf, readSeason } from './read-season'
import type { SeasonResult, TeamStanding, WeekRecap } from './recap'

/** A bowler's record while the weeks are added to it. */
interface Book {
  readonly team: string | null
  entering: number | undefined
  games: number
  score: number
  highGame: number | null
  highSeries: number | null
  points: number
}

function openBook(team: string | null, entering: number | undefined): Book {
  return { team, entering, games: 0, score: 0, highGame: null, highSeries: null, points: 0 }
}

function currentAverage(rules: FullRules, { entering, games, score }: Book): number | null {
  if (entering !== undefined && games < Math.max(rules.establishGames, 1)) return entering
  return games > 0 ? averageOf(score, games) : null
}

function enterScores(book: Book, { scores }: BowlerScores): void {
  const bowled = scores.filter((score) => typeof score === 'number')
  if (bowled.length === 0) return
  const series = bowled.reduce((sum, score) => sum + score)
  book.games += bowled.length
  book.score += series
  book.highGame = Math.max(book.highGame ?? 0, ...bowled)
  book.highSeries = Math.max(book.highSeries ?? 0, series)
}

/** Enters a week's games in the books, and recaps them by the averages from before it. */
function bowlWeek(rules: FullRules, books: Map<string, Book>, { date, label, matches }: Week): WeekRecap {
  const lines = matches.flatMap(({ sides }) => sides.flatMap(linesOf)).filter((line) => line !== null)
  const before = new Map<string, number | null>()
  for (const { name, average } of lines) {
    const book = books.get(name) ?? openBook(null, undefined)
    if (book.team === null) book.entering ??= average
    books.set(name, book)
    before.set(name, currentAverage(rules, book))
  }
  for (const line of lines) enterScores(books.get(line.name)!, line)
  // A bowler who had no average takes that of their first night.
  const averages: Averages = (name) => before.get(name) ?? currentAverage(rules, books.get(name)!)
  const recaps = matches.map((match) => recapMatch(rules, match, averages))
  for (const { name, points } of recaps.flatMap(({ sides }) => sides.flatMap(({ bowlers }) => bowlers)))
    if (name !== null) books.get(name)!.points += points
  return { ...(date !== undefined && { date }), ...(label !== undefined && { label }), matches: recaps }
}

/** Points such as 0.1 do not add up exactly, and a stray last digit must not decide a place. */
function exact(points: number): number {
  return Math.round(points * 1e6) / 1e6
}

function rankTeams(teams: readonly Team[], weeks: readonly WeekRecap[]): TeamStanding[] {
  const sides = groupBy(
    weeks.flatMap(({ matches }) => matches.flatMap((match) => match.sides)),
    ({ team }) => team,
  )
  const rows = teams.map(({ name: team }) => {
    const sum = (key: 'pointsWon' | 'pointsLost' | 'score' | 'total'): number => sumOf(sides.get(team) ?? [], key)
    return {
      team,
      rank: 1,
      pointsWon: exact(sum('pointsWon')),
      pointsLost: exact(sum('pointsLost')),
      score: sum('score'),
      total: sum('total'),
    }
  })
  const byPlace = (a: TeamStanding, b: TeamStanding): number => b.pointsWon - a.pointsWon || b.total - a.total
  rows.sort(byPlace).forEach((row, at) => {
    const above = rows[at - 1]
    row.rank = above && byPlace(above, row) === 0 ? above.rank : at + 1
  })
  return rows
}

/**
 * The standings, each bowler's record and every week's recap sheets.
 *
 * A week's handicap comes from the average before that week: the entering one until `rules.establishGames` have been
 * bowled. A bowler with none uses their games so far, or on their first night that night's. An absent game scores the
 * average less `rules.absentPenalty`, with the usual handicap. A vacancy, and an absent bowler with no average, score
 * `rules.vacancyScore`, with the handicap of that average. Neither enters an average. A side with no one present forfeits.
 *
 * @param season - The league's `rules`, with the `teams` and `weeks` that {@link groupSeason} gives.
 * @throws `invalid-options`, with the path of the fault, such as a name that is not on its team and is no `substitute`;
 * `too-large` past 1,000 teams or weeks, 100 games or bowlers a side in a match, or a million scores.
 * @example
 * ```ts
 * import { scoreSeason } from '@parlor/bowling/league'
 *
 * const { standings } = scoreSeason({
 *   rules: { base: 220, percent: 90 },
 *   teams: [
 *     { name: 'Owls', bowlers: [{ name: 'Ann', average: 171 }] },
 *     { name: 'Foxes', bowlers: [{ name: 'Cy', average: 200 }] },
 *   ],
 *   weeks: [{ matches: [{ sides: [
 *     { team: 'Owls', bowlers: [{ name: 'Ann', scores: [180, 165, 'absent'] }] },
 *     { team: 'Foxes', bowlers: [{ name: 'Cy', scores: [201, 188, 190] }] },
 *   ] }] }],
 * })
 * standings[0] // => { team: 'Owls', rank: 1, pointsWon: 3, pointsLost: 1, score: 506, total: 638 }
 * ```
 */
export function scoreSeason(season: Season): SeasonResult {
  const { rules, teams, weeks } = readSeason(season)
  const books = new Map<string, Book>()
  for (const team of teams) for (const { name, average } of team.bowlers) books.set(name, openBook(team.name, average))
  const recaps = weeks.map((week) => bowlWeek(rules, books, week))
  const bowlers = Array.from(books, ([name, book]) => {
    const { team, games, score, highGame, highSeries } = book
    const average = currentAverage(rules, book)
    return {
      name,
      team,
      games,
      score,
      average,
      handicap: average === null ? null : cappedHandicap(rules, average),
      highGame,
      highSeries,
      points: exact(book.points),
    }
  })
  return { standings: rankTeams(teams, recaps), bowlers, weeks: recaps }
}
