/** A season on its way in. */

import { RuleError } from '@parlor/core'
import { describe, plural } from '@parlor/core/internal'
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
import { MAX_MATCH_GAMES, MAX_ROSTER, MAX_SCORES, MAX_SIDE, MAX_TEAMS, MAX_WEEKS } from '../model/limits'
import { perfectScore, RULES } from '../model/variants'
import type { BowlerScores, Forfeit, Match, MatchPoints, Season, SeasonRules, Side, Team, TeamBowler } from './season'

const MOST = 1000

/** Rules with the defaults filled in. */
export interface FullRules extends Readonly<Record<Exclude<keyof SeasonRules, 'points'>, number>> {
  readonly points: Readonly<Record<keyof MatchPoints, number>>
}

export interface CheckedSeason extends Season {
  readonly rules: FullRules
}

/** A reader of names that refuses one that it has read before. */
export function uniqueNames(noun: string): (value: unknown, path: string) => string {
  const seen = new Set<string>()
  return (value, path) => {
    const name = readName(value, path)
    if (seen.has(name)) refuseSeason(`The ${noun} ${describe(name)} is listed twice.`, path)
    seen.add(name)
    return name
  }
}

export function refuseSeason(message: string, path: string): never {
  throw new RuleError('invalid-options', message, path)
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
  return typeof value === 'number' ? readPinfall(value, path) : reject(value, path, 'a score, "absent" or null')
}

/** How many games a match has, or `undefined` if no one bowls in it. */
export function gamesIn({ sides }: Match): number | undefined {
  return sides.flatMap(linesOf).find(Boolean)?.scores.length
}

export function linesOf(side: Side | Forfeit): Side['bowlers'] {
  return side.forfeit ? [] : side.bowlers
}

function readMatch(value: unknown, path: string, rosters: ReadonlyMap<string, ReadonlySet<string>>): Match {
  const [teamName, bowlerName] = [uniqueNames('team'), uniqueNames('bowler')]
  let games: number | undefined

  function readLine(line: unknown, at: string, team: string): BowlerScores | null {
    if (line === null) return null
    const fields = readFields(line, at, ['name', 'scores', 'substitute', 'average'])
    const name = bowlerName(fields.name, `${at}.name`)
    const substitute = !rosters.get(team)!.has(name)
    if (!optional(fields.substitute, `${at}.substitute`, readBoolean) && substitute) {
      refuseSeason(
        `${name} is not on the roster of ${team}. Correct the name, or mark them as a substitute.`,
        `${at}.name`,
      )
    }
    const scores = readList(fields.scores, `${at}.scores`, 1, MAX_MATCH_GAMES, readGameScore)
    games ??= scores.length
    if (scores.length !== games) {
      refuseSeason(
        `${name} has ${plural(scores.length, 'score')} in a match of ${plural(games, 'game')}. Write a missed game as "absent".`,
        `${at}.scores`,
      )
    }
    return { name, scores, substitute, average: optional(fields.average, `${at}.average`, readPinfall) }
  }

  function readSide(side: unknown, at: string): Side | Forfeit {
    const fields = readFields(side, at, ['team', 'bowlers', 'forfeit'])
    const team = teamName(fields.team, `${at}.team`)
    if (!rosters.has(team)) refuseSeason(`There is no team called ${describe(team)}.`, `${at}.team`)
    if (!optional(fields.forfeit, `${at}.forfeit`, readBoolean)) {
      return {
        team,
        bowlers: readList(fields.bowlers, `${at}.bowlers`, 1, MAX_SIDE, (line, where) => readLine(line, where, team)),
      }
    }
    return fields.bowlers === undefined
      ? { team, forfeit: true }
      : reject(fields.bowlers, `${at}.bowlers`, 'left out of a forfeit')
  }

  const { sides } = readFields(value, path, ['sides'])
  if (Array.isArray(sides) && sides.length > 2)
    reject(sides, `${path}.sides`, 'a list of two teams, or of one with a bye')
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
    const { date, matches } = readFields(week, path, ['date', 'matches'])
    return {
      date: optional(date, `${path}.date`, readName),
      matches: readList(matches, `${path}.matches`, 0, MAX_TEAMS, countedMatch),
    }
  })
  return { rules, teams, weeks }
}

/** The games of a match in which no one bowls, as when both teams forfeit. */
export const USUAL_GAMES = 3
