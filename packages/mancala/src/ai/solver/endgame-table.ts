import { AGAIN, ENDED } from '../tree'
import type { Budget } from './budget'
import { BITS, FULL, ONES, type PackedRules } from './packed-rules'

/** Added to a value, so that 0 can mean "not worked out yet". */
const BIAS = 64

/** The ways to spread at most `stones` stones over `pits` pits. */
function countPositions(pits: number, stones: number): number {
  let count = 1
  for (let pit = 1; pit <= pits; pit++) count = (count * (stones + pit)) / pit
  return count
}

/**
 * The exact value of positions with few stones, one byte each. A position's index is its rank in the combinatorial
 * number system, so it needs no key, and those with fewer stones come first. Values are worked out by plain minimax
 * when first asked for.
 */
export class EndgameTable {
  /** The most stones in play that it covers. */
  reach = 0
  private values = new Uint8Array(0)
  /** For each pit of both rows, and each running total of stones up to it: its term of the rank. */
  private readonly terms: Int32Array

  constructor(
    private readonly rules: PackedRules,
    private readonly budget: Budget,
    private bytesLeft: number,
  ) {
    this.terms = new Int32Array((2 * rules.width) << BITS)
  }

  /** Covers as many stones as this many bytes allow, within the allowance. It keeps what it has. */
  reserve(bytes: number): void {
    const pits = 2 * this.rules.width
    const before = this.reach
    while (this.reach < FULL && countPositions(pits, this.reach + 1) <= Math.min(bytes, this.bytesLeft)) {
      for (let pit = 0; pit < pits; pit++)
        this.terms[(pit << BITS) + this.reach + 1] = countPositions(pit + 1, this.reach)
      this.reach++
    }
    if (this.reach === before) return
    const values = new Uint8Array(countPositions(pits, this.reach))
    values.set(this.values)
    this.values = values
    this.bytesLeft -= values.length
  }

  /** What the rest of the game is worth to the mover, with no more than `reach` stones in play. */
  lookUp(own: number, other: number, stones: number): number {
    const rank = this.rankOf(own, other)
    const known = this.values[rank]!
    return known === 0 ? this.workOut(own, other, stones, rank) : known - BIAS
  }

  private workOut(own: number, other: number, stones: number, rank: number): number {
    const { rules } = this
    this.budget.spend()
    let best = -FULL
    for (let pit = 0; pit < rules.width; pit++) {
      if (((own >> (BITS * pit)) & FULL) === 0) continue
      const sequel = rules.play(own, other, stones, pit)
      let value = rules.gain
      if (sequel === AGAIN) value += this.lookUp(rules.own, rules.other, stones - value)
      else if (sequel !== ENDED) value -= this.lookUp(rules.other, rules.own, stones - value)
      best = Math.max(best, value)
    }
    this.values[rank] = best + BIAS
    return best
  }

  private rankOf(own: number, other: number): number {
    const { terms } = this
    const { width } = this.rules
    // Multiplying by a one in every pit turns a row into its running totals.
    const ownTotals = Math.imul(own, ONES)
    const otherTotals = Math.imul(other + ((ownTotals >> (BITS * (width - 1))) & FULL), ONES)
    let rank = 0
    for (let pit = 0; pit < width; pit++) {
      const ownTerm = terms[(pit << BITS) | ((ownTotals >> (BITS * pit)) & FULL)]!
      rank = (rank + ownTerm + terms[((width + pit) << BITS) | ((otherTotals >> (BITS * pit)) & FULL)]!) | 0
    }
    return rank
  }
}
