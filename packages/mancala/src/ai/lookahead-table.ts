import type { Tree } from './tree'

/** The depth of an entry that rests on no estimate. */
export const PROVEN = 1000

/** Where each field is in an entry. The position's key follows them. */
export const DEPTH = 0
export const MOVE = 1
export const LOWER = 2
export const UPPER = 3
const KEY = 4

const FIRST_CAPACITY = 64
const MAX_CELLS = 1 << 23

/**
 * The transposition table of a depth-limited search. An entry holds its whole position, so no two are confused on any
 * board, and the newest entry wins a slot. It starts small and stays under 32 MB.
 */
export class LookaheadTable {
  entries: Int32Array
  private capacity = FIRST_CAPACITY
  private readonly size: number

  constructor(private readonly tree: Tree) {
    this.size = KEY + tree.keyLength
    this.entries = new Int32Array(this.capacity * this.size)
  }

  /** The index of the one entry that may hold a position. */
  slotFor(cells: Int32Array, at: number): number {
    let hash = 0
    for (let cell = 0; cell < this.tree.keyLength; cell++) hash = Math.imul(hash + cells[at + cell]!, 0x2c1b3c6d)
    return ((hash ^ (hash >>> 15)) & (this.capacity - 1)) * this.size
  }

  /** Whether that entry does hold the position. */
  holds(slot: number, at: number): boolean {
    const { cells, keyLength } = this.tree
    for (let cell = 0; cell < keyLength; cell++) if (this.entries[slot + KEY + cell] !== cells[at + cell]) return false
    return true
  }

  /** Records the best move of a position, and bounds on its value at a depth. */
  save(slot: number, at: number, depth: number, move: number, lower: number, upper: number): void {
    const { entries } = this
    const { cells, keyLength } = this.tree
    entries[slot + DEPTH] = depth
    entries[slot + MOVE] = move
    entries[slot + LOWER] = lower
    entries[slot + UPPER] = upper
    for (let cell = 0; cell < keyLength; cell++) entries[slot + KEY + cell] = cells[at + cell]!
  }

  /** Makes room for about this many positions, keeping those it has. Call it only between searches. */
  reserve(positions: number): void {
    const { entries: old, size } = this
    while (this.capacity < positions && this.capacity * 4 * size <= MAX_CELLS) this.capacity *= 4
    if (this.capacity * size === old.length) return
    this.entries = new Int32Array(this.capacity * size)
    for (let slot = 0; slot < old.length; slot += size) {
      const moved = this.slotFor(old, slot + KEY)
      for (let cell = 0; cell < size; cell++) this.entries[moved + cell] = old[slot + cell]!
    }
  }
}
