import { readObject } from '@parlor/core/internal'
import { checkLimit, readFields, readList, readName } from '@parlor/core/kit'
import { standsFor } from '../../formats/vocabulary'
import { groupBy } from '../../model/group-by'
import { MAX_MATCH_GAMES, MAX_ROSTER, MAX_SCORES, MAX_TEAMS, MAX_WEEKS } from '../../model/limits'
import { readTable } from '../read-table'
import { refuseRow } from '../refusals'
import type { Fixture } from '../schedule'
import { uniqueNames } from '../scoring/read-season'
import type { Forfeit, Match, Season, Side, Team } from '../season'
import type { ParsedScores, ScoredGame } from '../table'
import { inOrderOfPlay, weekNumber } from './calendar'
import { findHeaders, type SeasonColumns } from './columns'
import { lineUp, type Member, placesOf } from './lineups'
import { firstSpellings, type Outing, readOutings } from './outings'
import { isBye, type Meeting, pairTeams } from './pairing'
import { hasBowled, scoreLines } from './score-lines'

/** How games are sorted into a season. */
export interface GroupSeasonOptions {
  /**
   * Who meets whom each week, as {@link schedule} gives it. It goes before the lanes, and a column of opponents goes
   * before it. Week 1 is its first; weeks that have dates and no numbers take its weeks in turn.
   */
  readonly schedule?: readonly (readonly Pick<Fixture, 'teams'>[])[] | undefined
  /** The headers among the games' fields, where they are unusual. */
  readonly columns?: SeasonColumns | undefined
}

function readSchedule(value: unknown, teamName: (name: string) => string): string[][][] {
  return readList(value, 'schedule', 0, MAX_WEEKS, (week, path) => {
    const once = uniqueNames('team')
    const readTeam = (team: unknown, at: string): string => once(teamName(readName(team, at)), at)
    return readList(week, path, 0, MAX_TEAMS, (fixture, at) =>
      readList(readObject(fixture, at).teams, `${at}.teams`, 2, 2, readTeam),
    )
  })
}

/** The key that most items have. Of equals, it is the first. */
function commonest<T, Key>(items: readonly T[], keyOf: (item: T) => Key): Key {
  return [...groupBy(items, keyOf)].reduce((best, other) => (other[1].length > best[1].length ? other : best))[0]
}

/** Each bowler's team, which is the one that they bowl for most, and entering average. `outings` are in the order of play. */
function membersOf(outings: readonly Outing[]): Map<string, Member> {
  const members = new Map<string, Member>()
  for (const [name, rows] of groupBy(outings, (outing) => outing.name)) {
    if (standsFor(name)) continue
    const regular = rows.filter(({ isSubstitute }) => !isSubstitute)
    const debut = rows.findIndex(({ results }) => results.some((result) => typeof result === 'number'))
    // After their first night, an average is a running one.
    const early = rows.filter(({ week }, at) => debut < 0 || at < debut || week === rows[debut]!.week)
    const team = regular.length > 0 ? commonest(regular, (row) => row.team) : undefined
    members.set(name, {
      team,
      hasBowled: debut >= 0,
      average: early.find(({ average }) => average !== undefined)?.average,
    })
  }
  return members
}

/** Refuses a name that two teams have at the same time. One who is absent from one match may bowl in another. */
function checkNamesakes(meetings: readonly Meeting[]): void {
  const sides = meetings.flatMap((meeting) =>
    meeting.flatMap((turnout) => turnout[1].map((row) => ({ row, meeting, turnout }))),
  )
  const matchesOf = groupBy(meetings.flat(), ([team]) => team)
  const isDoubleHeader = [...matchesOf.values()].every(({ length }) => length > 1)
  for (const [name, own] of groupBy(sides, ({ row }) => row.name)) {
    const others = standsFor(name) || own.length < 2 ? [] : [...groupBy(own, ({ turnout }) => turnout).values()]
    checkLimit(others.length, MAX_MATCH_GAMES, 'games', 'matches for one bowler in a week')
    for (const [at, some] of others.entries()) {
      for (const earlier of others.slice(0, at)) {
        const [one, other] = [earlier[0]!.row, some[0]!.row]
        const [before, now] = [earlier, some].map((rows) =>
          rows.flatMap(({ row }) => row.games.filter((_, nth) => typeof row.results[nth] === 'number')),
        )
        const overlaps = now!.some((game) => before!.includes(game)) && one.date === other.date
        const differs = (one.average ?? other.average) !== (other.average ?? one.average) && one.date === other.date
        // Where each bowler is a team, only the others' doing so too shows that one has two matches.
        const bowlsTwice = one.team === other.team && (one.team !== name || isDoubleHeader)
        const isExcused = one.isSubstitute || other.isSubstitute || bowlsTwice
        if (earlier[0]!.meeting === some[0]!.meeting || ((overlaps || differs) && !isExcused))
          refuseRow(other, 'same-name', { teams: [one.team, other.team] })
      }
    }
  }
}

