/** Lessons as the solver sees them, two moves deep. What it sees there does not depend on the weights. */
import {
  type Traits,
  traitsOf,
  type Weights,
  weighted,
} from '../../../../packages/minesweeper/src/solver/guess/features'
import { influenceOn } from '../../../../packages/minesweeper/src/solver/guess/influence'
import { deepen, type Line, lineOf, worthOf } from '../../../../packages/minesweeper/src/solver/guess/line'
import { Judge } from '../../../../packages/minesweeper/src/solver/guess/outlook'
import type { Lesson } from './lessons'
import { reopen } from './position'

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
export interface Rival {
  readonly safety: number
  readonly traits: Traits
  readonly branches: readonly Branch[]
  /** By the solver's own reckoning. */
  readonly worth: number
  readonly wins: number
}

/** The rivals of one position, which were played out equally often. */
export type Example = readonly Rival[]

function replyOf({ move, prospects }: Line): Reply {
  const features = prospects[0]!.outlook.features.map((_, index) =>
    prospects.reduce((mean, { share, outlook }) => mean + share * outlook.features[index]!, 0),
  )
  return { safety: move.safety, features }
}

/** Looks at a lesson's rivals. */
export function exampleOf({ position, rivals, wins }: Lesson, weights: Weights): Example {
  const dilemma = reopen(position)
  const judge = new Judge(dilemma)
  const moves = rivals.map((cell) => ({ cell, safety: 1 - dilemma.risks[cell]! }))
  const influences = influenceOn(dilemma, moves)
  return moves.map((move, index) => {
    const line = lineOf(judge, dilemma, move)
    deepen(judge, line, weights)
    const branches = line.prospects.map(({ share, outlook: { features, isStuck }, replies }) => ({
      share,
      features,
      isStuck,
      replies: replies.map(replyOf),
    }))
    const traits = traitsOf(move, influences[index]!)
    const worth = (1 + weighted(traits, weights.gains)) * worthOf(line, weights)
    return { safety: move.safety, traits, branches, worth, wins: wins[index]! }
  })
}
