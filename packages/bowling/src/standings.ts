import { scoreOf } from './scoring'
import type { BowlingState } from './state'
import { RULES } from './variants'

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

/** The result of a finished game. */
export interface BowlingOutcome {
  /** The indexes of the players with the highest total, handicap included. Several mean a tie. */
  readonly winners: readonly number[]
  /** The same by scratch score. */
  readonly scratchWinners: readonly number[]
  /** Each player's scratch score, in bowling order. */
  readonly scores: readonly number[]
  /** Each player's score with handicap, in bowling order. */
  readonly totals: readonly number[]
}

/** Adds totals and ranks to rows, and sorts them by total. Equal totals keep their order. */
export function ranked<Row extends Pick<Ranking, 'name' | 'score' | 'handicap'>>(
  rows: readonly Row[],
): (Row & Ranking)[] {
  const totals = rows.map(({ score, handicap }) => score + handicap).sort((a, b) => b - a)
  const scores = rows.map(({ score }) => score).sort((a, b) => b - a)
  return rows
    .map((row) => {
      const total = row.score + row.handicap
      const rank = totals.indexOf(total) + 1
      const scratchRank = scores.indexOf(row.score) + 1
      return {
        ...row,
        total,
        rank,
        tied: totals[rank] === total,
        scratchRank,
        scratchTied: scores[scratchRank] === row.score,
      }
    })
    .sort((a, b) => a.rank - b.rank)
}

/**
 * The players as they stand now, the highest total with handicap first. Each row has the scratch rank too.
 *
 * @example
 * ```ts
 * import { parseSheet, standings } from '@parlor/bowling'
 *
 * const game = parseSheet('Ann: X 9-\nBo: 72 81', { players: ['Ann', { name: 'Bo', handicap: 20 }] })
 * standings(game).map(({ name, total, scratchRank }) => [name, total, scratchRank]) // => [['Bo', 38, 2], ['Ann', 28, 1]]
 * ```
 */
export function standings(state: BowlingState): Standing[] {
  const rules = RULES[state.variant]
  return ranked(
    state.players.map((card, player) => ({
      player,
      name: card.name,
      score: scoreOf(rules, card),
      handicap: card.handicap,
    })),
  )
}

function leaders(values: readonly number[]): number[] {
  const best = Math.max(...values)
  return values.flatMap((value, index) => (value === best ? [index] : []))
}

/**
 * Who won, with handicap and scratch. `null` until the game is over.
 *
 * @example
 * ```ts
 * import { outcome, parseSheet } from '@parlor/bowling'
 *
 * outcome(parseSheet('XXXXXXXXXXXX')) // => { winners: [0], scratchWinners: [0], scores: [300], totals: [300] }
 * ```
 */
export function outcome(state: BowlingState): BowlingOutcome | null {
  if (state.turn !== null) return null
  const scores = state.players.map((player) => scoreOf(RULES[state.variant], player))
  const totals = state.players.map(({ handicap }, index) => scores[index]! + handicap)
  return { winners: leaders(totals), scratchWinners: leaders(scores), scores, totals }
}
