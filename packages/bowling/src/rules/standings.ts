import type { BowlingOutcome, BowlingState, Player } from '../model/state'
import { FRAMES, RULES } from '../model/variants'
import { scoreOf } from './scoring'

/** A score, and its place among the others. Equal scores share a rank, and the next rank is skipped: 1, 1, 3. */
export interface Ranking {
  /** The bowler's name. */
  readonly name: string
  /** The scratch score. */
  readonly score: number
  /** What is added to it. */
  readonly handicap: number
  /** The score with handicap. */
  readonly total: number
  /** The place by `total`, from 1. */
  readonly rank: number
  /** Whether another has the same `total`. */
  readonly tied: boolean
  /** The place by `score`, from 1. */
  readonly scratchRank: number
  /** Whether another has the same `score`. */
  readonly scratchTied: boolean
}

/** A row of a game's standings. */
export interface Standing extends Ranking {
  /** The bowler's index in the game. */
  readonly player: number
}

/** The place of each value, the highest first. */
function placings(values: number[]): Map<number, Pick<Ranking, 'rank' | 'tied'>> {
  const places = new Map<number, Pick<Ranking, 'rank' | 'tied'>>()
  values
    .sort((a, b) => b - a)
    .forEach((value, at) => {
      if (value !== values[at - 1]) places.set(value, { rank: at + 1, tied: value === values[at + 1] })
    })
  return places
}

/** What puts a card that was given up below every other: no score or series comes near it. */
const BEHIND_ALL = 2 ** 40

/** Whether a player has withdrawn before finishing. Once the game is over, such a card ranks after the finished ones. */
export function isGivenUp({ withdrawn, frames }: Player): boolean {
  return withdrawn === true && frames.length < FRAMES
}

/** Adds totals and ranks to rows, and sorts them by rank. Equals keep their order, and rows that are `behind` come last. */
export function ranked<Row extends Pick<Ranking, 'name' | 'score' | 'handicap'>>(
  rows: readonly Row[],
  behind: readonly boolean[],
): (Row & Ranking)[] {
  const worths = rows.map(({ score }, at) => (behind[at] ? score - BEHIND_ALL : score))
  const totals = placings(rows.map(({ handicap }, at) => worths[at]! + handicap))
  const scores = placings([...worths])
  return rows
    .map((row, at) => {
      const [place, scratch] = [totals.get(worths[at]! + row.handicap)!, scores.get(worths[at]!)!]
      return { ...row, total: row.score + row.handicap, ...place, scratchRank: scratch.rank, scratchTied: scratch.tied }
    })
    .sort((a, b) => a.rank - b.rank)
}

function leaders(values: readonly number[], players: readonly Player[]): number[] {
  const worths = values.map((value, index) => (isGivenUp(players[index]!) ? value - BEHIND_ALL : value))
  const best = Math.max(...worths)
  return worths.flatMap((worth, index) => (worth === best ? [index] : []))
}

export function outcomeOf({ turn, players, variant }: BowlingState): BowlingOutcome | null {
  if (turn !== null) return null
  const scores = players.map((player) => scoreOf(RULES[variant], player))
  const totals = players.map(({ handicap }, index) => scores[index]! + handicap)
  return { winners: leaders(totals, players), scratchWinners: leaders(scores, players), scores, totals }
}
