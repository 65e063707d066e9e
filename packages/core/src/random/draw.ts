import { recode } from '../contract/errors'
import { readArray, readInteger } from '../kit/readers'
import { hashWords, isRng, type Rng, readRng } from './rng'
import { WORD, Xoshiro } from './xoshiro'

/** The source of random values inside one {@link draw}. No method changes its argument, and none needs binding. */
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

/** Says what is wrong with a range. It stands apart from `int` to keep that small enough to inline. */
function refuseRange(min: number, max: number): void {
  readInteger(min, 'min', Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER)
  readInteger(max, 'max', min, Math.min(min + WORD - 1, Number.MAX_SAFE_INTEGER))
}

function int(source: Xoshiro, min: number, max: number): number {
  if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max) || min > max || max - min >= 2 ** 32)
    refuseRange(min, max)
  return min + source.below(max - min + 1)
}

const uint32 = (source: Xoshiro): number => source.next() >>> 0

function pick<Item>(source: Xoshiro, items: readonly Item[]): Item {
  return items[source.below(readInteger(readArray(items, 'items').length, 'items.length', 1))]!
}

/** The first `count` steps of a Fisher-Yates shuffle. */
function sample<Item>(source: Xoshiro, items: readonly Item[], count: number): Item[] {
  const pool = readArray(items, 'items').slice() as Item[]
  readInteger(count, 'count', 0, pool.length)
  for (let i = 0; i < count; i++) {
    const j = i + source.below(pool.length - i)
    const item = pool[j]!
    pool[j] = pool[i]!
    pool[i] = item
  }
  return count < pool.length ? pool.slice(0, count) : pool
}

function refuseRng(rng: unknown): void {
  recode('invalid-state', () => readRng(rng, 'rng'))
}

/**
 * Takes random values from a generator without changing it. Returns what `use` returned, and the generator to go on
 * with. Take many values in one draw: inside it they cost no more than from a mutable generator.
 *
 * @param rng - The generator, which is not changed.
 * @param use - Takes as many values from `r` as it needs. What it returns comes first in the result.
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
  if (!isRng(rng)) refuseRng(rng)
  const source = new Xoshiro(rng)
  const value = use({
    uint32: () => uint32(source),
    int: (min, max) => int(source, min, max),
    float: () => ((uint32(source) >>> 11) * WORD + uint32(source)) / (WORD * 2_097_152),
    pick: (items) => pick(source, items),
    shuffle: (items) => sample(source, items, items?.length),
    sample: (items, count) => sample(source, items, count),
    fork: () => hashWords([uint32(source), uint32(source), uint32(source), uint32(source)]),
  })
  return [value, source.save()]
}