/** The matches of each week, with every side's places filled. */
function fillMatches(
  nights: readonly { readonly outings: readonly Outing[]; readonly meetings: readonly Meeting[] }[],
  members: ReadonlyMap<string, Member>,
  teams: readonly Team[],
  isList: boolean,
): Match[][] {
  const matches = nights.map(({ meetings }) => meetings.map((meeting) => ({ meeting, sides: scoreLines(meeting) })))
  const sizes = matches.flat().flatMap(({ sides }) => sides.map(placesOf))
  const full = sizes
    .flatMap(({ filled, listed }) => (filled > 0 && filled === listed ? filled : []))
    .sort((a, b) => b - a)
  const usual = full.length > 0 ? commonest(full, (size) => size) : undefined
  const rosters = new Map(teams.map(({ name, bowlers }) => [name, bowlers.map((bowler) => bowler.name)]))
  const nightsOf = groupBy(
    nights.flatMap(({ meetings }) => [...new Set(meetings.flat().map(([team]) => team))]),
    (team) => team,
  )
  let count = 0
  return matches.map((own, week) => {
    const blanks = groupBy(
      nights[week]!.outings.filter(({ results }) => results.length === 0),
      ({ team }) => team,
    )
    return own.map(({ meeting, sides }) => {
      const places = sides.map(placesOf)
      const fewest = Math.min(...places.flatMap(({ listed }) => (listed > 0 ? listed : [])))
      const size = Math.max(usual ?? fewest, ...places.map(({ filled }) => filled))
      count += sides.length * size * sides.flat()[0]!.results.length
      checkLimit(count, MAX_SCORES, 'games', 'scores in a season')
      meeting.forEach(([team, rows], at) => {
        const [carried, opposite = []] = [rows.filter(({ isCarried }) => isCarried).at(-1), sides[1 - at]]
        const room = opposite.length + (blanks.get(meeting[1 - at]?.[0] ?? '')?.length ?? 0)
        if (carried && opposite.length > 0 && places[at]!.filled > room) refuseRow(carried, 'long-side', { team })
      })
      const named = new Set(sides.flat().map(({ row }) => row.name))
      const side = ([team]: Meeting[number], at: number): Side | Forfeit => {
        if (!sides[at]!.some(hasBowled)) return { team, forfeit: true }
        const blank = (blanks.get(team) ?? []).filter(
          ({ name }) => standsFor(name) || (!named.has(name) && named.add(name)),
        )
        const roster = rosters.get(team)!
        const missing = roster.filter((name) => !named.has(name))
        const [isUsual, isKnown] = [size <= (usual ?? size), nightsOf.get(team)!.length > 1]
        return {
          team,
          bowlers: lineUp(sides[at]!, size, {
            team,
            members,
            blanks: blank,
            roster,
            missing,
            isUsual,
            isKnown,
            isList,
          }),
        }
      }
      return { sides: meeting.map(side) }
    })
  })
}

