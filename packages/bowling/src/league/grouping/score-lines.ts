/** The rows of a match as a line for each bowler, game by game. */

import { checkLimit } from '@parlor/core/kit'
import { LOW_GAME } from '../../formats/marks/totals'
import { nameKey, standsFor } from '../../formats/vocabulary'
import { groupBy } from '../../model/group-by'
import { MAX_HANDICAP, MAX_MATCH_GAMES, MAX_SIDE } from '../../model/limits'
import { perfectScore, TEN_PIN } from '../../model/variants'
import type { Result } from '../read-table'
import { refuseRow } from '../refusals'
import { USUAL_GAMES } from '../scoring/read-season'
import type { Outing } from './outings'
import type { Meeting } from './pairing'

/** What the sheet has for one name in a match. */
export interface ScoreLine {
  /** The first of its rows. */
  readonly row: Outing
  /** Set if the name is no bowler's. Its scores are then the league's to give, and stand here as `'absent'`. */
  readonly standsFor: ReturnType<typeof standsFor>
  readonly results: readonly Result[]
  readonly handicap: number | undefined
}

const PERFECT = /* @__PURE__ */ perfectScore(TEN_PIN)

/** The numbers of a match's games, if every game has one and they do not just count the rows. */
function gameNumbers(outings: readonly Outing[], most: number): number[] | undefined {
  const all = outings.flatMap(({ games }) => games)
  if (all.includes(undefined)) return undefined
  const sorted = [...new Set(all as number[])].sort((a, b) => a - b)
  return sorted.length <= most || sorted.length < all.length || sorted.at(-1)! <= Math.max(most, USUAL_GAMES)
    ? sorted
    : undefined
}

function handicapOf(rows: readonly Outing[], games: number): number | undefined {
  const [one, other] = new Set(
    rows.flatMap((row) => {
      const cell = row.handicap || row.seriesHandicap
      if (/^(?:-*|#DIV\/0!)$/.test(cell)) return []
      const written = /^\+?\d+(?:[.,]\d*)?$/.test(cell) ? parseInt(cell, 10) : Number.NaN
      const handicap = row.handicap ? written : written / games
      if (!Number.isInteger(handicap) || handicap > MAX_HANDICAP) refuseRow(row, 'bad-handicap', { cell })
      // No league's base is near a perfect game, so such a handicap is for the series, or has the score in it.
      const scores = row.results.filter((result) => typeof result === 'number')
      const level = row.average ?? Math.min(...scores, PERFECT) - LOW_GAME
      if (scores.length > 0 && handicap > LOW_GAME && level + handicap > PERFECT && Math.max(...scores) <= PERFECT)
        refuseRow(row, 'high-handicap', { handicap })
      // A formula may give 0 for a bowler who has no scores.
      return handicap === 0 && scores.length === 0 ? [] : handicap
    }),
  )
  return other === undefined ? one : refuseRow(rows[0]!, 'changing-handicap')
}

/** The lines of one name. A bowler has one, but a name such as `Vacant` may have several. */
function linesOf(rows: readonly Outing[], numbers: readonly number[] | undefined, games: number): ScoreLine[] {
  const stands = standsFor(rows[0]!.name)
  const lines: { rows: Outing[]; results: (Result | undefined)[] }[] = []
  let count = 0
  for (const row of rows) {
    row.results.forEach((result, nth) => {
      const game = numbers?.indexOf(row.games[nth]!) ?? count % games
      count++
      const line = lines.find(({ results }) => results[game] === undefined) ?? { rows: [], results: [] }
      if (line.rows.length === 0 && lines.push(line) > 1 && !stands)
        refuseRow(row, 'repeated-game', { game: row.games[nth]! })
      checkLimit(lines.length, MAX_SIDE, 'games', 'bowlers on one side of a match')
      line.results[game] = stands && result !== 'blank' ? 'absent' : result
      if (line.rows.at(-1) !== row) line.rows.push(row)
    })
  }
  if (!numbers && count % games > 0) refuseRow(rows[0]!, 'unnumbered-games')
  return lines.map((line) => ({
    row: line.rows[0]!,
    standsFor: stands,
    results: Array.from({ length: games }, (_, game) => line.results[game] ?? 'blank'),
    handicap: handicapOf(line.rows, games),
  }))
}

export function hasBowled({ results }: ScoreLine): boolean {
  return results.some((result) => typeof result === 'number')
}

/** The lines of each side of a match, all of one length. A game that those who were there left blank is not in it. */
export function scoreLines(meeting: Meeting): ScoreLine[][] {
  const sides = meeting.map(([, outings]) => [...groupBy(outings, ({ name }) => name).values()])
  for (const { length } of sides) checkLimit(length, MAX_SIDE, 'games', 'bowlers on one side of a match')
  const counts = sides
    .flat()
    .map((rows) => (standsFor(rows[0]!.name) ? 1 : rows.reduce((sum, { results }) => sum + results.length, 0)))
  const numbers = gameNumbers(sides.flat(2), Math.max(...counts))
  const games = numbers?.length ?? Math.max(...counts)
  checkLimit(games, MAX_MATCH_GAMES, 'games', 'games in a match')
  const lines = sides.map((side) =>
    side.flatMap((rows) => linesOf(rows, numbers, games)).sort((a, b) => a.row.order - b.row.order),
  )
  for (const side of lines) {
    const sum =
      side.length > 1 && side.find(({ row }) => row.average === undefined && nameKey(row.name) === nameKey(row.team))
    const isHighest = (result: Result, game: number): boolean =>
      side.every(({ results }) => !(Number(results[game]) > Number(result)))
    if (sum && hasBowled(sum) && sum.results.every(isHighest)) refuseRow(sum.row, 'team-as-bowler')
  }
  const present = lines.flat().filter(hasBowled)
  const isPlayed = Array.from(
    { length: games },
    (_, game) => present.length === 0 || present.some(({ results }) => results[game] !== 'blank'),
  )
  if (!isPlayed.includes(false)) return lines
  return lines.map((side) =>
    side.map((line) => ({ ...line, results: line.results.filter((_, game) => isPlayed[game]) })),
  )
}
