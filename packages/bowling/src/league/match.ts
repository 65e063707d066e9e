/** One match's recap: each line with its handicap, then the points. */

import { groupBy } from '../model/group-by'
import { handicapFor } from '../rules/handicap'
import { type FullRules, gamesIn, linesOf, USUAL_GAMES } from './read-season'
import type { BowlerRecap, GameRecap, MatchRecap, SideRecap } from './recap'
import type { BowlerScores, Forfeit, Match, Side } from './season'

type Unlocked<T> = { -readonly [Key in keyof T]: T[Key] }
type OpenGame = Unlocked<NonNullable<BowlerRecap['games'][number]>>
type OpenLine = Unlocked<Omit<BowlerRecap, 'games'>> & { readonly games: readonly (OpenGame | null)[] }
type OpenSide = Unlocked<Omit<SideRecap, 'games' | 'bowlers'>> & {
  readonly games: readonly Unlocked<GameRecap>[]
  readonly bowlers: readonly OpenLine[]
}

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
  const own = line && averages(line.name)
  const average = own ?? rules.vacancyScore
  const handicap = cappedHandicap(rules, average)
  const given = own === null ? average : Math.max(0, average - rules.absentPenalty)
  const bowled = (line?.scores ?? new Array<'absent'>(games).fill('absent')).map((written) => {
    if (written === null) return null
    const score = written === 'absent' ? given : written
    return { score, handicap, total: score + handicap, points: 0, absent: written === 'absent' }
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

/** Gives one side its share of every contest. A total that is missing, as in a forfeit, loses to any that is there. */
function givePoints({ points }: FullRules, own: OpenSide, other: OpenSide, games: number): void {
  const contest = (worth: number, mine: number | undefined, theirs = -1): number => {
    const won = mine === undefined || mine < theirs ? 0 : mine > theirs ? worth : worth / 2
    own.pointsWon += won
    own.pointsLost += worth - won
    return won
  }
  for (let game = 0; game < games; game++) {
    const won = contest(points.game, own.games[game]?.total, other.games[game]?.total)
    if (!own.forfeit) own.games[game]!.points = won
  }
  own.seriesPoints = contest(
    points.series,
    own.forfeit ? undefined : own.total,
    other.forfeit ? undefined : other.total,
  )

  const [mine, theirs] = [own, other].map(({ bowlers }) => groupBy(bowlers, ({ position }) => position))
  for (let position = 0; position < Math.max(mine!.size, theirs!.size); position++) {
    const [lines, opposite] = [mine!.get(position), theirs!.get(position)]
    for (let game = 0; game < games; game++) {
      const line = lines?.find((some) => some.games[game])
      const rival = opposite?.find((some) => some.games[game])
      if (!line && !rival) continue
      const won = contest(points.bowlerGame, line?.games[game]?.total, rival?.games[game]?.total)
      if (!line) continue
      line.games[game]!.points = won
      line.points += won
    }
    const won = contest(points.bowlerSeries, lines && sumOf(lines, 'total'), opposite && sumOf(opposite, 'total'))
    if (lines) lines[0]!.points += won
  }
}

export function recapMatch(rules: FullRules, match: Match, averages: Averages): MatchRecap {
  const games = gamesIn(match) ?? USUAL_GAMES
  const sides = match.sides.map((side) => recapSide(rules, side, games, averages))
  const [home, away] = sides
  if (away) {
    givePoints(rules, home!, away, games)
    givePoints(rules, away, home!, games)
  }
  return { sides }
}
