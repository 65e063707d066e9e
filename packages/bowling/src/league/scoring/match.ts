/** One match's recap: each line with its handicap, then the points. */

import { groupBy } from '../../model/group-by'
import { handicapFor } from '../../rules/handicap'
import type { BowlerScores, Forfeit, Match, Side } from '../season'
import { type FullRules, gamesIn, linesOf, USUAL_GAMES } from './read-season'
import type { BowlerRecap, GameRecap, MatchRecap, SideRecap } from './recap'

type Unlocked<T> = { -readonly [Key in keyof T]: T[Key] }
type OpenGame = Unlocked<NonNullable<BowlerRecap['games'][number]>>
type OpenLine = Unlocked<Omit<BowlerRecap, 'games'>> & { readonly games: readonly (OpenGame | null)[] }
type OpenSide = Unlocked<Omit<SideRecap, 'games' | 'bowlers'>> & {
  readonly games: readonly Unlocked<GameRecap>[]
  readonly bowlers: readonly OpenLine[]
}

type Showing = { readonly total: number; readonly surplus: number }

/** The average that a bowler's handicap comes from this week, or `null` if they have none. */
export type Averages = (name: string) => number | null

export function cappedHandicap({ base, percent, maxHandicap }: FullRules, average: number): number {
  return Math.min(handicapFor(average, base, percent), maxHandicap)
}

export function sumOf<Key extends string>(
  items: readonly (Readonly<Record<Key, number>> | null | undefined)[],
  key: Key,
): number {
  return items.reduce((sum, item) => sum + (item?.[key] ?? 0), 0)
}

function recapLine(rules: FullRules, line: BowlerScores | null, games: number, averages: Averages): OpenLine {
  const isAway = line?.scores.every((score) => typeof score !== 'number')
  const own = line && ((isAway ? line.absentAverage : undefined) ?? averages(line.name))
  const handicapAt = (some: number): number => line?.handicap ?? cappedHandicap(rules, some)
  const average = own ?? rules.vacancyScore
  const handicap = handicapAt(average)
  const basis = line?.absentAverage ?? own
  const given = basis === null ? average : Math.max(0, basis - rules.absentPenalty)
  const bowled = (line?.scores ?? new Array<'absent'>(games).fill('absent')).map((written) => {
    if (written === null) return null
    const absent = written === 'absent'
    const [score, added] = absent ? [given, handicapAt(basis ?? average)] : [written, handicap]
    return { score, handicap: added, total: score + added, points: 0, absent }
  })
  const [score, total] = [sumOf(bowled, 'score'), sumOf(bowled, 'total')]
  return {
    name: line?.name ?? null,
    position: 0,
    substitute: line?.substitute ?? false,
    average,
    handicap,
    games: bowled,
    score,
    total,
    points: 0,
  }
}

/** A bowler shares the position of the one before if they have no game in common. */
function givePositions(lines: readonly OpenLine[]): void {
  let position = -1
  let taken: boolean[] = []
  for (const line of lines) {
    if (position < 0 || line.games.some((game, at) => game && taken[at])) {
      position++
      taken = []
    }
    line.position = position
    taken = line.games.map((game, at) => game !== null || taken[at] === true)
  }
}

function recapSide(rules: FullRules, side: Side | Forfeit, count: number, averages: Averages): OpenSide {
  const bowlers = linesOf(side).map((line) => recapLine(rules, line, count, averages))
  givePositions(bowlers)
  const games = Array.from({ length: side.forfeit ? 0 : count }, (_, game) => {
    const own = bowlers.map((line) => line.games[game])
    return { score: sumOf(own, 'score'), handicap: sumOf(own, 'handicap'), total: sumOf(own, 'total'), points: 0 }
  })
  return {
    team: side.team,
    forfeit: side.forfeit === true,
    bowlers,
    games,
    score: sumOf(games, 'score'),
    handicap: sumOf(games, 'handicap'),
    total: sumOf(games, 'total'),
    seriesPoints: 0,
    pointsWon: 0,
    pointsLost: 0,
  }
}

/** What some lines made in one game, or in all: their total, and their pins beyond the target of `earnMargin`. */
function showing(lines: readonly OpenLine[] | undefined, game: number | undefined, margin = 0): Showing | undefined {
  let made: Showing | undefined
  for (const { games, average } of lines ?? []) {
    for (const own of game === undefined ? games : [games[game]]) {
      if (own)
        made = { total: (made?.total ?? 0) + own.total, surplus: (made?.surplus ?? 0) + own.score - average + margin }
    }
  }
  return made
}

/** Gives one side its share of every contest. With no one opposite, a point is won, or with `earnMargin` must be earned. */
function givePoints(
  { points, earnMargin }: FullRules,
  own: OpenSide,
  other: OpenSide | undefined,
  games: number,
): void {
  const [ours, theirs] = [own, other].map((side) => (side && !side.forfeit ? side.bowlers : undefined))
  const mustEarn = !theirs && earnMargin !== undefined
  const contest = (worth: number, lines: typeof ours, facing: typeof ours, game?: number): number => {
    if (worth === 0) return 0
    const [mine, opposite] = [showing(lines, game, earnMargin), showing(facing, game)]
    const lead = !mine ? -1 : mustEarn ? mine.surplus + 0.5 : mine.total - (opposite?.total ?? -1)
    const won = (worth * (1 + Math.sign(lead))) / 2
    own.pointsWon += won
    own.pointsLost += worth - won
    return won
  }
  for (let game = 0; game < games; game++) {
    const won = contest(points.game, ours, theirs, game)
    if (!own.forfeit) own.games[game]!.points = won
  }
  own.seriesPoints = contest(points.series, ours, theirs)
  if (points.bowlerGame + points.bowlerSeries === 0) return

  const [mine, opposite] = [ours, theirs].map((lines = []) => groupBy(lines, ({ position }) => position))
  for (let position = 0; position < Math.max(mine!.size, opposite!.size); position++) {
    const [lines, facing] = [mine!.get(position), opposite!.get(position)]
    for (let game = 0; game < games; game++) {
      const line = lines?.find((some) => some.games[game])
      if (!line && !facing?.some((some) => some.games[game])) continue
      const won = contest(points.bowlerGame, lines, facing, game)
      if (!line) continue
      line.games[game]!.points = won
      line.points += won
    }
    const won = contest(points.bowlerSeries, lines, facing)
    if (lines) lines[0]!.points += won
  }
}

export function recapMatch(rules: FullRules, match: Match, averages: Averages): MatchRecap {
  const games = gamesIn(match) ?? USUAL_GAMES
  const sides = match.sides.map((side) => recapSide(rules, side, games, averages))
  if (sides.length > 1 || rules.earnMargin !== undefined)
    for (const [at, side] of sides.entries()) givePoints(rules, side, sides[1 - at], games)
  return { sides }
}
