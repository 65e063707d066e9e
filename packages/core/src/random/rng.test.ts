import { refusal } from '@parlor/testing'
import { expect, it, vi } from 'vitest'
import { createRng, randomSeed } from '../index'
import { readRng } from './rng'

it('gives each seed the generator that it has always had', () => {
  expect(['', 1, 'parlor', '🎳'].map(createRng)).toEqual([
    [166093629, 3074029911, 973231581, 1336149910],
    [278733799, 11974615, 510888134, 2748638856],
    [1437080135, 1454666449, 3189982028, 1660464513],
    [1728091335, 1844776809, 458460644, 3444322685],
  ])
})

it('treats a number as its string', () => {
  expect(createRng(7)).toEqual(createRng('7'))
  expect(createRng('a')).not.toEqual(createRng('a\0'))
})

it('flips about half of each word from one seed to the next', () => {
  const rngs = Array.from({ length: 2001 }, (_, seed) => createRng(seed))
  for (let word = 0; word < 4; word++) {
    const flips = rngs
      .slice(1)
      .reduce((sum, rng, i) => sum + ((rng[word] ^ rngs[i][word]) >>> 1).toString(2).replaceAll('0', '').length, 0)
    expect(flips / 2000).toBeCloseTo(15.5, 0)
  }
})

it('refuses a seed that is missing or too long', () => {
  expect(refusal(() => createRng(undefined))).toMatchObject({ code: 'invalid-options', path: 'seed' })
  expect(refusal(() => createRng('x'.repeat(257))).code).toBe('too-large')
})

it('takes only four unsigned words, not all zero, as a generator', () => {
  expect(readRng([-0, 0, 0, 2 ** 32 - 1], 'rng')).toEqual([0, 0, 0, 2 ** 32 - 1])
  const sparse = Object.assign(Array(4), { 0: 1 })
  for (const bad of [
    null,
    '1234',
    [0, 0, 0, 0],
    [1, 2, 3],
    [1, 2, 3, -4],
    [1, 2, 3, 2 ** 32],
    [1, 2, 3, 4n],
    [1, 2, 3, 0.5],
    sparse,
  ]) {
    expect(refusal(() => readRng(bad, 'rng'))).toMatchObject({ code: 'invalid-options', path: 'rng' })
  }
})

it('makes a seed of 128 bits from Web Crypto', () => {
  expect(randomSeed()).not.toBe(randomSeed())
  const spy = vi.spyOn(crypto, 'getRandomValues').mockImplementation((words) => words.fill(0xabc))
  expect(randomSeed()).toBe('00000abc'.repeat(4))
  spy.mockRestore()
})
