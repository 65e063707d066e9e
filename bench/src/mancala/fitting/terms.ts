import { ok } from 'node:assert/strict'
import { treeOf } from '../../../../packages/mancala/src/ai/games'
import { Judge } from '../../../../packages/mancala/src/ai/judgement/judge'
import {
  cellOf,
  countWeights,
  LEAD,
  phaseOf,
  ROW,
  TEMPO,
  tableOf,
  tuzdykCell,
  type Weights,
} from '../../../../packages/mancala/src/ai/judgement/weights'
import { guessedScore, marginOf, UNIT } from '../../../../packages/mancala/src/ai/score'
import type { Tree } from '../../../../packages/mancala/src/ai/trees/tree'
import type { Term } from '../../least-squares'
import type { State } from '../games'

/** A position as the regression sees it. */
export interface Description {
  /** How much of each weight it takes, with the phases laid end to end. */
  readonly terms: readonly Term[]
  readonly lead: number
  /** The margin that the weights so far give it. */
  readonly guess: number
}

function termsOf(tree: Tree, weights: Weights): Term[] {
  const node = tree.nodes[0]!
  const { width, cap } = weights
  const terms: Term[] = [
    [TEMPO, 1],
    [LEAD, node.lead],
  ]
  for (const [side, player] of (node.turn === 0 ? ([0, 1] as const) : ([1, 0] as const)).entries()) {
    const store = player * (width + 1) + width
    terms.push([tableOf(weights, side, 0) + cellOf(tree.threatOf(node, player), cap), 1])
    let row = 0
    for (let toStore = 1; toStore <= width; toStore++) {
      const stones = node.pits[store - toStore]!
      row += stones
      terms.push([tableOf(weights, side, toStore) + cellOf(stones, cap), 1])
      if (node.tuzdyks.includes(store - toStore)) terms.push([tableOf(weights, side, toStore) + tuzdykCell(cap), 1])
    }
    terms.push([ROW + side, row])
  }
  return terms
}

/** Lists a position's terms, and checks that they add up to the search's own estimate, but for its rounding. */
export function describe(state: State, weights: Weights): Description {
  const tree = treeOf(state)
  const node = tree.nodes[0]!
  const [phase, blend] = phaseOf(weights, node.stones)
  const terms: Term[] = []
  let sum = node.lead * UNIT
  let rounding = 1
  for (const [index, amount] of termsOf(tree, weights)) {
    const column = phase * countWeights(weights) + index
    terms.push([column, (1 - blend) * amount], [column + countWeights(weights), blend * amount])
    sum += amount * ((1 - blend) * weights.phases[phase]![index]! + blend * weights.phases[phase + 1]![index]!)
    rounding += Math.abs(amount) / 2
  }
  const estimate = new Judge(tree, weights).estimate(node)
  ok(Math.abs(estimate - guessedScore(sum, node.lead, node.stones)) <= rounding, 'the fitter and the search agree')
  return { terms, lead: node.lead, guess: marginOf(estimate) }
}
