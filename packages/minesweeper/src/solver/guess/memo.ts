/** Remembers a number for each set of layouts, known by a hash of 32 bits and a slot that a second hash picks. */
export class Memo {
  /** Pairs of a hash and a value. A newer set takes the slot of an older one. */
  private readonly entries: Int32Array
  private readonly shift: number
  /** The slot and the hash of the set that was last looked up. */
  slot = 0
  hash = 0

  /** Has room for at least `size` sets. */
  constructor(size: number) {
    this.shift = Math.clz32(size)
    this.entries = new Int32Array(2 << (32 - this.shift))
  }

  /** The value for the `size` layouts at `from`, or 0 if there is none. */
  find(layouts: Int32Array, from: number, size: number): number {
    let first = size
    let second = size
    for (let i = from; i < from + size; i++) {
      first = Math.imul(first ^ (first >>> 15) ^ layouts[i]!, 0x9e3779b1)
      second = Math.imul((second ^ (second >>> 13)) + layouts[i]!, 0x85ebca6b)
    }
    this.slot = (first >>> this.shift) * 2
    this.hash = second
    return this.entries[this.slot] === second ? this.entries[this.slot + 1]! : 0
  }

  /** Stores a value under the `slot` and `hash` that a look-up left. */
  store(slot: number, hash: number, value: number): void {
    this.entries[slot] = hash
    this.entries[slot + 1] = value
  }
}
