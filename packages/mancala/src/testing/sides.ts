import { Budget } from '../ai/budget'
import { weightsFor } from '../ai/evaluation/choice'
import { Evaluator } from '../ai/evaluation/evaluator'
import { lookUpFor } from '../ai/evaluation/look-up'
import { captureRuleOf } from '../ai/evaluation/threats'
import type { Weights } from '../ai/evaluation/weights'
import { type Playable, treeOf } from '../ai/games'
import { AGAIN, ENDED, ILLEGAL, PASSED, ROOT, type Tree } from '../ai/trees/tree'
import { legalPits, type MancalaState, sow } from '../index'

/** The tree that a search would use, with no limit on its work. */
export function searchTreeOf(state: Playable): Tree {
  return treeOf(state, new Budget())
}

/** The search's estimate of a position, as a score for the player to move. */
export function estimateOf(state: Playable, weights: Weights = weightsFor(state)): number {
  const tree = searchTreeOf(state)
  return new Evaluator(tree, lookUpFor(weights, captureRuleOf(state), tree.width)).evaluate(ROOT)
}

/** How a state stands for `player`: their lead, and the stones in play. */
export function standing(player: number, { pits }: Pick<MancalaState, 'pits'>): { lead: number; stones: number } {
  const stores = [pits[pits.length / 2 - 1]!, pits.at(-1)!]
  return { lead: stores[player]! - stores[1 - player]!, stones: pits.reduce((a, b) => a + b) - stores[0]! - stores[1]! }
}

/** What a search must make of a pit, named by its offset, according to `sow`. */
export function expected(state: MancalaState, offset: number): { next?: MancalaState; result: number } {
  const pit = (state.turn * state.pits.length) / 2 + offset
  if (!legalPits(state).includes(pit)) return { result: ILLEGAL }
  const next = sow(state, pit)
  return { next, result: next.outcome ? ENDED : next.turn === state.turn ? AGAIN : PASSED }
}
