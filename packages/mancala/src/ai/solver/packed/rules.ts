/**
 * Kalah with a whole row in one integer: five bits a pit, the first pit lowest. That holds six pits, and with at most
 * 31 stones in play no pit can overflow. A sowing is then two additions, and the pair of rows is an exact key.
 *
 * It is a second copy of the rules, kept because the solver is several times faster with it. `rules.test.ts` holds it to
 * the first.
 */
import type { KalahRules } from '../../../model/state'
import { AGAIN, ENDED, type MoveResult, PASSED } from '../../trees/tree'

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

/** The switches that this copy plays. A switch that is off is not in `rules`, so any other key rules it out. */
const KNOWN_SWITCHES: readonly string[] = ['emptyCapture', 'end', 'leftovers']

/** What a stone left in a player's row at the end adds to their margin. */
const LEFTOVER_WORTH = { owner: 1, finisher: -1, uncounted: 0 }

/** Whether a game can be played on packed rows, once it has few enough stones. */
export function canPack(width: number, rules: KalahRules): boolean {
  return width <= MAX_WIDTH && Object.keys(rules).every((name) => KNOWN_SWITCHES.includes(name))
}

/** The `width` pits from `first` as one integer. */
export function packRow(pits: ArrayLike<number>, first: number, width: number): number {
  let row = 0
  for (let pit = first + width - 1; pit >= first; pit--) row = (row << BITS) | pits[pit]!
  return row
}

/** The stones in a packed row. The multiplication adds every pit into the last. */
export function stonesIn(row: number): number {
  return (Math.imul(row, ONES) >> (BITS * (MAX_WIDTH - 1))) & FULL
}

/** A move as far as the mover's row decides it, before any capture. */
export interface Sowing {
  /** The mover's row after it. */
  readonly own: number
  /** What it adds to the opponent's row. */
  readonly spill: number
  /** The stones that it drops in the store. */
  readonly stored: number
  readonly isAgain: boolean
  /** If it ends in an empty pit of the mover's, a row of that one stone. Otherwise 0. */
  readonly hunter: number
  /** The bits of the pit opposite the hunter, or 0 without one. */
  readonly prey: number
  /** Whether the hunter stays put when that pit is empty. */
  readonly needsPrey: boolean
}

/** Plays packed rows. To allocate nothing, it leaves the result of a move in its own fields. */
export class PackedRules {
  /** The mover's row after the move. */
  own = 0
  /** The opponent's row after the move. */
  other = 0
  /** What the move added to the mover's margin, any final sweep included. */
  gain = 0
  readonly endsOnEitherSide: boolean
  readonly leftoverWorth: number
  private readonly emptyCapture: boolean
  /** For each pit and count: what a sowing adds to each row and the store, and where on the ring it ends. */
  private readonly sowings: Int32Array

  constructor(
    readonly width: number,
    { emptyCapture, end, leftovers }: KalahRules,
  ) {
    this.emptyCapture = emptyCapture
    this.endsOnEitherSide = end === 'either-side'
    this.leftoverWorth = LEFTOVER_WORTH[leftovers]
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

  /** The moves of a row. */
  sowingsOf(row: number): Sowing[] {
    const { sowings, width } = this
    const moves: Sowing[] = []
    for (let pit = 0; pit < width; pit++) {
      const hand = (row >> (BITS * pit)) & FULL
      if (hand === 0) continue
      const at = ((pit << BITS) | hand) * FIELDS
      const last = sowings[at + LAST]!
      const own = (row + sowings[at + TO_OWN]!) | 0
      const hunts = last < width && ((own >> (BITS * last)) & FULL) === 1
      moves.push({
        own,
        spill: sowings[at + TO_OTHER]!,
        stored: sowings[at + TO_STORE]!,
        isAgain: last === width,
        hunter: hunts ? 1 << (BITS * last) : 0,
        prey: hunts ? FULL << (BITS * (width - 1 - last)) : 0,
        needsPrey: !this.emptyCapture,
      })
    }
    return moves
  }

  /** Sows a pit that is not empty. `stones` is the count in both rows. */
  play(ownBefore: number, otherBefore: number, stones: number, pit: number): MoveResult {
    const { sowings, width } = this
    const at = ((pit << BITS) | ((ownBefore >> (BITS * pit)) & FULL)) * FIELDS
    const last = sowings[at + LAST]!
    let own = (ownBefore + sowings[at + TO_OWN]!) | 0
    let other = (otherBefore + sowings[at + TO_OTHER]!) | 0
    let gain = sowings[at + TO_STORE]!
    if (last < width && ((own >> (BITS * last)) & FULL) === 1) {
      const opposite = BITS * (width - 1 - last)
      const taken = (other >> opposite) & FULL
      if (taken !== 0 || this.emptyCapture) {
        gain += taken + 1
        own ^= 1 << (BITS * last)
        other ^= taken << opposite
      }
    }
    this.own = own
    this.other = other
    this.gain = gain
    if ((own === 0 || other === 0) && (this.endsOnEitherSide || (last === width ? own : other) === 0)) {
      this.gain += Math.imul(this.leftoverWorth, own === 0 ? gain - stones : stones - gain)
      return ENDED
    }
    return last === width ? AGAIN : PASSED
  }
}
