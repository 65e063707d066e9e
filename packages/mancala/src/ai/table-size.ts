const FACTOR = 4
const FEWEST_BUCKETS = 32
const PER_HASH = 1 / 4_294_967_296

/**
 * The sizes that a hash table goes through. It starts tiny, so that a short search is cheap, and grows fourfold. All of
 * its sizes together fit the allowance, so that holds even if the garbage collector frees none of the old ones.
 */
export class TableSize {
  buckets: number
  /** How many more times it may grow. */
  private steps = 0

  /** @param allowance - The buckets that may ever be allocated. */
  constructor(allowance: number) {
    let buckets = allowance * (1 - 1 / FACTOR)
    for (; buckets >= FEWEST_BUCKETS * FACTOR; buckets /= FACTOR) this.steps++
    this.buckets = Math.floor(buckets) | 0
  }

  /** Grows to this many buckets, or as near as it may. Returns whether the size changed. */
  reach(wanted: number): boolean {
    const before = this.buckets
    for (; this.buckets < wanted && this.steps > 0; this.steps--) this.buckets *= FACTOR
    return this.buckets !== before
  }

  /** The bucket of a 32-bit hash, whose high bits decide. When the table grows, each bucket splits in four. */
  bucketFor(hash: number): number {
    return ((hash >>> 0) * this.buckets * PER_HASH) | 0
  }
}
