/** The tree of the look-ahead: expectimax over the numbers that cells may show, grown along its best moves. */
import { type Move, type Outcome, outcomesOf, type Scene } from './dilemma'
import { type Weights, weighted } from './features'
import type { Judge, Outlook } from './outlook'

/** A position that is less likely than this to come about is only glanced at. */
const WORTH_FOLLOWING = 0.04

/** A move, and the positions that it may lead to. */
export interface Line {
  readonly move: Move
  readonly prospects: readonly Prospect[]
}

/** One of those positions. */
export interface Prospect {
  readonly outcome: Outcome
  readonly outlook: Outlook
  /** Its chance if the move is safe. Outcomes too rare to be listed count as average, so these sum to 1. */
  readonly share: number
  /** The moves from it, once it has been looked into. */
  replies: readonly Line[]
}

/** A move, with a glance at each of its outcomes. */
export function lineOf(judge: Judge, from: Scene, move: Move): Line {
  const outcomes = outcomesOf(judge.dilemma, from, move)
  const listed = outcomes.reduce((sum, { chance }) => sum + chance, 0)
  const prospects = outcomes.map(
    (outcome): Prospect => ({
      outcome,
      outlook: judge.outlookOf(outcome),
      share: outcome.chance / listed,
      replies: [],
    }),
  )
  return { move, prospects }
}

/** The chance of winning by a line, where 1 stands for a position that has nothing wrong with it. */
export function worthOf({ move, prospects }: Line, weights: Weights): number {
  let mean = 0
  for (const { outlook, share, replies } of prospects) {
    const glance = 1 - weighted(outlook.features, weights.costs)
    const onward = replies.length > 0 ? worthOf(bestOf(replies, weights), weights) : glance
    mean += share * (glance + weights.trust[outlook.isStuck ? 0 : 1] * (onward - glance))
  }
  return move.safety * mean
}

function bestOf(lines: readonly Line[], weights: Weights): Line {
  const worths = lines.map((line) => worthOf(line, weights))
  return lines[worths.indexOf(Math.max(...worths))]!
}

/** Looks one move further from each likely position of a line, or where it has done so, after the best reply. */
export function deepen(judge: Judge, line: Line, weights: Weights, reach = 1): void {
  for (const prospect of line.prospects) {
    const { outcome, outlook, replies } = prospect
    const chance = reach * outcome.chance
    if (chance < WORTH_FOLLOWING) continue
    if (replies.length > 0) deepen(judge, bestOf(replies, weights), weights, chance)
    else prospect.replies = outlook.moves.map((move) => lineOf(judge, outcome, move))
  }
}
