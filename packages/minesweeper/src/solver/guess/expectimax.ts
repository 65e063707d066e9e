/** The tree of the look-ahead: expectimax over the numbers that cells may show, grown along its best moves. */

import type { Evaluation, Evaluator } from './evaluate'
import { type Weights, weighted } from './features'
import { type Move, type Outcome, outcomesOf, type Scenario } from './guess-outcomes'

/** A position that is less likely than this to come about gets only a static evaluation. */
const WORTH_FOLLOWING = 0.04

/** A move, and the positions that it may lead to. */
export interface MoveNode {
  readonly move: Move
  readonly branches: readonly Branch[]
}

/** One of those positions. */
export interface Branch {
  readonly outcome: Outcome
  readonly evaluation: Evaluation
  /** Its chance if the move is safe. Outcomes too rare to be listed count as average, so these sum to 1. */
  readonly share: number
  /** The moves from it, once it has been looked into. */
  replies: readonly MoveNode[]
}

/** A move, with a static evaluation of each of its outcomes. */
export function expandMove(evaluator: Evaluator, from: Scenario, move: Move): MoveNode {
  const outcomes = outcomesOf(evaluator.stuck, from, move)
  const listed = outcomes.reduce((sum, { chance }) => sum + chance, 0)
  const branches = outcomes.map(
    (outcome): Branch => ({
      outcome,
      evaluation: evaluator.evaluate(outcome),
      share: outcome.chance / listed,
      replies: [],
    }),
  )
  return { move, branches }
}

/** The chance of winning by a node, where 1 stands for a position that has nothing wrong with it. */
export function expectedValue({ move, branches }: MoveNode, weights: Weights): number {
  let mean = 0
  for (const { evaluation, share, replies } of branches) {
    const estimate = 1 - weighted(evaluation.features, weights.costs)
    const onward = replies.length > 0 ? expectedValue(bestOf(replies, weights), weights) : estimate
    mean += share * (estimate + weights.trust[evaluation.isStuck ? 0 : 1] * (onward - estimate))
  }
  return move.safety * mean
}

function bestOf(nodes: readonly MoveNode[], weights: Weights): MoveNode {
  const worths = nodes.map((node) => expectedValue(node, weights))
  return nodes[worths.indexOf(Math.max(...worths))]!
}

/** Looks one move further from each likely position of a node, or where it has done so, after the best reply. */
export function deepen(evaluator: Evaluator, node: MoveNode, weights: Weights, reach = 1): void {
  for (const branch of node.branches) {
    const { outcome, evaluation, replies } = branch
    const chance = reach * outcome.chance
    if (chance < WORTH_FOLLOWING) continue
    if (replies.length > 0) deepen(evaluator, bestOf(replies, weights), weights, chance)
    else branch.replies = evaluation.moves.map((move) => expandMove(evaluator, outcome, move))
  }
}
