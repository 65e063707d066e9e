import { sumOver, tabulate } from './pit-sums'
import { BITS, ONES } from './rules'

/** The ways to spread at most `stones` stones over `pits` pits. */
export function countSpreads(pits: number, stones: number): number {
  let count = stones < 0 ? 0 : 1
  for (let pit = 1; pit <= pits; pit++) count = (count * (stones + pit)) / pit
  return count
}

/**
 * Numbers the packed rows that hold the same number of stones, from 0 and without gaps, by the combinatorial number
 * system: a rank is a sum of terms, one for the running total at each pit but the last. Moving stones towards the store
 * lowers those totals, and so the rank.
 */
export class RowRanks {
  private readonly terms: Int32Array

  constructor(private readonly width: number) {
    this.terms = tabulate((pit, total) => (pit < width - 1 ? countSpreads(pit + 1, total - 1) : 0))
  }

  rankOf(row: number): number {
    // Multiplying by a one in every pit turns a row into its running totals.
    return sumOver(this.terms, Math.imul(row, ONES))
  }

  /** Every row of that many stones, in order of rank. */
  rowsOf(stones: number): Int32Array {
    const rows = new Int32Array(countSpreads(this.width - 1, stones))
    let rank = 0
    const spread = (pit: number, left: number, row: number): void => {
      if (pit === 0) rows[rank++] = row | left
      else for (let kept = left; kept >= 0; kept--) spread(pit - 1, left - kept, row | (kept << (BITS * pit)))
    }
    spread(this.width - 1, stones, 0)
    return rows
  }
}
