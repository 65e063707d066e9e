import { createRng, draw } from '@parlor/core'
import { countWeights, type Weights } from '../../../../packages/mancala/src/ai/evaluation/weights'
import { UNIT } from '../../../../packages/mancala/src/ai/score'
import { LeastSquares } from '../../least-squares'
import type { State } from '../games'
import { searchWith } from './search'
import { type Lesson, playAndLearn } from './self-play'
import { describe } from './terms'

/** The shape of a game's weights, and the work that goes into them. */
export interface Recipe {
  readonly cap: number
  readonly phases: number
  /** A game begins with up to this many random moves. */
  readonly openingPlies: number
  /** For each round, the games to play and the nodes that a move may search. */
  readonly rounds: readonly (readonly [games: number, nodes: number])[]
}

const RIDGE = 30
/** What a round's lessons count for in the next. */
const MEMORY = 0.5
/** A position counts half if one side seems this share of all the stones ahead: close games are those to get right. */
const CLOSE = 1 / 6

function teach(equations: LeastSquares, weights: Weights, { state, margin }: Lesson): void {
  const { terms, lead, guess } = describe(state, weights)
  const distance = guess / (CLOSE * weights.stones)
  equations.add(terms, margin - lead, 1 / (1 + distance ** 2))
}

/**
 * Fits weights from nothing. Each round plays games with the weights so far, and then fits new ones to what the
 * positions of those games turned out to be worth. Yields the weights after each round. Nothing depends on the clock.
 */
export function* fit(start: State, { cap, phases, openingPlies, rounds }: Recipe): Generator<Weights> {
  const board = { width: start.pits.length / 2 - 1, stones: start.pits.reduce((sum, stones) => sum + stones), cap }
  const size = countWeights(board)
  const weightsOf = (all: readonly number[]): Weights => ({
    ...board,
    phases: Array.from({ length: phases }, (_, phase) =>
      all.slice(phase * size, (phase + 1) * size).map((weight) => Math.round(weight * UNIT) | 0),
    ),
  })
  const equations = new LeastSquares(phases * size)
  let weights = weightsOf(Array.from({ length: phases * size }, () => 0))
  for (const [round, [games, nodes]] of rounds.entries()) {
    const search = searchWith(weights, nodes)
    equations.fade(MEMORY)
    draw(createRng(`round ${round}`), (r) => {
      for (let game = 0; game < games; game++)
        for (const lesson of playAndLearn(start, openingPlies, search, r)) teach(equations, weights, lesson)
    })
    weights = weightsOf(equations.solve(RIDGE))
    yield weights
  }
}
