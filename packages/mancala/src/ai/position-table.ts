import { Growth } from './growth'
import type { Tree } from './tree'

/** How much an entry is worth keeping: the depth that it was searched to, or some other measure of work. */
export const WORTH = 0
/** The best move found. */
export const MOVE = 1
/** What the rest of the game is worth at least. */
export const LOWER = 2
/** What the rest of the game is worth at most. */
export const UPPER = 3
const KEY = 4

/** What `find` returns for a position that is not in the table. */
export const MISSING = -1

/**
 * A transposition table for any board. An entry holds its whole position, so no two are ever confused. Each bucket has
 * two entries: the first keeps the greater worth, and the second takes whatever is newest.
 */
export class PositionTable {
  entries: Int16Array
  private readonly size: number
  private readonly growth: Growth

  constructor(
    private readonly tree: Tree,
    maxBytes: number,
  ) {
    this.size = KEY + tree.keyLength
    this.growth = new Growth(maxBytes / (2 * this.size * Int16Array.BYTES_PER_ELEMENT))
    this.entries = new Int16Array(this.growth.buckets * 2 * this.size)
  }

  /** The index of a position's entry, or `MISSING`. */
  find(at: number): number {
    const first = this.bucketOf(this.tree.cells, at)
    if (this.holds(first, at)) return first
    return this.holds(first + this.size, at) ? first + this.size : MISSING
  }

  /** Records a position. `worth` is 0 or more. */
  save(at: number, worth: number, move: number, lower: number, upper: number): void {
    const { entries, size } = this
    const { cells, keyLength } = this.tree
    let entry = this.bucketOf(cells, at)
    if (!this.holds(entry, at)) {
      if (worth < entries[entry + WORTH]!) entry += size
      else for (let field = entry; field < entry + size; field++) entries[field + size] = entries[field]!
    }
    entries[entry + WORTH] = worth
    entries[entry + MOVE] = move
    entries[entry + LOWER] = lower
    entries[entry + UPPER] = upper
    for (let cell = 0; cell < keyLength; cell++) entries[entry + KEY + cell] = cells[at + cell]!
  }

  /** Grows, as far as it may, to suit a search of this many positions. It keeps what it has. */
  reserve(positions: number): void {
    if (!this.growth.reach(positions)) return
    const { entries: old, size } = this
    const entries = new Int16Array(this.growth.buckets * 2 * size)
    for (let from = 0; from < old.length; from += size) {
      if (old[from + WORTH] === 0) continue
      let to = this.bucketOf(old, from + KEY)
      if (entries[to + WORTH] !== 0) to += size
      for (let field = 0; field < size; field++) entries[to + field] = old[from + field]!
    }
    this.entries = entries
  }

  private bucketOf(cells: Int16Array | Int32Array, at: number): number {
    let hash = 0
    for (let cell = 0; cell < this.tree.keyLength; cell++) hash = Math.imul(hash + cells[at + cell]!, 0x2c1b3c6d)
    return this.growth.bucketFor(hash) * 2 * this.size
  }

  private holds(entry: number, at: number): boolean {
    const { cells, keyLength } = this.tree
    for (let cell = 0; cell < keyLength; cell++) if (this.entries[entry + KEY + cell] !== cells[at + cell]) return false
    return true
  }
}
