/** What makes a position good to go on from, and a guess good to make. How much each thing matters is in `fitted-weights.ts`. */
import { forEachGroup, type Odds } from '../counter'
import type { FiftyFiftyBonus } from './fifty-fifty-bonus'
import type { Move } from './guess-outcomes'
import type { NextMoves } from './next-moves'

/** What may be wrong with a position. The weight of each is the share that a unit of it takes from the chance to win. */
export type Features = readonly [
  /** With no lead: 1, the two lowest risks, and what the best guess score lacks of 1. */
  stuck: number,
  lowest: number,
  second: number,
  stuckLack: number,
  /** With leads: that lack, and the chance to stall times the risk of the guess that would follow. */
  lack: number,
  stall: number,
  /** 1, that lack and the leads' least variance, each shared among the leads. */
  narrow: number,
  narrowLack: number,
  narrowVariance: number,
  /** How much more is in doubt than before the guess, on the frontier and off it. */
  nearDoubt: number,
  farDoubt: number,
  /** Both of those, times the lowest risk before the guess: doubt costs more where guesses are risky. */
  riskyDoubt: number,
]

/** What a guess's outcomes do not show. The weight of each is the share that a unit of it adds to the chance to win. */
export type Traits = readonly [risk: number, ...FiftyFiftyBonus]

/** The numbers that are fitted. */
export interface Weights {
  readonly costs: Features
  readonly gains: Traits
  /** How far a position's worth moves from its static evaluation towards what a further move shows: with no lead, and with one. */
  readonly trust: readonly [stuck: number, led: number]
}

/** The variances of the cells, summed: how much is left to find out. */
export interface Doubt {
  readonly near: number
  readonly far: number
}

/** The doubt on the frontier, and off it. */
export function doubtOf(odds: Odds): Doubt {
  let near = 0
  forEachGroup(odds, (cells, risk) => {
    near += cells.length * risk * (1 - risk)
  })
  return { near, far: odds.rest * odds.restRisk * (1 - odds.restRisk) }
}

/** What the positions after a guess are measured from. */
export interface Baseline extends Doubt {
  readonly lowest: number
}

/** The features of a position that follows a guess. */
export function featuresOf(moves: NextMoves, doubt: Doubt, before: Baseline): Features {
  const { leads, stall, leadVariance, lowest, second, bestScore } = moves
  const lack = 1 - bestScore
  const near = doubt.near - before.near
  const far = doubt.far - before.far
  const risky = (near + far) * before.lowest
  return leads === 0
    ? [1, lowest, second, lack, 0, 0, 0, 0, 0, near, far, risky]
    : [0, 0, 0, 0, lack, stall * lowest, 1 / leads, lack / leads, leadVariance / leads, near, far, risky]
}

/** The traits of a guess. */
export function traitsOf({ safety }: Move, bonus: FiftyFiftyBonus): Traits {
  return [1 - safety, ...bonus]
}

/** Some features or traits, each times its weight. */
export function weighted(values: readonly number[], weights: readonly number[]): number {
  let sum = 0
  for (let i = 0; i < values.length; i++) sum += values[i]! * weights[i]!
  return sum
}
