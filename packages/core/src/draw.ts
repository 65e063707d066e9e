import { checkInteger, checkList } from './check'
import { checkRng, hashWords, type Rng } from './rng'

/** The source of random values inside one {@link draw}. No method changes its argument, and all work detached. */
export interface Random {
  /** The generator's raw output: a whole number from 0 to 2³² − 1. */
  readonly uint32: () => number
  /** A whole number from `min` to `max` inclusive, without bias. The range may hold up to 2³² numbers. */
  readonly int: (min: number, max: number) => number
  /** A number from 0 up to but not including 1, with 53 random bits. */
  readonly float: () => number
  /** One of the items, of which there must be at least one. */
  readonly pick: <T>(items: readonly T[]) => T
  /** A copy of the items, each order being equally likely. */
  readonly shuffle: <T>(items: readonly T[]) => T[]
  /** `count` of the items, none taken twice, in random order. */
  readonly sample: <T>(items: readonly T[], count: number) => T[]
  /** A new generator whose stream is unrelated to this one's. */
  readonly fork: () => Rng
}

const WORD = 4_294_967_296
const OPTIONS = 'invalid-options'

/**
 * Takes random values from a generator without changing it. Returns what `use` returned, and the generator to go on
 * with. Take many values in one draw: inside it they cost no more than from a mutable generator.
 *
 * @throws `invalid-options` for an impossible request, such as a pick from no items; `invalid-state` if `rng` is not
 * a generator.
 * @example
 * ```ts
 * import { createRng, draw } from '@parlor/core'
 *
 * const [dice, rng] = draw(createRng('table 4'), (r) => [r.int(1, 6), r.int(1, 6)])
 * const [order] = draw(rng, (r) => r.shuffle(['Ann', 'Bo', 'Cy']))
 * ```
 */
export function draw<T>(rng: Rng, use: (r: Random) => T): [value: T, next: Rng] {
  const s = new Int32Array(checkRng(rng, 'rng'))

  function uint32(): number {
    const s0 = s[0]!
    const s1 = s[1]!
    const s2 = s[2]! ^ s0
    const s3 = s[3]! ^ s1
    const scaled = Math.imul(s1, 5)
    s[0] = s0 ^ s3
    s[1] = s1 ^ s2
    s[2] = s2 ^ (s1 << 9)
    s[3] = (s3 << 11) | (s3 >>> 21)
    return Math.imul((scaled << 7) | (scaled >>> 25), 9) >>> 0
  }

  /** Lemire's method: the high word of a 64-bit product, redrawn when the low word shows that it would be biased. */
  function below(span: number): number {
    for (;;) {
      const word = uint32()
      const low = Math.imul(word, span) >>> 0
      // The product may lose its last bits in a double, but less its exact low word it rounds to the right high one.
      if (low >= span || low >= WORD % span) return ((word * span - low) / WORD + 0.5) >>> 0
    }
  }

  function int(min: number, max: number): number {
    checkInteger(OPTIONS, min, 'min', Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER)
    checkInteger(OPTIONS, max, 'max', min, Math.min(min + WORD - 1, Number.MAX_SAFE_INTEGER))
    return min + below(max - min + 1)
  }

  /** The first `count` steps of a Fisher-Yates shuffle. */
  function sample<Item>(items: readonly Item[], count: number): Item[] {
    const pool = checkList(OPTIONS, items, 'items').slice() as Item[]
    checkInteger(OPTIONS, count, 'count', 0, pool.length)
    for (let i = 0; i < count; i++) {
      const j = i + below(pool.length - i)
      const item = pool[j]!
      pool[j] = pool[i]!
      pool[i] = item
    }
    pool.length = count
    return pool
  }

  const value = use({
    uint32,
    int,
    float: () => ((uint32() >>> 11) * WORD + uint32()) / (WORD * 2_097_152),
    pick: (items) => items[below(checkInteger(OPTIONS, checkList(OPTIONS, items, 'items').length, 'items.length', 1))]!,
    shuffle: (items) => sample(items, items?.length),
    sample,
    fork: () => hashWords([uint32(), uint32(), uint32(), uint32()]),
  })
  return [value, [s[0]! >>> 0, s[1]! >>> 0, s[2]! >>> 0, s[3]! >>> 0]]
}
