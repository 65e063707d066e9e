/**
 * Finds the weights by which the contenders of each position share its wins most nearly as they did. Each position has a scale
 * of its own, since only the order of its guesses matters. This is Poisson regression, solved by Gauss–Newton steps.
 */
import { ok } from 'node:assert/strict'
import { type Weights, weighted } from '../../../../packages/minesweeper/src/solver/guess/features'
import { LeastSquares } from '../../least-squares'
import type { Branch, Contender, Example } from './examples'

const STEPS = 8
const RIDGE = 1e-3

/** Where the steps begin: being stuck is bad, and all else is half believed. */
export const FIRST: Weights = {
  costs: [0.15, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
  gains: [0, 0.5, 0.5, 0.5, 0.5],
  trust: [0.5, 0.5],
}

/** A worth, as the solver works it out, and how fast it grows with each weight. */
interface Estimate {
  readonly worth: number
  readonly slopes: readonly number[]
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value)

/** The sum of some rows, each times its factor. */
function mix(rows: readonly (readonly number[])[], factors: readonly number[]): number[] {
  return rows[0]!.map((_, column) => rows.reduce((total, row, index) => total + factors[index]! * row[column]!, 0))
}

/** Its slopes are by the costs, and then by the trusts. */
function estimateBranch({ features, isStuck, replies }: Branch, { costs, trust }: Weights): Estimate {
  const options = replies.length > 0 ? replies : [{ safety: 1, features }]
  const worths = options.map((reply) => reply.safety * (1 - weighted(reply.features, costs)))
  const onward = Math.max(...worths)
  const best = options[worths.indexOf(onward)]!
  const glance = 1 - weighted(features, costs)
  const [trusted, news] = [trust[isStuck ? 0 : 1], onward - glance]
  const byCosts = mix([features, best.features], [trusted - 1, -trusted * best.safety])
  return { worth: glance + trusted * news, slopes: [...byCosts, isStuck ? news : 0, isStuck ? 0 : news] }
}

/** Its slopes are by the costs, the trusts and then the gains, and are shares of its worth. */
function estimateRival({ safety, traits, branches }: Contender, weights: Weights): Estimate {
  const estimates = branches.map((branch) => estimateBranch(branch, weights))
  const mean = sum(estimates.map(({ worth }, index) => branches[index]!.share * worth))
  const boost = 1 + weighted(traits, weights.gains)
  const byBranches = mix(
    estimates.map(({ slopes }) => slopes),
    branches.map(({ share }) => share / mean),
  )
  return { worth: safety * boost * mean, slopes: [...byBranches, ...traits.map((trait) => trait / boost)] }
}

function improve(weights: Weights, examples: readonly Example[]): Weights {
  const { costs, trust, gains } = weights
  const squares = new LeastSquares(costs.length + trust.length + gains.length)
  for (const contenders of examples) {
    const estimates = contenders.map((contender) => estimateRival(contender, weights))
    const total = sum(estimates.map(({ worth }) => worth))
    const shares = estimates.map(({ worth }) => worth / total)
    const wins = sum(contenders.map((contender) => contender.wins))
    const usual = mix(
      estimates.map(({ slopes }) => slopes),
      shares,
    )
    for (const [index, { slopes }] of estimates.entries()) {
      const expected = wins * shares[index]!
      const terms = slopes.map((slope, column) => [column, slope - usual[column]!] as const)
      squares.add(terms, contenders[index]!.wins / expected - 1, expected)
    }
  }
  const changes = squares.solve(RIDGE)
  const changed = <Row extends readonly number[]>(row: Row): Row =>
    row.map((weight) => Math.round((weight + changes.shift()!) * 1e4) / 1e4) as readonly number[] as Row
  return { costs: changed(costs), trust: changed(trust), gains: changed(gains) }
}

/** The weights that suit the examples best, to four places. The examples were judged by {@link FIRST}. */
export function fit(examples: readonly Example[]): Weights {
  const agrees = (contender: Contender): boolean =>
    Math.abs(estimateRival(contender, FIRST).worth - contender.worth) < 1e-9
  ok(examples.flat().every(agrees), 'The fitter no longer works out a worth as the solver does.')
  let weights = FIRST
  for (let step = 0; step < STEPS; step++) weights = improve(weights, examples)
  return weights
}