/**
 * Sorts a table into the `teams` and `weeks` of a season, by its columns for the week or date, the team, and the opponent
 * or lane. A column of averages gives the entering ones, and a column of handicaps those of each night.
 *
 * Whoever the sheet marks absent is absent, unless a substitute bowled in that place, and a side with no one present
 * forfeits. A place that has no row is filled only if there is one way to fill it. Names that differ only in case,
 * spacing or full stops are one bowler, who belongs to the team that they bowl for most and elsewhere is a substitute.
 *
 * @param table - All that {@link parseScores} returned. A bare list of games will do if no side is short of a bowler.
 * @throws `invalid-options`, naming the line and what to change, for a table with `refused` rows or anything in doubt
 * that would change the standings; `too-large` past the limits of {@link scoreSeason}.
 * @example
 * ```ts
 * import { groupSeason, parseScores } from '@parlor/bowling/league'
 *
 * const table = parseScores('Week,Lane,Team,Bowler,Avg,G1,G2\n1,7,Owls,Ann,171,180,165\n1,8,Foxes,Cy,,201,abs')
 * const { teams, weeks } = groupSeason(table)
 * teams[0] // => { name: 'Owls', bowlers: [{ name: 'Ann', average: 171 }] }
 * weeks[0]?.matches[0]?.sides[1] // => { team: 'Foxes', bowlers: [{ name: 'Cy', scores: [201, 'absent'] }] }
 * ```
 */
export function groupSeason(
  table: ParsedScores | readonly ScoredGame[],
  options: GroupSeasonOptions = {},
): Pick<Season, 'teams' | 'weeks'> {
  const fields = readFields(options, '', ['schedule', 'columns'])
  const given = readTable(table, MAX_SCORES)
  const headers = findHeaders(given, fields.columns)
  const teamName = firstSpellings()
  const all = readOutings(given, headers, teamName)
  const plan = fields.schedule === undefined ? undefined : readSchedule(fields.schedule, teamName)
  const planned = new Set(plan?.flat(2))
  const played = all.filter(({ results, team }) => results.length > 0 && !isBye(team))
  const names = new Set([...played.map(({ team }) => team), ...planned].filter((team) => !isBye(team)))
  checkLimit(names.size, MAX_TEAMS, 'games', 'teams')
  // A row with no games may be a heading or a note, unless it has a bowler's name or average.
  const bowlers = new Set(played.map(({ name }) => name))
  const isKept = ({ name, team, average, isCarried }: Outing): boolean =>
    isBye(team) ||
    bowlers.has(name) ||
    (name !== '' && (average !== undefined || !!standsFor(name) || (!isCarried && team !== name)))
  const byWeek = groupBy(all.filter(isKept), ({ week }) => week)
  const labels = [
    ...new Set(played.flatMap(({ week, results }) => (results.some((result) => result !== 'blank') ? week : []))),
  ]
  checkLimit(labels.length, MAX_WEEKS, 'games', 'weeks')

  const nights = inOrderOfPlay(labels, headers.week.length === 0, (label) => byWeek.get(label)![0]!).map(
    (label, nth) => {
      const outings = byWeek.get(label)!
      const fixtures = (): string[][] | undefined => {
        const stranger = plan && outings.find(({ team }) => names.has(team) && !planned.has(team))
        if (stranger) refuseRow(stranger, 'team-not-scheduled', { team: stranger.team })
        const week = (headers.week.length > 0 ? weekNumber(label) : undefined) ?? nth + 1
        return plan && (plan[week - 1] ?? refuseRow(outings[0]!, 'week-not-scheduled', { week }))
      }
      const meetings = pairTeams(outings, names, fixtures)
      checkNamesakes(meetings)
      return { outings, meetings }
    },
  )
  const members = membersOf(nights.flatMap(({ outings }) => outings.filter(({ team }) => names.has(team))))
  const rosters = groupBy(members, ([, { team }]) => team)
  const teams = Array.from(names, (name) => {
    const roster = rosters.get(name) ?? []
    checkLimit(roster.length, MAX_ROSTER, 'games', 'bowlers on a team')
    return {
      name,
      bowlers: roster.map(([bowler, { average }]) => ({ name: bowler, ...(average !== undefined && { average }) })),
    }
  })
  const weeks = fillMatches(nights, members, teams, given.isList).map((matches, week) => {
    const date = nights[week]!.outings.find((outing) => outing.date)?.date
    const label = headers.week.length > 0 && nights[week]!.outings[0]!.week
    return { ...(date && { date }), ...(label && { label }), matches }
  })
  return { teams, weeks }
}
