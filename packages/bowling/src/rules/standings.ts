import type { BowlingOutcome, BowlingState } from '../model/state'
import { RULES } from '../model/variants'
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

/** Adds totals and ranks to rows, and sorts them by total. Equal totals keep their order. */
export function ranked<Row extends Pick<Ranking, 'name' | 'score' | 'handicap'>>(
  rows: readonly Row[],
): (Row & Ranking)[] {
  const totals = placings(rows.map(({ score, handicap }) => score + handicap))
  const scores = placings(rows.map(({ score }) => score))
  return rows
    .map((row) => {
      const total = row.score + row.handicap
      const scratch = scores.get(row.score)!
      return { ...row, total, ...totals.get(total)!, scratchRank: scratch.rank, scratchTied: scratch.tied }
    })
    .sort((a, b) => a.rank - b.rank)
}

function leaders(values: readonly number[]): number[] {
  const best = Math.max(...values)
  return values.flatMap((value, index) => (value === best ? [index] : []))
}

export function outcomeOf(state: BowlingState): BowlingOutcome | null {
  if (state.turn !== null) return null
  const scores = state.players.map((player) => scoreOf(RULES[state.variant], player))
  const totals = state.players.map(({ handicap }, index) => scores[index]! + handicap)
  return { winners: leaders(totals), scratchWinners: leaders(scores), scores, totals }
}
