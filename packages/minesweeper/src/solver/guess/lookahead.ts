/** Chooses a guess by looking ahead: one move for many candidates, and further for those that stay close to the best. */
import { ifAffordable } from '../budget'
import type { Dilemma } from './dilemma'
import { traitsOf, weighted } from './features'
import { WEIGHTS } from './fitted'
import { influenceOn, promisingMoves } from './influence'
import { deepen, type Line, lineOf, worthOf } from './line'
import { Judge } from './outlook'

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
  readonly line: Line
  /** What its line's worth is multiplied by, for what that does not show. */
  readonly factor: number
  readonly worth: number
}

function appraise(line: Line, factor: number): Candidate {
  return { line, factor, worth: factor * worthOf(line, WEIGHTS) }
}

function byWorth(a: Candidate, b: Candidate): number {
  return b.worth - a.worth
}

/** The promising guesses, best first, by a glance at each of their outcomes. */
function rankCandidates(judge: Judge): Candidate[] {
  const { dilemma } = judge
  const moves = promisingMoves(dilemma, CANDIDATES)
  const influences = influenceOn(dilemma, moves)
  const candidates: Candidate[] = []
  let best = 0
  moves.forEach((move, index) => {
    const boost = 1 + weighted(traitsOf(move, influences[index]!), WEIGHTS.gains)
    if (move.safety * boost * CEILING < best) return
    const line = lineOf(judge, dilemma, move)
    // A cell that can show only one number teaches nothing by it, so it is a last resort.
    const candidate = appraise(line, line.prospects.length > 1 ? boost : boost / 2)
    candidates.push(candidate)
    best = Math.max(best, candidate.worth)
  })
  return candidates.sort(byWorth)
}

/** The guess that seems to win most often; `undefined` if no cell has a neighbour to tell of. */
export function lookAhead(dilemma: Dilemma): number | undefined {
  const judge = new Judge(dilemma)
  let ranked = rankCandidates(judge)
  for (const { most, margin } of ROUNDS) {
    const rivals = ranked.slice(0, most).filter(({ worth }) => worth >= ranked[0]!.worth - margin)
    if (rivals.length < 2) break
    const reranked = ifAffordable(() => {
      for (const { line } of rivals) deepen(judge, line, WEIGHTS)
      return rivals.map(({ line, factor }) => appraise(line, factor)).sort(byWorth)
    })
    if (!reranked) break
    ranked = reranked
  }
  return ranked[0]?.line.move.cell
}
