/**
 * Which move to try first. The aim is the smallest proof rather than the best move: bank stones, leave the opponent few
 * moves, and keep one's own pits from spilling into theirs. The weights were tuned on the nodes that it takes to solve
 * middle games. Any order gives the same values.
 */
import type { KalahTree } from '../kalah-tree'
import { AGAIN, type Sequel } from '../tree'
import { BITS, ONES } from './packed-rules'

/** What the rows after a move are worth for each of the mover's stones, and for each pit of these kinds. */
const OWN_STONE = 2
const OWN_EXTRA_TURN = 4
const OWN_EMPTY = -2
const OWN_SPILL = -10
const OTHER_EXTRA_TURN = -2
const OTHER_EMPTY = 6

/** The promise of a move, from the rating of the rows that it leaves. Extra turns come first, from the store back. */
export function promiseOf(rating: number, pit: number, gain: number, sequel: Sequel): number {
  const promise = rating + 8 * (gain > 1 ? gain - 1 : gain) + 2 * pit
  return sequel === AGAIN ? 200 + 25 * pit + 2 * promise : promise
}

/** Rates the rows that begin at `own` and `other` in a tree's cells. */
export function rateRows({ cells, width }: KalahTree, own: number, other: number): number {
  let rating = 0
  for (let pit = 0; pit < width; pit++) {
    const toStore = width - pit
    const ours = cells[own + pit]!
    const theirs = cells[other + pit]!
    rating += OWN_STONE * ours
    rating += ours === 0 ? OWN_EMPTY : ours === toStore ? OWN_EXTRA_TURN : ours > toStore ? OWN_SPILL : 0
    rating += theirs === 0 ? OTHER_EMPTY : theirs === toStore ? OTHER_EXTRA_TURN : 0
  }
  return rating
}

/** The packed row in which every pit ends in the store. */
export function storeDistances(width: number): number {
  let row = 0
  for (let pit = 0; pit < width; pit++) row |= (width - pit) << (BITS * pit)
  return row
}

const LOW_BITS = 0b01111_01111_01111_01111_01111_01111

/** The stones in a packed row: the multiplication adds every pit into the last. */
const total = (row: number): number => (Math.imul(row, ONES) >> 25) & 31

/** How many pits hold more than their counterparts in `limits`, which are below 16. */
const countAbove = (row: number, limits: number): number =>
  total(((((row & LOW_BITS) + LOW_BITS - limits) | row) >> 4) & ONES)

/** The same as {@link rateRows}, less a constant, for packed rows: all pits at once and without a branch. */
export function ratePackedRows(own: number, other: number, distances: number): number {
  return (
    OWN_STONE * total(own) +
    Math.imul(OWN_SPILL, countAbove(own, distances)) -
    Math.imul(OWN_EMPTY, countAbove(own, 0)) -
    Math.imul(OWN_EXTRA_TURN, countAbove(own ^ distances, 0)) -
    Math.imul(OTHER_EMPTY, countAbove(other, 0)) -
    Math.imul(OTHER_EXTRA_TURN, countAbove(other ^ distances, 0))
  )
}
