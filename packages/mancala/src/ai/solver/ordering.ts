/**
 * Which move to try first. The aim is the smallest proof rather than the best move: bank stones, leave the opponent few
 * moves, and keep one's own pits from spilling into theirs. Ordering by a shallow search makes proofs larger: it seems
 * that a simple habit leads back to the same positions more often. The weights are rules of thumb, and any order
 * gives the same values.
 */
import { AGAIN, type MoveResult, type Tree } from '../trees/tree'

/** What a pit of the mover's is worth after a move, by its stones and its distance from the store. */
export function rateOwnPit(stones: number, toStore: number): number {
  return 2 * stones + (stones === 0 ? -2 : stones === toStore ? 6 : stones > toStore ? -11 : 0)
}

/** The same for a pit of the opponent's. */
export function rateOtherPit(stones: number, toStore: number): number {
  return stones === 0 ? 12 : stones === toStore ? -1 : 0
}

/** The ordering score of a move, from the rating of the rows that it leaves. Extra turns come early, from the store back. */
export function rateMove(rating: number, toStore: number, gain: number, result: MoveResult): number {
  const score = rating + 12 * gain - (gain > 1 ? 6 : 0) - 3 * toStore
  return result === AGAIN ? score + 75 - 7 * toStore : score
}

/** Rates the rows that a player has left, which begin at the cells `own` and `other`. */
export function rateRows({ cells, width }: Tree, own: number, other: number): number {
  let rating = 0
  for (let pit = 0; pit < width; pit++) {
    rating += rateOwnPit(cells[own + pit]!, width - pit) + rateOtherPit(cells[other + pit]!, width - pit)
  }
  return rating
}
