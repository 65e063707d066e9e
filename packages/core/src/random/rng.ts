import { checkSeed, reject } from '../check'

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
  const text = checkSeed('invalid-options', seed, 'seed')
  return hashWords(text.split('').map((unit) => unit.charCodeAt(0)))
}

/** A fresh copy of an untrusted generator. */
export function checkRng(value: unknown, path: string): Rng {
  if (Array.isArray(value) && value.length === 4) {
    const words = [...value]
    if (words.every((word) => typeof word === 'number' && word >>> 0 === word) && words.some(Boolean)) {
      return words.map((word) => word + 0) as unknown as Rng
    }
  }
  return reject('invalid-state', value, path, 'four unsigned 32-bit words, not all zero')
}
