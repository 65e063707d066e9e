/** Samples as the solver sees them, two moves deep. What it sees there does not depend on the weights. */

import { Evaluator } from '../../../../packages/minesweeper/src/solver/guess/evaluate'
import {
  deepen,
  expandMove,
  expectedValue,
  type MoveNode,
} from '../../../../packages/minesweeper/src/solver/guess/expectimax'
import {
  type Traits,
  traitsOf,
  type Weights,
  weighted,
} from '../../../../packages/minesweeper/src/solver/guess/features'
import { fiftyFiftyBonuses } from '../../../../packages/minesweeper/src/solver/guess/fifty-fifty-bonus'
import { reopen } from './position'
import type { Sample } from './samples'

/** A second move, and the mean features of the positions after it. */
export interface Reply {
  readonly safety: number
  readonly features: readonly number[]
}

/** A position after a guess. */
export interface Branch {
  readonly share: number
  readonly features: readonly number[]
  readonly isStuck: boolean
  readonly replies: readonly Reply[]
}

/** A guess: what the solver sees of it, and how it fared. */
export interface Contender {
  readonly safety: number
  readonly traits: Traits
  readonly branches: readonly Branch[]
  /** By the solver's own reckoning. */
  readonly worth: number
  readonly wins: number
}

/** The contenders of one position, which were played out equally often. */
export type Example = readonly Contender[]

function replyOf({ move, branches }: MoveNode): Reply {
  const features = branches[0]!.evaluation.features.map((_, index) =>
    branches.reduce((mean, { share, evaluation }) => mean + share * evaluation.features[index]!, 0),
  )
  return { safety: move.safety, features }
}

/** Looks at a sample's contenders. */
export function exampleOf({ position, contenders, wins }: Sample, weights: Weights): Example {
  const stuck = reopen(position)
  const evaluator = new Evaluator(stuck)
  const moves = contenders.map((cell) => ({ cell, safety: 1 - stuck.risks[cell]! }))
  const bonuses = fiftyFiftyBonuses(stuck, moves)
  return moves.map((move, index) => {
    const node = expandMove(evaluator, stuck, move)
    deepen(evaluator, node, weights)
    const branches = node.branches.map(({ share, evaluation: { features, isStuck }, replies }) => ({
      share,
      features,
      isStuck,
      replies: replies.map(replyOf),
    }))
    const traits = traitsOf(move, bonuses[index]!)
    const worth = (1 + weighted(traits, weights.gains)) * expectedValue(node, weights)
    return { safety: move.safety, traits, branches, worth, wins: wins[index]! }
  })
}
