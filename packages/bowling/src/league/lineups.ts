/** A side's lineup, from the games that its bowlers have. A spreadsheet has no row for a bowler who stayed away. */

import { checkLimit } from '@parlor/core/kit'
import { groupBy } from '../model/group-by'
import { MAX_MATCH_GAMES, MAX_SIDE } from '../model/limits'
import { type Outing, refuseOuting } from './outings'
import type { Meeting } from './pairing'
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

export function isVacancy(name: string): boolean {
  return /^(?:vacant|vacancy)\b/i.test(name)
}

/** The numbers of a match's games, if every game has one and they do not just count the rows. */
function gameNumbers(outings: readonly Outing[], most: number): number[] | undefined {
  const numbers = [...new Set(outings.map(({ game }) => game))]
  const isShared = numbers.length <= most || numbers.length * 2 <= outings.length
  return isShared && !numbers.includes(undefined) ? (numbers as number[]).sort((a, b) => a - b) : undefined
}

/** The scores of each side of a match, all of one length. */
export function scoresOf(meeting: Meeting): Scores[] {
  const sides = meeting.map(([, outings]) =>
    groupBy(
      outings.filter(({ name }) => !isVacancy(name)),
      ({ name }) => name,
    ),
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
  const lines = positions
    .flat()
    .map((name) => ({ name, scores: scores.get(name)!, ...(squad.homes.get(name) !== team && { substitute: true }) }))
  const open = Math.max(0, size - positions.length)
  const away = open > 0 ? (squad.regulars.get(team) ?? []).filter((name) => !squad.bowling.has(name)) : []
  const stand = (name: string | undefined): BowlerScores | null =>
    name === undefined ? null : { name, scores: new Array(games).fill('absent') }
  return [...lines, ...Array.from({ length: open }, (_, at) => stand(away[at]))]
}
