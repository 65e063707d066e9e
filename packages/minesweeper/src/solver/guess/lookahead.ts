/** Chooses a guess by looking ahead: one move for many candidates, and further for those that stay close to the best. */
import { ifAffordable } from '../budget'
import { Evaluator } from './evaluate'
import { deepen, expandMove, expectedValue, type MoveNode } from './expectimax'
import { traitsOf, weighted } from './features'
import { candidateMoves, fiftyFiftyBonuses } from './fifty-fifty-bonus'
import { WEIGHTS } from './fitted-weights'
import type { StuckPosition } from './guess-outcomes'

/** How many of the most promising cells have their outcomes counted. */
const CANDIDATES = 20

/** In each round, the `most` best candidates are looked into a move further, as far as they are within the `margin`. */
const ROUNDS = [
  { most: 8, margin: 0.025 },
  { most: 3, margin: 0.006 },
] as const

/** A safe move's outcomes are seldom worth more than this. */
const CEILING = 1.02

interface Candidate {
  readonly node: MoveNode
  /** What its node's worth is multiplied by, for what that does not show. */
  readonly factor: number
  readonly worth: number
}

function appraise(node: MoveNode, factor: number): Candidate {
  return { node, factor, worth: factor * expectedValue(node, WEIGHTS) }
}

function byValue(a: Candidate, b: Candidate): number {
  return b.worth - a.worth
}

/** The promising guesses, best first, by a static evaluation of each of their outcomes. */
function rankCandidates(evaluator: Evaluator): Candidate[] {
  const { stuck } = evaluator
  const moves = candidateMoves(stuck, CANDIDATES)
  const bonuses = fiftyFiftyBonuses(stuck, moves)
  const candidates: Candidate[] = []
  let best = 0
  moves.forEach((move, index) => {
    const boost = 1 + weighted(traitsOf(move, bonuses[index]!), WEIGHTS.gains)
    if (move.safety * boost * CEILING < best) return
    const node = expandMove(evaluator, stuck, move)
    // A cell that can show only one number teaches nothing by it, so it is a last resort.
    const candidate = appraise(node, node.branches.length > 1 ? boost : boost / 2)
    candidates.push(candidate)
    best = Math.max(best, candidate.worth)
  })
  return candidates.sort(byValue)
}

/** The guess that seems to win most often; `undefined` if no cell has a neighbour to tell of. */
export function lookAhead(stuck: StuckPosition): number | undefined {
  const evaluator = new Evaluator(stuck)
  let ranked = rankCandidates(evaluator)
  for (const { most, margin } of ROUNDS) {
    const contenders = ranked.slice(0, most).filter(({ worth }) => worth >= ranked[0]!.worth - margin)
    if (contenders.length < 2) break
    const reranked = ifAffordable(() => {
      for (const { node } of contenders) deepen(evaluator, node, WEIGHTS)
      return contenders.map(({ node, factor }) => appraise(node, factor)).sort(byValue)
    })
    if (!reranked) break
    ranked = reranked
  }
  return ranked[0]?.node.move.cell
}
