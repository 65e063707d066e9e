/** Chooses a guess by expectimax over the numbers that cells may show: one move deep for many, two for the best few. */
import { ifAffordable } from '../budget'
import { type Dilemma, type Move, type Outcome, outcomesOf } from './dilemma'
import { influenceOn } from './influence'
import { Judge } from './outlook'
import { promiseOf, Shortlist } from './promise'

/** How many of the most promising cells have their outcomes counted. */
const CANDIDATES = 20
/** This many candidates are looked into further, as far as they are within the margin of the best. */
const FINALISTS = 6
const MARGIN = 0.02
/** An outcome that is less likely than this is only glanced at. */
const WORTH_FOLLOWING = 0.03
/** How far an outcome's worth moves from the first glance towards what a further move shows. */
const TRUST_IN_DEPTH = 0.8

interface Candidate {
  readonly move: Move
  readonly outcomes: readonly Outcome[]
  /** What its outcomes' worth is multiplied by, for what they do not show. */
  readonly weight: number
  readonly worth: number
}

/** The mean worth of a move, in which a mine counts as 0. Outcomes too rare to be listed count as average. */
function expected({ safety }: Move, outcomes: readonly Outcome[], worthOf: (outcome: Outcome) => number): number {
  let total = 0
  let listed = 0
  for (const outcome of outcomes) {
    total += outcome.chance * worthOf(outcome)
    listed += outcome.chance
  }
  return (safety * total) / listed
}

function byWorth(a: Candidate, b: Candidate): number {
  return b.worth - a.worth
}

/** The promising guesses, best first, by a glance at each of their outcomes. */
function rankCandidates(dilemma: Dilemma, judge: Judge): Candidate[] {
  const { board, cells, risks } = dilemma
  const shortlist = new Shortlist(CANDIDATES)
  for (const cell of cells) shortlist.offer(cell, promiseOf(board, risks, cell))
  const moves = shortlist.cells.map((cell) => ({ cell, safety: 1 - risks[cell]! }))
  const influence = influenceOn(dilemma, moves)

  const candidates: Candidate[] = []
  let best = 0
  moves.forEach((move, index) => {
    const boost = 1 + influence[index]!
    // An outcome is seldom worth more than 1, so such a move could not catch up.
    if (move.safety * boost < best) return
    const outcomes = outcomesOf(dilemma, dilemma, move)
    // A cell that can show only one number teaches nothing by it, so it is a last resort.
    const weight = outcomes.length > 1 ? boost : boost / 2
    const worth = weight * expected(move, outcomes, (outcome) => judge.outlookOf(outcome).worth)
    candidates.push({ move, outcomes, weight, worth })
    best = Math.max(best, worth)
  })
  return candidates.sort(byWorth)
}

/** A candidate, judged again with the best move after each of its likely outcomes. */
function lookFurther(dilemma: Dilemma, judge: Judge, candidate: Candidate): Candidate {
  const glance = (outcome: Outcome): number => judge.outlookOf(outcome).worth
  const mean = expected(candidate.move, candidate.outcomes, (outcome) => {
    const { worth, moves } = judge.outlookOf(outcome)
    if (outcome.chance < WORTH_FOLLOWING || moves.length === 0) return worth
    const onward = Math.max(...moves.map((next) => expected(next, outcomesOf(dilemma, outcome, next), glance)))
    return worth + TRUST_IN_DEPTH * (onward - worth)
  })
  return { ...candidate, worth: candidate.weight * mean }
}

/** The guess that seems to win most often; `undefined` if no cell has a neighbour to tell of. */
export function lookAhead(dilemma: Dilemma): number | undefined {
  const judge = new Judge(dilemma)
  const ranked = rankCandidates(dilemma, judge)
  const finalists = ranked.slice(0, FINALISTS).filter(({ worth }) => worth >= ranked[0]!.worth - MARGIN)
  const rerank = (): Candidate[] => finalists.map((finalist) => lookFurther(dilemma, judge, finalist)).sort(byWorth)
  const [best] = finalists.length > 1 ? (ifAffordable(rerank) ?? finalists) : finalists
  return best?.move.cell
}
