/**
 * Kalah with a whole row in one integer: five bits a pit, the first pit lowest. That holds six pits, and with at most
 * 31 stones in play no pit can overflow. A sowing is then two additions, and the pair of rows is an exact key.
 */
import type { KalahTree } from '../kalah-tree'
import { AGAIN, ENDED, PASSED, type Sequel } from '../tree'

/** The bits of a pit. */
export const BITS = 5
/** The most stones that can be packed, and the mask of a pit. */
export const FULL = 31
/** A packed row with one stone in every pit. */
export const ONES = 0b00001_00001_00001_00001_00001_00001
/** The widest row that can be packed. */
export const MAX_WIDTH = 6

const TO_OWN = 0
const TO_OTHER = 1
const TO_STORE = 2
const LAST = 3
const FIELDS = 4

/** A row of `cells` as one integer. */
export function packRow(cells: Int32Array, at: number, width: number): number {
  let row = 0
  for (let pit = 0; pit < width; pit++) row |= cells[at + pit]! << (BITS * pit)
  return row
}

/** Plays packed rows. To allocate nothing, it leaves the result of a move in its own fields. */
export class PackedRules {
  /** The mover's row after the move. */
  own = 0
  /** The opponent's row after the move. */
  other = 0
  /** What the move added to the mover's margin, any final sweep included. */
  gain = 0
  readonly width: number
  /** For each pit and count: what a sowing adds to each row and the store, and where on the ring it ends. */
  private readonly sowings: Int32Array

  constructor(private readonly tree: KalahTree) {
    const { width } = tree
    this.width = width
    this.sowings = new Int32Array((width << BITS) * FIELDS)
    for (let pit = 0; pit < width; pit++) {
      for (let hand = 1; hand <= FULL; hand++) {
        // A sowing is that of one stone less, and one stone more.
        const at = ((pit << BITS) | hand) * FIELDS
        const last = (pit + hand) % (2 * width + 1)
        const own = last < width ? 1 << (BITS * last) : 0
        const other = last > width ? 1 << (BITS * (last - width - 1)) : 0
        this.sowings[at + TO_OWN] = this.sowings[at - FIELDS + TO_OWN]! + own - (1 << (BITS * pit))
        this.sowings[at + TO_OTHER] = this.sowings[at - FIELDS + TO_OTHER]! + other
        this.sowings[at + TO_STORE] = this.sowings[at - FIELDS + TO_STORE]! + (last === width ? 1 : 0)
        this.sowings[at + LAST] = last
      }
    }
  }

  /** Sows a pit that is not empty. `stones` is the count in both rows. */
  play(ownBefore: number, otherBefore: number, stones: number, pit: number): Sequel {
    const { sowings, width, tree } = this
    const at = ((pit << BITS) | ((ownBefore >> (BITS * pit)) & FULL)) * FIELDS
    const last = sowings[at + LAST]!
    let own = (ownBefore + sowings[at + TO_OWN]!) | 0
    let other = (otherBefore + sowings[at + TO_OTHER]!) | 0
    let gain = sowings[at + TO_STORE]!
    if (last < width && ((own >> (BITS * last)) & FULL) === 1) {
      const opposite = BITS * (width - 1 - last)
      const taken = (other >> opposite) & FULL
      if (taken !== 0 || tree.emptyCapture) {
        gain += taken + 1
        own ^= 1 << (BITS * last)
        other ^= taken << opposite
      }
    }
    this.own = own
    this.other = other
    this.gain = gain
    if ((own === 0 || other === 0) && (tree.endsOnEitherSide || (last === width ? own : other) === 0)) {
      this.gain += Math.imul(tree.leftoverWorth, own === 0 ? gain - stones : stones - gain)
      return ENDED
    }
    return last === width ? AGAIN : PASSED
  }
}
