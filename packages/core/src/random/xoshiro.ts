import type { Rng } from './rng'

/** 2³². */
export const WORD = 4_294_967_296

/**
 * The xoshiro128** 1.1 generator of Blackman and Vigna, as one `draw` owns it. It is a class with signed words for
 * V8's sake, which inlines a method more cheaply than a function and keeps signed words as small integers.
 */
export class Xoshiro {
  declare private a: number
  declare private b: number
  declare private c: number
  declare private d: number

  constructor(rng: Rng) {
    this.a = rng[0] | 0
    this.b = rng[1] | 0
    this.c = rng[2] | 0
    this.d = rng[3] | 0
  }

  /** The generator as it now stands. */
  save(): Rng {
    return [this.a >>> 0, this.b >>> 0, this.c >>> 0, this.d >>> 0]
  }

  /** The next output, signed. */
  next(): number {
    const { a, b } = this
    const c = this.c ^ a
    const d = this.d ^ b
    this.a = a ^ d
    this.b = b ^ c
    this.c = c ^ (b << 9)
    this.d = (d << 11) | (d >>> 21)
    const scaled = Math.imul(b, 5)
    return Math.imul((scaled << 7) | (scaled >>> 25), 9)
  }

  /**
   * A whole number below `span`, by Lemire's method: the high word of a 64-bit product, drawn again when the low word
   * shows that it would be biased.
   */
  below(span: number): number {
    const word = this.next()
    // For a small span the word's top half nearly always decides: the rest can neither carry into it nor be biased.
    const top = Math.imul(word >>> 16, span)
    const fraction = top & 0xffff
    return fraction > 0 && fraction + span < 0x10000 ? top >>> 16 : this.belowExactly(span, word)
  }

  private belowExactly(span: number, word: number): number {
    const low = Math.imul(word, span) >>> 0
    // The product may lose its last bits in a double, but less its exact low word it rounds to the right high one.
    return low < WORD % span ? this.below(span) : Math.round(((word >>> 0) * span - low) / WORD)
  }
}
