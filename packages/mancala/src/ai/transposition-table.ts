import { hashWords } from './hash'
import { TableSize } from './table-size'
import type { Node, Tree } from './trees/tree'

/** How much an entry is worth keeping: the depth that it was searched to, or some other measure of work. */
export const WORTH = 0
/** The best move found. */
export const MOVE = 1
/** A lower bound on the value. */
export const LOWER = 2
/** An upper bound on the value. */
export const UPPER = 3
/** The rest of the key beside the rows: the context in the low bits, and the lead in the others. */
const TAG = 4
const ROWS = 5
const CONTEXT_BITS = 10

/** What `find` returns for a position that is not in the table. */
export const MISSING = -1

/**
 * What a search has found out about positions, on any board. A key is the whole position as its mover sees it, so no two
 * are ever confused. Each bucket has two entries: the first keeps the greater worth, and the second takes whatever is
 * newest.
 */
export class TranspositionTable {
  entries: Int32Array
  private readonly keyWords: number
  private readonly entryWords: number
  private readonly size: TableSize

  /** @param keysLead - Whether positions that differ only in the stores are kept apart. */
  constructor(
    private readonly tree: Tree,
    maxBytes: number,
    private readonly keysLead: boolean,
  ) {
    this.keyWords = 2 * tree.rowWords
    this.entryWords = ROWS + this.keyWords
    this.size = new TableSize(maxBytes / (2 * this.entryWords * Int32Array.BYTES_PER_ELEMENT))
    this.entries = new Int32Array(this.size.buckets * 2 * this.entryWords)
  }

  /** The index of a node's entry, or `MISSING`. */
  find(node: Node): number {
    const tag = this.tagOf(node)
    const first = this.bucketOf(this.tree.words, node, tag)
    if (this.holds(first, node, tag)) return first
    return this.holds(first + this.entryWords, node, tag) ? first + this.entryWords : MISSING
  }

  /** Records a node. `worth` is 1 or more. */
  save(node: Node, worth: number, move: number, lower: number, upper: number): void {
    const { entries, entryWords, keyWords } = this
    const { words } = this.tree
    const tag = this.tagOf(node)
    let entry = this.bucketOf(words, node, tag)
    if (entries[entry + WORTH] !== 0 && !this.holds(entry, node, tag)) {
      if (worth < entries[entry + WORTH]!) entry += entryWords
      else for (let field = entry; field < entry + entryWords; field++) entries[field + entryWords] = entries[field]!
    }
    entries[entry + WORTH] = worth
    entries[entry + MOVE] = move
    entries[entry + LOWER] = lower
    entries[entry + UPPER] = upper
    entries[entry + TAG] = tag
    for (let word = 0; word < keyWords; word++) entries[entry + ROWS + word] = words[node + word]!
  }

  /** Grows, as far as it may, to suit a search of this many positions. It keeps what it has. */
  reserve(positions: number): void {
    if (!this.size.reach(positions)) return
    const { entries: old, entryWords } = this
    const entries = new Int32Array(this.size.buckets * 2 * entryWords)
    for (let from = 0; from < old.length; from += entryWords) {
      if (old[from + WORTH] === 0) continue
      let to = this.bucketOf(old, from + ROWS, old[from + TAG]!)
      if (entries[to + WORTH] !== 0) to += entryWords
      for (let field = 0; field < entryWords; field++) entries[to + field] = old[from + field]!
    }
    this.entries = entries
  }

  private tagOf(node: Node): number {
    return (this.keysLead ? this.tree.leadOf(node) << CONTEXT_BITS : 0) | this.tree.contextOf(node)
  }

  private bucketOf(words: Int32Array, rows: number, tag: number): number {
    return this.size.bucketFor(hashWords(words, rows, this.keyWords, tag)) * 2 * this.entryWords
  }

  private holds(entry: number, node: Node, tag: number): boolean {
    const { entries } = this
    const { words } = this.tree
    for (let word = 0; word < this.keyWords; word++)
      if (entries[entry + ROWS + word] !== words[node + word]) return false
    return entries[entry + TAG] === tag
  }
}
