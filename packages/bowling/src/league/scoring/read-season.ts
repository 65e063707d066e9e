/** A season on its way in. */

import {
  checkLimit,
  optional,
  readBoolean,
  readFields,
  readInteger,
  readList,
  readName,
  readNumber,
  reject,
} from '@parlor/core/kit'
import { MAX_MATCH_GAMES, MAX_ROSTER, MAX_SCORES, MAX_SIDE, MAX_TEAMS, MAX_WEEKS } from '../../model/limits'
import { perfectScore, RULES } from '../../model/variants'
import { refuseSeason } from '../refusals'
import type { BowlerScores, Forfeit, Match, MatchPoints, Season, SeasonRules, Side, Team, TeamBowler } from '../season'

const MOST = 1000

/** Rules with the defaults filled in. */
export interface FullRules extends Readonly<Record<Exclude<keyof SeasonRules, 'points' | 'earnMargin'>, number>> {
  readonly earnMargin: number | undefined
  readonly points: Readonly<Record<keyof MatchPoints, number>>
}

export interface CheckedSeason extends Season {
  readonly rules: FullRules
}

/** A reader of names that refuses one that it has read before. */
export function uniqueNames(noun: 'team' | 'bowler'): (value: unknown, path: string) => string {
  const seen = new Set<string>()
  return (value, path) => {
    const name = readName(value, path)
    if (seen.has(name)) refuseSeason(`repeated-${noun}`, path, { name })
    seen.add(name)
    return name
  }
}

function readPinfall(value: unknown, path: string): number {
  return readInteger(value, path, 0, perfectScore(RULES['five-pin']))
}

function readMatchPoints(value: unknown = {}): FullRules['points'] {
  const fields = readFields(value, 'rules.points', ['game', 'series', 'bowlerGame', 'bowlerSeries'])
  const read = (key: keyof MatchPoints, usual: number): number =>
    fields[key] === undefined ? usual : readNumber(fields[key], `rules.points.${key}`, 0, MOST)
  return {
    game: read('game', 1),
    series: read('series', 1),
    bowlerGame: read('bowlerGame', 0),
    bowlerSeries: read('bowlerSeries', 0),
  }
}

function readRules(value: unknown): FullRules {
  const fields = readFields(value, 'rules', [
    'base',
    'percent',
    'establishGames',
    'absentPenalty',
    'vacancyScore',
    'maxHandicap',
    'earnMargin',
    'points',
  ])
  const read = (key: keyof SeasonRules, usual?: number): number =>
    fields[key] === undefined && usual !== undefined ? usual : readInteger(fields[key], `rules.${key}`, 0, MOST)
  return {
    base: read('base'),
    percent: read('percent'),
    establishGames: read('establishGames', 3),
    absentPenalty: read('absentPenalty', 10),
    vacancyScore: read('vacancyScore', 120),
    maxHandicap: read('maxHandicap', Infinity),
    earnMargin: optional(fields.earnMargin, '', () => read('earnMargin')),
    points: readMatchPoints(fields.points),
  }
}

function readTeams(value: unknown): Team[] {
  const [teamName, bowlerName] = [uniqueNames('team'), uniqueNames('bowler')]
  const readBowler = (bowler: unknown, path: string): TeamBowler => {
    const { name, average } = readFields(bowler, path, ['name', 'average'])
    return { name: bowlerName(name, `${path}.name`), average: optional(average, `${path}.average`, readPinfall) }
  }
  return readList(value, 'teams', 0, MAX_TEAMS, (team, path) => {
    const { name, bowlers } = readFields(team, path, ['name', 'bowlers'])
    return {
      name: teamName(name, `${path}.name`),
      bowlers: readList(bowlers, `${path}.bowlers`, 0, MAX_ROSTER, readBowler),
    }
  })
}

function readGameScore(value: unknown, path: string): number | 'absent' | null {
  if (value === null || value === 'absent') return value
  return typeof value === 'number'
    ? readPinfall(value, path)
    : reject(value, path, 'a score, "absent" or null', { reason: 'not-a-score' })
}

