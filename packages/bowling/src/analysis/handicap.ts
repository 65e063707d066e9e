import { readFields, readInteger, readList } from '@parlor/core/kit'
import { MAX_GAMES } from '../model/limits'
import { averageOf, handicapFor } from '../rules/handicap'

/** A bowler's average, and the league's rule. All three are whole numbers from 0 to 1,000. */
export interface HandicapTerms {
  /** The bowler's, as {@link average} gives it. */
  readonly average: number
  /** The average at which the handicap falls to 0, such as 220. */
  readonly base: number
  /** How much of the difference is made up, such as 90. */
  readonly percent: number
}

const MOST = 1000

/**
 * A league average: pins over games, with the fraction dropped.
 *
 * @param scores - The scratch score of each game.
 * @throws `invalid-options` if there is no score, or one is not a whole number of 0 or more; `too-large` past 100,000.
 * @example
 * ```ts
 * import { average } from '@parlor/bowling/analysis'
 *
 * average([150, 151, 151]) // => 150
 * ```
 */
export function average(scores: readonly number[]): number {
  const games = readList(scores, 'scores', 1, MAX_GAMES, (score, path) =>
    readInteger(score, path, 0, Number.MAX_SAFE_INTEGER),
  )
  return averageOf(
    games.reduce((sum, score) => sum + score),
    games.length,
  )
}

/**
 * A handicap for one game: `percent` of what the average lacks of `base`, with the fraction dropped, and at least 0. It
 * multiplies before it divides, so 70% of 90 is 63 and never 62.
 *
 * @param terms - The bowler's `average`, and the league's `base` and `percent`.
 * @throws `invalid-options`, naming the term at fault.
 * @example
 * ```ts
 * import { handicap } from '@parlor/bowling/analysis'
 *
 * handicap({ average: 130, base: 220, percent: 70 }) // => 63
 * ```
 */
export function handicap(terms: HandicapTerms): number {
  const fields = readFields(terms, '', ['average', 'base', 'percent'])
  const read = (key: keyof HandicapTerms): number => readInteger(fields[key], key, 0, MOST)
  const own = read('average')
  return handicapFor(own, read('base'), read('percent'))
}
