import { createRng, draw } from '@parlor/core'
import { countWeights, type Weights } from '../../../../packages/mancala/src/ai/evaluation/weights'
import { UNIT } from '../../../../packages/mancala/src/ai/score'
import { LeastSquares } from '../../least-squares'
import type { State } from '../games'
import { releasedSearch, searchWith } from './search'
import { type Lesson, playAndLearn } from './self-play'
import { describe } from './terms'

/** The games to play, and the nodes that a move may search. */
type Round = readonly [games: number, nodes: number]

/** The shape of a game's weights, and the work that goes into them. */
export interface Recipe {
  readonly cap: number
  readonly phases: number
  /** A game begins with up to this many random moves. */
  readonly openingPlies: number
  /** A first round that the last release plays, for a game that a few rounds from nothing do not learn well. */
  readonly taught?: Round
  /** The rounds of self-play. */
  readonly rounds: readonly Round[]
}

const RIDGE = 30
/** What a round's lessons count for in the next. */
const MEMORY = 0.5
/** A position counts half if one side seems this share of all the stones ahead: close games are those to get right. */
const CLOSE = 1 / 6

function teach(equations: LeastSquares, weights: Weights, { state, margin, value }: Lesson, isTaught: boolean): void {
  const { terms, lead, guess } = describe(state, weights)
  const distance = (isTaught ? value : guess) / (CLOSE * weights.stones)
  equations.add(terms, margin - lead, 1 / (1 + distance ** 2))
}

/**
 * Fits weights, beginning from none. Each round plays games with the weights so far, and then fits new ones to what the
 * positions of those games turned out to be worth. Nothing depends on the clock.
 */
export async function fit(start: State, { cap, phases, openingPlies, taught, rounds }: Recipe): Promise<Weights> {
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
  for (const [round, [games, nodes]] of [...(taught ? [taught] : []), ...rounds].entries()) {
    const isTaught = taught !== undefined && round === 0
    const search = isTaught ? await releasedSearch(nodes) : searchWith(weights, nodes)
    equations.fade(MEMORY)
    draw(createRng(`round ${round}`), (r) => {
      for (let game = 0; game < games; game++)
        for (const lesson of playAndLearn(start, openingPlies, search, r)) teach(equations, weights, lesson, isTaught)
    })
    weights = weightsOf(equations.solve(RIDGE))
  }
  return weights
}
