import { countSpreads, RowRanks } from './row-ranks'
import { BITS, stonesIn } from './rules'

/**
 * The exact values of all positions with few stones, one byte each: what the rest of the game adds to the mover's
 * margin. There is a block for each pair of row totals. In it, the rank of the mover's row picks a line and that of the
 * opponent's a column, so a position needs no key.
 */
export class EndgameTable {
  /** The most stones in play that it covers. */
  reach = -1
  readonly ranks: RowRanks
  /** The rows of each total, in order of rank. */
  readonly rows: Int32Array[] = []
  private readonly blocks: Int8Array[] = new Array(1 << (2 * BITS)).fill(new Int8Array(0))

  constructor(private readonly width: number) {
    this.ranks = new RowRanks(width)
  }

  /** The bytes of all its blocks and rows once it has one more layer. */
  get nextBytes(): number {
    const { width, reach } = this
    return countSpreads(2 * width, reach + 1) + countSpreads(width, reach + 1) * Int32Array.BYTES_PER_ELEMENT
  }

  /** Makes room for the positions with one stone more. They are still to be filled. */
  addLayer(): void {
    const { rows } = this
    const stones = ++this.reach
    rows.push(this.ranks.rowsOf(stones))
    for (let own = 0; own <= stones; own++) {
      this.blocks[(own << BITS) | (stones - own)] = new Int8Array(rows[own]!.length * rows[stones - own]!.length)
    }
  }

  /** The values of the positions with these totals in the mover's row and the opponent's. */
  block(ownStones: number, otherStones: number): Int8Array {
    return this.blocks[(ownStones << BITS) | otherStones]!
  }

  /** The value of a position with no more than `reach` stones in play. */
  lookUp(own: number, other: number): number {
    const { ranks } = this
    const otherStones = stonesIn(other)
    const place = Math.imul(ranks.rankOf(own), this.rows[otherStones]!.length) + ranks.rankOf(other)
    return this.block(stonesIn(own), otherStones)[place]!
  }
}
