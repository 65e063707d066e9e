/** A side's lineup, from the games that its bowlers have. A spreadsheet has no row for a bowler who stayed away. */

import { checkLimit } from '@parlor/core/kit'
import { groupBy } from '../model/group-by'
import { MAX_MATCH_GAMES, MAX_SIDE } from '../model/limits'
import { type Outing, refuseOuting } from './outings'
import type { Meeting } from './pairing'
import { USUAL_GAMES } from './read-season'
import type { BowlerScores, Side } from './season'

/** What a lineup is made with. */
export interface Squad {
  /** The team that each bowler belongs to. */
  readonly homes: ReadonlyMap<string, string>
  /** Each team's bowlers, those with the most games first. */
  readonly regulars: ReadonlyMap<string, readonly string[]>
  /** Who has a game this week, for any team. */
  readonly bowling: ReadonlySet<string>
}

/** Each bowler's scores, game by game, with `null` where they have none. */
type Scores = Map<string, (number | 'absent' | null)[]>

/** Whether a row stands for an empty place, whose scores are not a bowler's but the league's to give. */
export function isStandIn(name: string): boolean {
  return isVacancy(name) || /^(?:blind|absent|absentee|dummy)(?: \d+)?$/i.test(name)
}

function isVacancy(name: string): boolean {
  return /^(?:vacant|vacancy)(?: \d+)?$/i.test(name)
}

/** The numbers of a match's games, if every game has one and they do not just count the rows. */
function gameNumbers(outings: readonly Outing[], most: number): number[] | undefined {
  const numbers = [...new Set(outings.map(({ game }) => game))]
  if (numbers.includes(undefined)) return undefined
  const sorted = (numbers as number[]).sort((a, b) => a - b)
  const isShared =
    sorted.length <= most || sorted.length < outings.length || sorted.at(-1)! <= Math.max(most, USUAL_GAMES)
  return isShared ? sorted : undefined
}

/** A side's games by bowler. Several stand-ins may have one name, and are told apart by a number. */
function byBowler(outings: readonly Outing[]): Map<string, Outing[]> {
  const seen = new Map<string, number>()
  return groupBy(outings, ({ name, game }) => {
    if (!isStandIn(name) || game === undefined) return name
    const key = `${game} ${name}`
    seen.set(key, (seen.get(key) ?? 0) + 1)
    return seen.get(key) === 1 ? name : `${name.split(' ')[0]} ${MAX_SIDE + seen.get(key)!}`
  })
}

/** The scores of each side of a match, all of one length. */
export function scoresOf(meeting: Meeting): Scores[] {
  const sides = meeting.map(([, outings]) => byBowler(outings))
  const twice = [...(sides[1] ?? [])].find(([name]) => sides[0]!.has(name) && !isStandIn(name))
  if (twice)
    refuseOuting(
      twice[1][0]!,
      'This bowler has games for both sides of a match. If there are two, tell their names apart.',
    )
  const lines = sides.flatMap((side) => [...side.values()])
  for (const { size } of sides) checkLimit(size, MAX_SIDE, 'games', 'bowlers on one side of a match')
  const most = Math.max(0, ...lines.map(({ length }) => length))
  const numbers = gameNumbers(lines.flat(), most)
  const games = numbers?.length ?? most
  checkLimit(games, MAX_MATCH_GAMES, 'games', 'games in a match')
  const inOrder = (own: readonly Outing[]): (number | null)[] => {
    const scores = new Array<number | null>(games).fill(null)
    own.forEach((outing, nth) => {
      const at = numbers?.indexOf(outing.game!) ?? nth
      if (scores[at] !== null) refuseOuting(outing, `Game ${outing.game} of that match is given twice.`)
      scores[at] = outing.score
    })
    return scores
  }
  return sides.map((side) => new Map(Array.from(side, ([name, own]) => [name, inOrder(own)])))
}

/** The most who bowl one game for a side. */
export function sizeOf(scores: Scores): number {
  const lines = [...scores.values()]
  return Math.max(0, ...(lines[0] ?? []).map((_, game) => lines.filter((line) => line[game] !== null).length))
}

/**
 * The lines of a side with `size` positions. While there are more bowlers than that, one who bowled just the games that
 * another missed took their place. Any other missed game is an absence, and a position with no bowler goes to a
 * regular who is away, or else is vacant.
 */
export function lineUp(team: string, scores: Scores, size: number, games: number, squad: Squad): Side['bowlers'] {
  const positions: string[][] = []
  const bowls = (names: readonly string[], game: number): boolean =>
    names.some((name) => scores.get(name)![game] !== null)
  let extra = scores.size - size
  for (const [name, own] of scores) {
    const shared =
      extra > 0 && positions.find((names) => own.every((score, game) => score === null || !bowls(names, game)))
    if (shared) {
      shared.push(name)
      extra--
    } else positions.push([name])
  }
  for (let game = 0; game < games; game++) {
    const idle = positions.filter((names) => !bowls(names, game))
    for (const [name] of idle.slice(0, size - positions.length + idle.length)) scores.get(name!)![game] = 'absent'
  }
  const away = (squad.regulars.get(team) ?? []).filter((name) => !squad.bowling.has(name))
  const absentee = (): BowlerScores | null => {
    const name = away.shift()
    return name === undefined ? null : { name, scores: new Array(games).fill('absent') }
  }
  const lines = positions.flatMap((names): Side['bowlers'] => {
    const bowlers = names.filter((name) => !isStandIn(name))
    if (bowlers.length === 0) return [isVacancy(names[0]!) ? null : absentee()]
    // A stand-in for some of a bowler's games marks their absence.
    const own = scores.get(bowlers[0]!)!
    for (let game = 0; game < games; game++) if (bowls(names, game) && !bowls(bowlers, game)) own[game] = 'absent'
    return bowlers.map((name) => ({
      name,
      scores: scores.get(name)!,
      ...(squad.homes.get(name) !== team && { substitute: true }),
    }))
  })
  return [...lines, ...Array.from({ length: size - positions.length }, absentee)]
}
