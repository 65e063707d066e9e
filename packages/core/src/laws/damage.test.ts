import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { anything, damage, damaged } from './damage'

const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 1, numRuns })

describe('damaged', () => {
  const value = { a: [1, 2, 3], b: null, c: {}, d: 'text' }
  const hit = (route) => damaged(value, { route, change: () => 'hit' })

  it('changes the field at the end of its route, in a copy', () => {
    expect(hit([0, 1])).toEqual({ ...value, a: [1, 'hit', 3] })
    expect(hit([4, 5])).toEqual({ ...value, a: [1, 2, 'hit'] })
    expect(value.a).toEqual([1, 2, 3])
  })

  it.each([
    [1, 'b'],
    [2, 'c'],
    [3, 'd'],
  ])('stops early at field %i, which has no parts', (turn, key) => {
    expect(hit([turn, 0, 0])).toEqual({ ...value, [key]: 'hit' })
  })

  it('changes the whole of a value that has no parts', () => {
    expect(damaged(7, { route: [3], change: (old) => old + 1 })).toBe(8)
  })

  it('offers the old value and its siblings', () => {
    expect(damaged([4, 5], { route: [1], change: (...given) => given })).toEqual([4, [5, [4, 5]]])
  })
})

describe('damage', () => {
  const harms = sample(damage, 600)
  const madeOf = (old) => harms.map(({ change }) => change(old, ['left', 'right']))

  it.each([
    [100, [99, 101, 102, 110, 100.5]],
    ['abc', ['bc', 'abcc']],
    [
      [7, 8, 9],
      [
        [8, 9],
        [7, 8, 9, 9],
      ],
    ],
    [{ a: 1 }, [-1, 1, 2, 10, 0.5]],
  ])('makes near misses of %j', (old, misses) => {
    expect(madeOf(old)).toEqual(expect.arrayContaining(misses))
  })

  it('mostly flips a boolean', () => {
    for (const old of [true, false]) expect(madeOf(old).filter((made) => made === !old).length).toBeGreaterThan(100)
  })

  it('also puts in a sibling, or a value that readers often get wrong', () => {
    const awkward = [undefined, null, 0, -0, -1, 2 ** 53, 1e300, '', 'constructor', [], {}]
    expect(madeOf(100)).toEqual(expect.arrayContaining(['left', 'right', ...awkward]))
  })

  it('goes from one to six fields deep', () => {
    expect(new Set(harms.map(({ route }) => route.length))).toEqual(new Set([1, 2, 3, 4, 5, 6]))
  })
})

const junk = sample(anything, 600)

it.each([
  ['a bigint', (value) => typeof value === 'bigint'],
  ['a boxed value', (value) => [Number, String, Boolean].some((box) => value instanceof box)],
  ['a date', (value) => value instanceof Date],
  ['a map', (value) => value instanceof Map],
  ['a set', (value) => value instanceof Set],
  ['a typed array', ArrayBuffer.isView],
  ['an object with no prototype', (value) => Object(value) === value && Object.getPrototypeOf(value) === null],
  ['an array with holes', (value) => Array.isArray(value) && Object.keys(value).length < value.length],
])('anything may be %s', (_, isOne) => {
  expect(junk.some(isOne)).toBe(true)
})
