import { describe, readObject } from '@parlor/core/internal'
import { checkLimit, readFields, readList, readName } from '@parlor/core/kit'
import { groupBy } from '../model/group-by'
import { MAX_ROSTER, MAX_SCORES, MAX_TEAMS, MAX_WEEKS } from '../model/limits'
import { inOrderOfPlay, weekNumber } from './calendar'
import { isStandIn, lineUp, type Squad, scoresOf, sizeOf } from './lineups'
import { firstSpellings, type Outing, readOutings, refuseOuting, type SeasonColumns } from './outings'
import { type Meeting, pairTeams, type Turnout } from './pairing'
import type { ScoredGame } from './parse-scores'
import { readGivenGames } from './read-games'
import { USUAL_GAMES, uniqueNames } from './read-season'
import type { Fixture } from './schedule'
import type { Forfeit, Season, Side, Team, Week } from './season'

/** How games are sorted into a season. */
export interface GroupSeasonOptions {
  /**
   * Who meets whom each week, as {@link schedule} gives it, for games that have no opponent or lane. Week 1 is its
   * first; weeks that have dates and no numbers take its weeks in turn.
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

/** Each team with the bowlers who bowl for it most. `outings` are in the order of play. */
function formTeams(
  names: ReadonlySet<string>,
  outings: readonly Outing[],
): Pick<Squad, 'homes' | 'regulars'> & { teams: Team[] } {
  checkLimit(names.size, MAX_TEAMS, 'games', 'teams')
  const bowlers = [
    ...groupBy(
      outings.filter(({ name }) => !isStandIn(name)),
      ({ name }) => name,
    ),
  ].map(([name, own]) => ({
    name,
    team: commonest(own, ({ team }) => team),
    games: own.length,
    // A later week's average is a running one.
    average: own.find(({ week, average }) => week === own[0]!.week && average !== undefined)?.average,
  }))
  const rosters = groupBy(bowlers, ({ team }) => team)
  const teams = Array.from(names, (team) => {
    const roster = rosters.get(team) ?? []
    checkLimit(roster.length, MAX_ROSTER, 'games', 'bowlers on a team')
    return {
      name: team,
      bowlers: roster.map(({ name, average }) => (average === undefined ? { name } : { name, average })),
    }
  })
  const byGames = (roster: typeof bowlers): string[] => roster.sort((a, b) => b.games - a.games).map(({ name }) => name)
  return {
    teams,
    homes: new Map(bowlers.map(({ name, team }) => [name, team])),
    regulars: new Map(Array.from(rosters, ([team, roster]) => [team, byGames(roster)])),
  }
}

/** A week's matches before their lineups are filled. */
interface Night {
  readonly outings: readonly Outing[]
  readonly matches: readonly { readonly meeting: Meeting; readonly sides: ReturnType<typeof scoresOf> }[]
}

function fillWeeks(nights: readonly Night[], rosters: Pick<Squad, 'homes' | 'regulars'>): Week[] {
  const sizes = nights.flatMap(({ matches }) => matches.flatMap(({ sides }) => sides.map(sizeOf))).filter(Boolean)
  const usual =
    sizes.length > 0
      ? commonest(
          sizes.sort((a, b) => b - a),
          (size) => size,
        )
      : 1
  let count = 0
  return nights.map(({ outings, matches }) => {
    const squad = { ...rosters, bowling: new Set(outings.map(({ name }) => name)) }
    const date = outings.find((outing) => outing.date)?.date
    const filled = matches.map(({ meeting, sides }) => {
      const size = Math.max(usual, ...sides.map(sizeOf))
      const games = sides.flatMap((scores) => [...scores.values()])[0]?.length ?? USUAL_GAMES
      count += sides.reduce((sum, scores) => sum + Math.max(size, scores.size) * games, 0)
      checkLimit(count, MAX_SCORES, 'games', 'scores in a season')
      const side = ([team, own]: Turnout, at: number): Side | Forfeit =>
        own.length > 0 ? { team, bowlers: lineUp(team, sides[at]!, size, games, squad) } : { team, forfeit: true }
      return { sides: meeting.map(side) }
    })
    return { ...(date && { date }), matches: filled }
  })
}

/**
 * Sorts the games of {@link parseScores} into the `teams` and `weeks` of a season, by their fields for the week or date,
 * the team, and the opponent or lane. A field of averages gives the entering ones.
 *
 * Names that differ only in case or spacing are one bowler, spelt as at first. A bowler belongs to the team that they
 * bowl for most, and elsewhere is a substitute. A game that a bowler lacks is an absence, unless another took their
 * place; a side that is short has an absent regular or a vacancy; and a team with no game in its match forfeits it.
 *
 * @throws `invalid-options`, naming the line, for a game that is unfinished, has no week or team, or cannot be paired;
 * `too-large` past the limits of {@link scoreSeason}.
 * @example
 * ```ts
 * import { groupSeason, parseScores } from '@parlor/bowling/league'
 *
 * const { games } = parseScores('Week,Lane,Team,Bowler,Avg,G1,G2\n1,7,Owls,Ann,171,180,165\n1,8,Foxes,Cy,,201,')
 * const { teams, weeks } = groupSeason(games)
 * teams[0] // => { name: 'Owls', bowlers: [{ name: 'Ann', average: 171 }] }
 * weeks[0]?.matches[0]?.sides[1] // => { team: 'Foxes', bowlers: [{ name: 'Cy', scores: [201, 'absent'] }] }
 * ```
 */
export function groupSeason(
  games: readonly ScoredGame[],
  options: GroupSeasonOptions = {},
): Pick<Season, 'teams' | 'weeks'> {
  const fields = readFields(options, '', ['schedule', 'columns'])
  const teamName = firstSpellings()
  const outings = readOutings(readGivenGames(games, MAX_SCORES), fields.columns, teamName)
  const plan = fields.schedule === undefined ? undefined : readSchedule(fields.schedule, teamName)
  const planned = new Set(plan?.flat(2))
  const names = new Set([...outings.map(({ team }) => team), ...planned])

  const byWeek = groupBy(outings, ({ week }) => week)
  checkLimit(byWeek.size, MAX_WEEKS, 'games', 'weeks')
  const nights = inOrderOfPlay([...byWeek.keys()]).map((label, nth) => {
    const own = byWeek.get(label)!
    const fixtures = (): string[][] | undefined => {
      const stranger = plan && own.find(({ team }) => !planned.has(team))
      if (stranger) refuseOuting(stranger, `The schedule has no team called ${describe(stranger.team)}.`)
      const week = weekNumber(label) ?? nth + 1
      return plan && (plan[week - 1] ?? refuseOuting(own[0]!, `The schedule has no week ${week}.`))
    }
    return {
      outings: own,
      matches: pairTeams(own, names, fixtures).map((meeting) => ({ meeting, sides: scoresOf(meeting) })),
    }
  })
  const { teams, ...rosters } = formTeams(
    names,
    nights.flatMap((night) => night.outings),
  )
  return { teams, weeks: fillWeeks(nights, rosters) }
}
