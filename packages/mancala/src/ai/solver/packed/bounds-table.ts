import { TableSize } from '../../table-size'
import { FULL } from './rules'

const ENTRY = 3
const BUCKET = 2 * ENTRY

/** Bounds that say nothing. */
export const NO_BOUNDS = (-FULL & 255) | (FULL << 8)

/** The lower of the bounds that `find` returns. */
export function lowerOf(bounds: number): number {
  return (bounds << 24) >> 24
}

/** The upper of the bounds that `find` returns. */
export function upperOf(bounds: number): number {
  return (bounds << 16) >> 24
}

/**
 * The transposition table for packed positions. An entry is three integers: both rows, then a byte each for the lower
 * bound, the upper bound and the work that they took. The first entry of a bucket keeps the greater work, and the
 * second takes whatever is newest. The mover's row is never empty, so an entry of zeros is free.
 */
export class BoundsTable {
  private entries: Int32Array
  private readonly size: TableSize

  constructor(maxBytes: number) {
    this.size = new TableSize(maxBytes / (BUCKET * Int32Array.BYTES_PER_ELEMENT))
    this.entries = new Int32Array(this.size.buckets * BUCKET)
  }

  /** Where a position would be. The index holds until the table grows. */
  bucketOf(own: number, other: number): number {
    const mixed = Math.imul(own, 0x2c1b3c6d) ^ other
    return Math.imul(this.size.bucketFor(Math.imul(mixed ^ (mixed >>> 15), 0x297a2d39)), BUCKET)
  }

  /** A word of a bucket. Reading it brings the bucket into the cache, for which JavaScript has no instruction. */
  touch(bucket: number): number {
    return this.entries[bucket]! ^ this.entries[bucket + BUCKET - 1]!
  }

  /** The bounds on what the rest of the game is worth to the mover. */
  find(bucket: number, own: number, other: number): number {
    const { entries } = this
    if (entries[bucket] === own && entries[bucket + 1] === other) return entries[bucket + 2]!
    return entries[bucket + 3] === own && entries[bucket + 4] === other ? entries[bucket + 5]! : NO_BOUNDS
  }

  /** Records a new lower or upper bound, which took `nodes` to find, and keeps the other. */
  save(own: number, other: number, value: number, isLower: boolean, nodes: number): void {
    const { entries } = this
    let at = this.bucketOf(own, other)
    const old = this.find(at, own, other)
    const work = 32 - Math.clz32(nodes)
    if (entries[at] !== own || entries[at + 1] !== other) {
      if (work < entries[at + 2]! >> 16) at += ENTRY
      else for (let field = at; field < at + ENTRY; field++) entries[field + ENTRY] = entries[field]!
    }
    entries[at] = own
    entries[at + 1] = other
    entries[at + 2] = (work << 16) | (isLower ? (old & 0xff00) | (value & 255) : ((value & 255) << 8) | (old & 255))
  }

  /** Grows, as far as it may, to this many buckets. It keeps what it has. */
  reserve(buckets: number): void {
    if (!this.size.reach(buckets)) return
    const old = this.entries
    const entries = new Int32Array(this.size.buckets * BUCKET)
    for (let from = 0; from < old.length; from += ENTRY) {
      if (old[from] === 0) continue
      let to = this.bucketOf(old[from]!, old[from + 1]!)
      if (entries[to] !== 0) to += ENTRY
      for (let field = 0; field < ENTRY; field++) entries[to + field] = old[from + field]!
    }
    this.entries = entries
  }
}
