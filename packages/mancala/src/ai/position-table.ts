import { firstPitOf, opponentOf } from '../rules/board'
import { Growth } from './growth'
import { MAX_PLIES, type Tree } from './trees/tree'

/** How much an entry is worth keeping: the depth that it was searched to, or some other measure of work. */
export const WORTH = 0
/** The best move found. */
export const MOVE = 1
/** A lower bound on the value. */
export const LOWER = 2
/** An upper bound on the value. */
export const UPPER = 3
const KEY = 4
/** A key's first word has the context in these bits, and the lead in the rest. */
const CONTEXT_BITS = 18

/** What `find` returns for a position that is not in the table. */
export const MISSING = -1

/**
 * A transposition table for any board. A key is the whole position as its mover sees it, several pits to a word, so no
 * two are ever confused. Each bucket has two entries: the first keeps the greater worth, and the second takes whatever
 * is newest.
 */
export class PositionTable {
  entries: Int32Array
  /** The key of the node at each ply, as `find` last made it. */
  private readonly keys: Int32Array
  private readonly bitsPerPit: number
  private readonly pitsPerWord: number
  private readonly words: number
  private readonly size: number
  private readonly growth: Growth

  /** @param keysLead - Whether positions that differ only in the stores are kept apart. */
  constructor(
    private readonly tree: Tree,
    maxBytes: number,
    private readonly keysLead: boolean,
  ) {
    this.bitsPerPit = 32 - Math.clz32(tree.nodes[0]!.stones)
    this.pitsPerWord = Math.floor(32 / this.bitsPerPit)
    this.words = 1 + Math.ceil((2 * tree.width) / this.pitsPerWord)
    this.size = KEY + this.words
    this.keys = new Int32Array((MAX_PLIES + 1) * this.words)
    this.growth = new Growth((maxBytes - this.keys.byteLength) / (2 * this.size * Int32Array.BYTES_PER_ELEMENT))
    this.entries = new Int32Array(this.growth.buckets * 2 * this.size)
  }

  /** The index of the entry for the node at `ply`, or `MISSING`. */
  find(ply: number): number {
    this.makeKey(ply)
    const key = ply * this.words
    const first = this.bucketOf(this.keys, key)
    if (this.holds(first, key)) return first
    return this.holds(first + this.size, key) ? first + this.size : MISSING
  }

  /** Records the node that was last looked for at `ply`. `worth` is 1 or more. */
  save(ply: number, worth: number, move: number, lower: number, upper: number): void {
    const { entries, keys, size, words } = this
    const key = ply * words
    let entry = this.bucketOf(keys, key)
    if (!this.holds(entry, key)) {
      if (worth < entries[entry + WORTH]!) entry += size
      else for (let field = entry; field < entry + size; field++) entries[field + size] = entries[field]!
    }
    entries[entry + WORTH] = worth
    entries[entry + MOVE] = move
    entries[entry + LOWER] = lower
    entries[entry + UPPER] = upper
    for (let word = 0; word < words; word++) entries[entry + KEY + word] = keys[key + word]!
  }

  /** Grows, as far as it may, to suit a search of this many positions. It keeps what it has. */
  reserve(positions: number): void {
    if (!this.growth.reach(positions)) return
    const { entries: old, size } = this
    const entries = new Int32Array(this.growth.buckets * 2 * size)
    for (let from = 0; from < old.length; from += size) {
      if (old[from + WORTH] === 0) continue
      let to = this.bucketOf(old, from + KEY)
      if (entries[to + WORTH] !== 0) to += size
      for (let field = 0; field < size; field++) entries[to + field] = old[from + field]!
    }
    this.entries = entries
  }

  private makeKey(ply: number): void {
    const { tree, keys, bitsPerPit, pitsPerWord } = this
    const node = tree.nodes[ply]!
    const { pits, turn } = node
    const own = firstPitOf(pits, turn)
    const other = firstPitOf(pits, opponentOf(turn)) - tree.width
    let at = ply * this.words
    keys[at++] = (this.keysLead ? node.lead << CONTEXT_BITS : 0) | tree.contextOf(node)
    for (let place = 0; place < 2 * tree.width; at++) {
      let word = 0
      for (const end = Math.min(place + pitsPerWord, 2 * tree.width); place < end; place++) {
        word = (word << bitsPerPit) | pits[place < tree.width ? own + place : other + place]!
      }
      keys[at] = word
    }
  }

  private bucketOf(words: Int32Array, key: number): number {
    let hash = 0
    for (let word = 0; word < this.words; word++)
      hash = Math.imul((hash ^ (hash >>> 15)) + words[key + word]!, 0x2c1b3c6d)
    return this.growth.bucketFor(Math.imul(hash ^ (hash >>> 15), 0x297a2d39)) * 2 * this.size
  }

  private holds(entry: number, key: number): boolean {
    const { entries, keys } = this
    for (let word = this.words - 1; word >= 0; word--)
      if (entries[entry + KEY + word] !== keys[key + word]) return false
    return true
  }
}
