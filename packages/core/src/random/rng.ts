import { readSeed, rejectType } from '../kit/readers'

/**
 * The state of a xoshiro128** 1.1 generator: four unsigned 32-bit words, not all zero. It is plain JSON, so it can live
 * in a game's state. The generator is not cryptographic: a few outputs give away the rest.
 */
export type Rng = readonly [number, number, number, number]

/** What a random game starts from. A number stands for its string, so `7` and `'7'` give the same game. */
export type Seed = string | number

/** MurmurHash3's finaliser: a bijection in which each input bit flips half of the output bits. */
function mix(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b)
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35)
  return (twice ^ (twice >>> 16)) >>> 0
}

/** Hashes 32-bit words into a generator. Each round is a bijection of the state, and four idle ones spread the last. */
export function hashWords(words: readonly number[]): Rng {
  let a = 0x243f6a88
  let b = 0x13198a2e
  let c = 0x03707344
  let d = words.length
  for (let i = 0; i < words.length + 4; i++) {
    const next = mix(a + d + (words[i] ?? 0) + 0x9e3779b9)
    a = b
    b = c
    c = d
    d = next
  }
  // A set bit rules out the all-zero state, which xoshiro never leaves.
  return [(a | 1) >>> 0, b, c, d]
}

/**
 * Hashes a seed into a generator. Similar seeds (1, 2, 3) give unrelated streams. A small seed can be guessed by trying
 * them all, so use {@link randomSeed} where players must not know what is coming.
 *
 * @throws `invalid-options` unless the seed is a string or a finite number; `too-large` past 256 characters.
 * @example
 * ```ts
 * import { createRng, draw } from '@parlor/core'
 *
 * const [die] = draw(createRng('2026-12-25'), (r) => r.int(1, 6))
 * ```
 */
export function createRng(seed: Seed): Rng {
  const text = readSeed(seed, 'seed')
  return hashWords(text.split('').map((unit) => unit.charCodeAt(0)))
}

const isWord = (word: unknown): boolean => typeof word === 'number' && word >>> 0 === word

/** Whether a value is a generator. */
export function isRng(value: unknown): value is Rng {
  if (!Array.isArray(value) || value.length !== 4) return false
  const areWords = isWord(value[0]) && isWord(value[1]) && isWord(value[2]) && isWord(value[3])
  return areWords && (value[0] | value[1] | value[2] | value[3]) !== 0
}

/**
 * A fresh copy of a stored generator.
 *
 * @param path - Where the value is, for the message, such as `'rules.end'`.
 * @example
 * ```ts
 * import { readRng } from '@parlor/core/kit'
 *
 * readRng([1, 2, 3, 4], 'rng') // => [1, 2, 3, 4]
 * ```
 */
export function readRng(value: unknown, path: string): Rng {
  if (!isRng(value))
    return rejectType(value, path, 'four unsigned 32-bit words, not all zero', { expected: 'generator' })
  return [value[0] + 0, value[1] + 0, value[2] + 0, value[3] + 0]
}
