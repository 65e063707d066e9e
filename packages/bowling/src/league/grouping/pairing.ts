/** Who met whom in one week. */

import { standsFor } from '../../formats/vocabulary'
import { groupBy } from '../../model/group-by'
import { refuseRow } from '../refusals'
import type { Outing } from './outings'

/** A team and its rows in one match. With none, it did not turn up. */
export type Turnout = readonly [team: string, outings: readonly Outing[]]

/** One or two teams. */
export type Meeting = readonly Turnout[]

/** Whether a team is the one that a league of an odd number lists to make up the pairs. */
export function isBye(team: string): boolean {
  return standsFor(team) === 'bye'
}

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
    const [only, other] = named.get(outing.team)!
    return outing.opponent || (only && !other ? only : refuseRow(outing, 'no-opponent'))
  }
  const matches = groupBy(outings, (outing) => JSON.stringify([outing.team, opponentOf(outing)].sort()))
  return Array.from(matches.values(), (own) => {
    const [sides, first] = [byTeam(own), own[0]!]
    const opponent = opponentOf(first)
    if (sides.length === 2) return sides
    if (!teams.has(opponent)) refuseRow(first, 'unknown-opponent', { opponent })
    if (present.has(opponent)) refuseRow(first, 'other-opponent', { opponent, team: first.team })
    return [...sides, [opponent, []]]
  })
}

/** Teams meet on a pair of lanes, an odd one and the next, unless the league gives both teams of every match one number. */
function byLane(outings: readonly Outing[]): Meeting[] {
  const laneOf = (outing: Outing): number =>
    Number(/[1-9]\d*/.exec(outing.lane.normalize('NFKC'))?.[0] ?? refuseRow(outing, 'no-lane', { cell: outing.lane }))
  const onPairs = [...groupBy(outings, (outing) => Math.ceil(laneOf(outing) / 2)).values()].map(byTeam)
  const crowded = onPairs.find(({ length }) => length > 2)
  if (!crowded) return onPairs
  const meetings = [...groupBy(outings, laneOf).values()].map(byTeam)
  return meetings.every(({ length }) => length === 2)
    ? meetings
    : refuseRow(crowded[2]![1][0]!, 'crowded-lane', { count: crowded.length })
}

function bySchedule(outings: readonly Outing[], fixtures: readonly (readonly string[])[]): Meeting[] {
  const present = new Map(byTeam(outings))
  const listed = new Set(fixtures.flat())
  const meetings = fixtures.map((teams) =>
    teams.flatMap((team): Turnout[] => (isBye(team) ? [] : [[team, present.get(team) ?? []]])),
  )
  return [...meetings, ...[...present].flatMap((turnout) => (listed.has(turnout[0]) ? [] : [[turnout]]))]
}

/** Pairs teams that the sheet only puts side by side. One that is left alone has a bye only if nobody is missing. */
function byPlace(outings: readonly Outing[], isComplete: boolean): Meeting[] {
  const hasLanes = outings.some(({ lane }) => lane)
  const meetings = hasLanes ? byLane(outings) : [...groupBy(outings, ({ match }) => match).values()].map(byTeam)
  const crowded = meetings.find(({ length }) => length > 2)
  if (crowded) refuseRow(crowded[0]![1][0]!, 'no-pairing')
  const [lone, other] = meetings.filter((sides) => sides.length === 1 && !isBye(sides[0]![0]))
  if (lone && (other || !isComplete)) refuseRow(lone[0]![1][0]!, 'lone-team', { team: lone[0]![0] })
  return meetings.map((sides) => sides.filter(([team]) => !isBye(team)))
}

/**
 * A week's matches, by its opponents, or else `fixtures`, or else its lanes or match numbers. Two teams alone need none of
 * those. A match in which nobody has a score or is marked absent is still to be bowled, and is left out.
 */
export function pairTeams(
  all: readonly Outing[],
  teams: ReadonlySet<string>,
  fixtures: () => readonly (readonly string[])[] | undefined,
): Meeting[] {
  const outings = all.filter(({ results, team }) => results.length > 0 && !isBye(team))
  const resting = new Set(outings.flatMap(({ team, hasBye }) => (hasBye ? team : [])))
  const rests = ({ team, opponent }: Outing): boolean => resting.has(team) && !opponent
  const playing = outings.filter((outing) => !rests(outing))
  const present = new Set(outings.map(({ team }) => team))
  const isComplete =
    resting.size === 0 && present.size === teams.size && all.every(({ team }) => present.has(team) || isBye(team))
  const byes = all.filter(({ team, lane, match }) => isBye(team) && (lane || match))
  const planned = playing.some(({ opponent }) => opponent) ? byOpponent(playing, teams) : undefined
  const scheduled = planned ? undefined : fixtures()
  const meetings = planned ?? (scheduled ? bySchedule(playing, scheduled) : byPlace([...playing, ...byes], isComplete))
  return [...meetings, ...byTeam(outings.filter(rests)).map((turnout) => [turnout])].filter((sides) =>
    sides.some(([, own]) => own.some(({ results }) => results.some((result) => result !== 'blank'))),
  )
}
