import { readObject } from '@parlor/core/internal'
import { checkState, readList, readNumber } from '@parlor/core/kit'
import { game } from '../model/game'
import type { BowlingState, Player } from '../model/state'
import { perfectScore, RULES, type Rules } from '../model/variants'
import { tally } from '../rules/scoring'
import { isGivenUp } from '../rules/standings'
import { type Branch, foldFutures } from './futures'

/** How well someone bowls. The result of `stats` is one. */
export interface Bowler {
  /** The chance, from 0 to 1, that the first ball at a rack clears it. `null`, for no record yet, stands for 0.2. */
  readonly strikeRate: number | null
  /** The chance that a later ball clears it. `null` stands for 0.4. */
  readonly spareRate: number | null
}

/** How one player's game may end. */
export interface Forecast {
  /** The chance of each final scratch score, indexed by it, from 0 to a perfect game. It sums to 1. */
  readonly distribution: readonly number[]
  /** The mean of that distribution. */
  readonly expected: number
  /** The chance to finish with the highest total alone, handicap included. */
  readonly win: number
  /** The chance to share the highest total. */
  readonly tie: number
}

interface Rates {
  readonly strike: number
  readonly spare: number
}

/** When a ball fails to clear, the odds that each pin falls: 80% on the first ball at a rack, 60% on a later one. */
const FIRST_BALL_ODDS = 4
const LATER_BALL_ODDS = 1.5

function readBowler(value: unknown, path: string): Rates {
  const { strikeRate, spareRate } = readObject(value, path)
  return {
    strike: strikeRate === null ? 0.2 : readNumber(strikeRate, `${path}.strikeRate`, 0, 1),
    spare: spareRate === null ? 0.4 : readNumber(spareRate, `${path}.spareRate`, 0, 1),
  }
}

/** The chance of each branch. The last takes every pin, and stands for no-tap's 9 too. */
function chancesOf(branches: readonly Branch<unknown>[], clear: number, odds: number): number[] {
  const left = branches.at(-1)!.pins
  const binomial = [1]
  for (let pins = 1; pins < left; pins++) binomial.push((binomial[pins - 1]! * odds * (left - pins + 1)) / pins)
  const weights = branches.map(({ pins, cleared }) => (cleared ? 0 : binomial[pins]!))
  const sum = weights.reduce((a, b) => a + b)
  return branches.map(({ pins }, index) => (pins === left ? clear : ((1 - clear) * weights[index]!) / sum))
}

function distributionOf(rules: Rules, player: Player, { strike, spare }: Rates): number[] {
  const gains = foldFutures<Float64Array>(rules, player, Float64Array.of(1), (branches, shot) => {
    const chances = shot ? chancesOf(branches, spare, LATER_BALL_ODDS) : chancesOf(branches, strike, FIRST_BALL_ODDS)
    const mixed = new Float64Array(Math.max(...branches.map(({ gain, rest }) => gain + rest.length)))
    branches.forEach(({ gain, rest }, index) => {
      const chance = chances[index]!
      for (let points = 0; points < rest.length; points++) mixed[gain + points]! += chance * rest[points]!
    })
    return mixed
  })
  const { gross, penalty } = tally(rules, player)
  const distribution = new Array<number>(perfectScore(rules) + 1).fill(0)
  gains.forEach((chance, gain) => {
    distribution[Math.max(0, gross + gain - penalty)]! += chance
  })
  return distribution
}

/** The chance of a total of at most the one given. */
function cumulative(distribution: readonly number[], handicap: number): (total: number) => number {
  const sums = [...distribution]
  for (let score = 1; score < sums.length; score++) sums[score]! += sums[score - 1]!
  return (total) => (total < handicap ? 0 : sums[Math.min(total - handicap, sums.length - 1)]!)
}

/**
 * How the game may end for each player, in bowling order. It is exact under this model, with no sampling:
 *
 * - The first ball at a rack clears it at the `strikeRate`, and any later ball at the `spareRate`.
 * - A ball that does not clear has a binomial count: each pin falls with a chance of 80% on the first ball and 60% on
 *   a later one, given that the count is legal and does not clear. In five-pin, each point stands for a pin.
 * - Balls and players are independent, a split is no harder than another leave, and nobody fouls again.
 *
 * @param bowlers - One for each player, in bowling order.
 * @throws `invalid-options` if their number is wrong or a rate is not from 0 to 1.
 * @example
 * ```ts
 * import { parseSheet } from '@parlor/bowling'
 * import { forecast } from '@parlor/bowling/analysis'
 *
 * const game = parseSheet('Ann: X X X X X X X X X XX\nBo: X X X X X X X X X XX9')
 * const [ann] = forecast(game, [{ strikeRate: 0.5, spareRate: 0.8 }, { strikeRate: 0.4, spareRate: 0.7 }])
 * ann?.distribution[300] // => 0.5
 * ann?.win // => 0.5
 * ```
 */
export function forecast(state: BowlingState, bowlers: readonly Bowler[]): Forecast[] {
  checkState(game, state)
  const { players } = state
  const distributions = readList(bowlers, 'bowlers', players.length, players.length, readBowler).map((rates, index) =>
    distributionOf(RULES[state.variant], players[index]!, rates),
  )
  const atMost = distributions.map((distribution, index) => cumulative(distribution, players[index]!.handicap))
  const mayWin = players.map((player) => !isGivenUp(player) || players.every(isGivenUp))
  return distributions.map((distribution, index) => {
    const rivals = atMost.filter((_, other) => other !== index && mayWin[other])
    const noneAbove = (total: number): number =>
      rivals.reduce((chance, rival) => chance * rival(total), Number(mayWin[index]))
    let [expected, win, tie] = [0, 0, 0]
    distribution.forEach((chance, score) => {
      const total = score + players[index]!.handicap
      const alone = noneAbove(total - 1)
      expected += chance * score
      win += chance * alone
      tie += chance * (noneAbove(total) - alone)
    })
    // Rounding can carry a sum of chances just past 1.
    return { distribution, expected, win: Math.min(win, 1), tie: Math.min(tie, 1) }
  })
}