/** How many games a match has, or `undefined` if no one bowls in it. */
export function gamesIn({ sides }: Match): number | undefined {
  return sides.flatMap(linesOf).find(Boolean)?.scores.length
}

export function linesOf(side: Side | Forfeit): Side['bowlers'] {
  return side.bowlers ?? []
}

function readMatch(value: unknown, path: string, rosters: ReadonlyMap<string, ReadonlySet<string>>): Match {
  const [teamName, bowlerName] = [uniqueNames('team'), uniqueNames('bowler')]
  let games: number | undefined

  function readLine(line: unknown, at: string, team: string): BowlerScores | null {
    if (line === null) return null
    const fields = readFields(line, at, ['name', 'scores', 'substitute', 'average', 'handicap', 'absentAverage'])
    const name = bowlerName(fields.name, `${at}.name`)
    const substitute = !rosters.get(team)!.has(name)
    if (!optional(fields.substitute, `${at}.substitute`, readBoolean) && substitute)
      refuseSeason('not-on-roster', `${at}.name`, { name, team })
    const scores = readList(fields.scores, `${at}.scores`, 1, MAX_MATCH_GAMES, readGameScore)
    games ??= scores.length
    if (scores.length !== games)
      refuseSeason('wrong-number-of-scores', `${at}.scores`, { name, got: scores.length, games })
    return {
      name,
      scores,
      substitute,
      average: optional(fields.average, `${at}.average`, readPinfall),
      absentAverage: optional(fields.absentAverage, `${at}.absentAverage`, readPinfall),
      handicap: optional(fields.handicap, `${at}.handicap`, (given, where) => readInteger(given, where, 0, MOST)),
    }
  }

  function readSide(side: unknown, at: string): Side | Forfeit {
    const fields = readFields(side, at, ['team', 'bowlers', 'forfeit'])
    const team = teamName(fields.team, `${at}.team`)
    if (!rosters.has(team)) refuseSeason('unknown-team', `${at}.team`, { team })
    const forfeit = optional(fields.forfeit, `${at}.forfeit`, readBoolean)
    const given = forfeit && fields.bowlers === undefined ? [] : fields.bowlers
    const bowlers = readList(given, `${at}.bowlers`, forfeit ? 0 : 1, MAX_SIDE, (line, where) =>
      readLine(line, where, team),
    )
    const isPresent = bowlers.some((line) => line?.scores.some((score) => typeof score === 'number'))
    return forfeit || !isPresent ? { team, bowlers, forfeit: true } : { team, bowlers }
  }

  const { sides } = readFields(value, path, ['sides'])
  if (Array.isArray(sides) && sides.length > 2)
    reject(sides, `${path}.sides`, 'a list of two teams, or of one with a bye', { reason: 'too-many-sides' })
  return { sides: readList(sides, `${path}.sides`, 1, 2, readSide) }
}

export function readSeason(value: unknown): CheckedSeason {
  const fields = readFields(value, '', ['rules', 'teams', 'weeks'])
  const rules = readRules(fields.rules)
  const teams = readTeams(fields.teams)
  const rosters = new Map(teams.map(({ name, bowlers }) => [name, new Set(bowlers.map((bowler) => bowler.name))]))
  let scores = 0
  const countedMatch = (item: unknown, path: string): Match => {
    const match = readMatch(item, path, rosters)
    scores += Math.max(match.sides.flatMap(linesOf).length, 1) * (gamesIn(match) ?? USUAL_GAMES)
    checkLimit(scores, MAX_SCORES, 'weeks', 'scores in a season')
    return match
  }
  const weeks = readList(fields.weeks, 'weeks', 0, MAX_WEEKS, (week, path) => {
    const { date, label, matches } = readFields(week, path, ['date', 'label', 'matches'])
    return {
      date: optional(date, `${path}.date`, readName),
      label: optional(label, `${path}.label`, readName),
      matches: readList(matches, `${path}.matches`, 0, MAX_TEAMS, countedMatch),
    }
  })
  return { rules, teams, weeks }
}

/** The games of a match in which no one bowls, as when both teams forfeit. */
export const USUAL_GAMES = 3
