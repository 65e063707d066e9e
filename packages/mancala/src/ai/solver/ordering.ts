/**
 * Which move to try first. The aim is the smallest proof rather than the best move: bank stones, leave the opponent few
 * moves, and keep one's own pits from spilling into theirs. Ordering by a shallow search makes proofs larger: it seems
 * that a simple habit leads back to the same positions more often. The weights were tuned on the nodes that it takes to
 * solve random middle games. Any order gives the same values.
 */
import type { KalahTree } from '../kalah-tree'
import { AGAIN, type Sequel } from '../tree'
import { sumOver, tabulate } from './pit-sums'

/** What a pit of the mover's is worth after a move, by its stones and its distance from the store. */
function rateOwnPit(stones: number, toStore: number): number {
  return 2 * stones + (stones === 0 ? -2 : stones === toStore ? 6 : stones > toStore ? -11 : 0)
}

/** The same for a pit of the opponent's. */
function rateOtherPit(stones: number, toStore: number): number {
  return stones === 0 ? 12 : stones === toStore ? -1 : 0
}

/** The promise of a move, from the rating of the rows that it leaves. Extra turns come early, from the store back. */
export function promiseOf(rating: number, toStore: number, gain: number, sequel: Sequel): number {
  const promise = rating + 12 * gain - (gain > 1 ? 6 : 0) - 3 * toStore
  return sequel === AGAIN ? promise + 75 - 7 * toStore : promise
}

/** Rates the rows that begin at `own` and `other` in a tree's cells. */
export function rateRows({ cells, width }: KalahTree, own: number, other: number): number {
  let rating = 0
  for (let pit = 0; pit < width; pit++) {
    rating += rateOwnPit(cells[own + pit]!, width - pit) + rateOtherPit(cells[other + pit]!, width - pit)
  }
  return rating
}

/** The same as {@link rateRows}, for packed rows. */
export class PackedRating {
  private readonly own: Int32Array
  private readonly other: Int32Array

  constructor(width: number) {
    this.own = tabulate((pit, stones) => (pit < width ? rateOwnPit(stones, width - pit) : 0))
    this.other = tabulate((pit, stones) => (pit < width ? rateOtherPit(stones, width - pit) : 0))
  }

  rate(own: number, other: number): number {
    return sumOver(this.own, own) + sumOver(this.other, other)
  }
}
