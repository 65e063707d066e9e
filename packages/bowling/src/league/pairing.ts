/** Who met whom in one week. */

import { describe } from '@parlor/core/internal'
import { groupBy } from '../model/group-by'
import { BYE, type Outing, refuseOuting } from './outings'

/** A team and its games in one match. With none, it did not turn up. */
export type Turnout = readonly [team: string, outings: readonly Outing[]]

/** One or two teams. */
export type Meeting = readonly Turnout[]

function byTeam(outings: readonly Outing[]): Turnout[] {
  return [...groupBy(outings, ({ team }) => team)]
}

function byOpponent(outings: readonly Outing[], teams: ReadonlySet<string>): Meeting[] {
  const present = new Map(byTeam(outings))
  // An opponent may be written only on a team's first row.
  const named = new Map(
    [...present].map(([team, own]) => [team, [...new Set(own.map(({ opponent }) => opponent).filter(Boolean))]]),
  )
  const opponentOf = (outing: Outing): string => {
    const { team, opponent } = outing
    if (opponent) return opponent
    const [only, other] = named.get(team)!
    return only && !other ? only : refuseOuting(outing, 'There is no opponent. Name one, or write Bye.')
  }
  const matches = groupBy(outings, (outing) => JSON.stringify([outing.team, opponentOf(outing)].sort()))
  return Array.from(matches.values(), (own) => {
    const sides = byTeam(own)
    const first = own[0]!
    const opponent = opponentOf(first)
    if (sides.length === 2 || opponent === BYE) return sides
    if (!teams.has(opponent)) refuseOuting(first, `The opponent ${describe(opponent)} has no game in the season.`)
    if (present.has(opponent))
      refuseOuting(first, `The opponent is ${opponent}, who did not bowl against ${first.team} that week.`)
    return [...sides, [opponent, []]]
  })
}

/** Teams meet on a pair of lanes, an odd one and the next, unless the league gives both teams one number. */
function byLane(outings: readonly Outing[]): Meeting[] {
  const laneOf = (outing: Outing): number =>
    Number(
      /\d+/.exec(outing.lane)?.[0] ??
        refuseOuting(outing, `There is no lane number${outing.lane && ` in ${describe(outing.lane)}`}.`),
    )
  const onPairs = [...groupBy(outings, (outing) => Math.ceil(laneOf(outing) / 2)).values()].map(byTeam)
  const meetings = onPairs.every(({ length }) => length <= 2)
    ? onPairs
    : [...groupBy(outings, laneOf).values()].map(byTeam)
  const crowded = meetings.find(({ length }) => length > 2)
  if (crowded)
    refuseOuting(crowded[2]![1][0]!, `${crowded.length} teams are on that lane, so it does not show who met whom.`)
  return meetings
}

function bySchedule(outings: readonly Outing[], fixtures: readonly (readonly string[])[]): Meeting[] {
  const present = new Map(byTeam(outings))
  const listed = new Set(fixtures.flat())
  const meetings = fixtures.map((teams) => teams.map((team): Turnout => [team, present.get(team) ?? []]))
  const byes = [...present].filter(([team]) => !listed.has(team)).map((turnout) => [turnout])
  // A match with no game on either side is still to be bowled.
  return [...meetings.filter((sides) => sides.some(([, own]) => own.length > 0)), ...byes]
}

/** A week's matches, by its opponents, or else its lanes, or else `fixtures`. Two teams alone need none of those. */
export function pairTeams(
  outings: readonly Outing[],
  teams: ReadonlySet<string>,
  fixtures: () => readonly (readonly string[])[] | undefined,
): Meeting[] {
  if (outings.some(({ opponent }) => opponent)) return byOpponent(outings, teams)
  if (outings.some(({ lane }) => lane)) return byLane(outings)
  const planned = fixtures()
  if (planned) return bySchedule(outings, planned)
  const sides = byTeam(outings)
  if (sides.length <= 2) return [sides]
  return refuseOuting(
    outings[0]!,
    'Nothing shows who met whom that week. Add a column of opponents or lanes, or give a schedule.',
  )
}
