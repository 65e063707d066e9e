import { BITS, FULL, MAX_WIDTH } from './rules'

const PAIR = 2 * BITS
const MASK = (1 << PAIR) - 1

/** Tabulates a term for each pit of a packed row and each count in it, two pits to an entry. */
export function tabulate(termOf: (pit: number, count: number) => number): Int32Array {
  const table = new Int32Array((MAX_WIDTH / 2) << PAIR)
  for (let pit = 0, at = 0; pit < MAX_WIDTH; pit += 2) {
    const lows = Array.from({ length: FULL + 1 }, (_, count) => termOf(pit, count))
    for (let count = 0; count <= FULL; count++) {
      const high = termOf(pit + 1, count)
      for (const low of lows) table[at++] = low + high
    }
  }
  return table
}

/** The sum of a row's terms, in three reads. */
export function sumOver(table: Int32Array, row: number): number {
  const middle = table[(1 << PAIR) | ((row >> PAIR) & MASK)]!
  return (table[row & MASK]! + middle + table[(2 << PAIR) | ((row >> (2 * PAIR)) & MASK)]!) | 0
}
