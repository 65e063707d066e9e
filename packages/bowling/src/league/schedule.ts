import { checkLimit, readInteger, readList } from '@parlor/core/kit'
import { MAX_TEAMS, MAX_WEEKS } from '../model/limits'
import { uniqueNames } from './scoring/read-season'

/** A match to be bowled. */
export interface Fixture {
  /** The two teams, in the order of their lanes. */
  readonly teams: readonly [string, string]
  /** The pair of lanes: 1 and 2, 3 and 4, and so on. */
  readonly lanes: readonly [number, number]
}

/**
 * Gives each match the free pair of lanes that its teams have had least, and counts that in `visits`. The first choice
 * goes to another match each week.
 */
function giveLanes(
  meetings: readonly Fixture['teams'][],
  visits: ReadonlyMap<string, number[]>,
  week: number,
): Fixture[] {
  const fixtures: Fixture[] = []
  const free = meetings.map((_, pair) => pair)
  meetings.forEach((_, turn) => {
    const teams = meetings[(week + turn) % meetings.length]!
    const [left, right] = [visits.get(teams[0])!, visits.get(teams[1])!]
    const wear = (pair: number): number => left[pair]! ** 2 + right[pair]! ** 2
    const pair = free.reduce((best, other) => (wear(other) < wear(best) ? other : best))
    free.splice(free.indexOf(pair), 1)
    left[pair]!++
    right[pair]!++
    fixtures[pair] = { teams, lanes: [2 * pair + 1, 2 * pair + 2] }
  })
  return Array.from(fixtures)
}

/**
 * Each week's matches, by the circle method. Every team meets every other once in each round, which takes one week less
 * than there are teams. With an odd number it takes as many weeks as teams, and one team has a bye each week. The teams
 * move along the lanes, and change sides from one round to the next.
 *
 * @param teams - From 2 to 1,000 names, each once.
 * @param weeks - From 0 to 1,000.
 * @throws `invalid-options`; `too-large` past either limit.
 * @example
 * ```ts
 * import { schedule } from '@parlor/bowling/league'
 *
 * const [first] = schedule(['Owls', 'Foxes', 'Hares', 'Moles'], 3)
 * first // => [{ teams: ['Owls', 'Moles'], lanes: [1, 2] }, { teams: ['Foxes', 'Hares'], lanes: [3, 4] }]
 * ```
 */
export function schedule(teams: readonly string[], weeks: number): Fixture[][] {
  const names = readList(teams, 'teams', 2, MAX_TEAMS, uniqueNames('team'))
  checkLimit(readInteger(weeks, 'weeks', 0), MAX_WEEKS, 'weeks', 'weeks')
  // The teams stand in a circle around one more, whose place is the bye if their number is odd.
  const circle = names.length - 1 + (names.length % 2)
  const visits = new Map(names.map((name) => [name, new Array<number>(names.length >> 1).fill(0)]))
  return Array.from({ length: weeks }, (_, week) => {
    const round = Math.floor(week / circle)
    const around = (steps: number): string => names[(week + steps + circle) % circle]!
    const meetings = Array.from({ length: circle >> 1 }, (_, at) => [around(at + 1), around(-at - 1)])
    if (circle < names.length)
      meetings.unshift((week % circle) % 2 ? [names[circle]!, around(0)] : [around(0), names[circle]!])
    return giveLanes(
      meetings.map(([left, right]) => (round % 2 ? [right!, left!] : [left!, right!])),
      visits,
      week,
    )
  })
}
