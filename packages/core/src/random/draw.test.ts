import { check, deepFreeze, refusal, viaJson } from '@parlor/testing'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { createRng, draw } from '../index'

const many = (seed, count, take) => draw(createRng(seed), (r) => Array.from({ length: count }, () => take(r)))[0]

/** Whether there are `kinds` of value, each within five standard deviations of an even share. */
function isEven(values, kinds) {
  const counts = new Map()
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1)
  const share = values.length / kinds
  return counts.size === kinds && [...counts.values()].every((count) => Math.abs(count - share) < 5 * Math.sqrt(share))
}

/** xoshiro128** in unbounded integers, straight from its definition. */
function* slowStream(rng) {
  const word = (n) => BigInt.asUintN(32, n)
  const rotate = (n, by) => word(n << by) | (n >> (32n - by))
  let [a, b, c, d] = rng.map(BigInt)
  for (;;) {
    yield word(rotate(word(b * 5n), 7n) * 9n)
    ;[a, b, c, d] = [a ^ d ^ b, b ^ c ^ a, c ^ a ^ word(b << 9n), rotate(d ^ b, 11n)]
  }
}

it('starts as xoshiro128** 1.1 does', () => {
  expect(draw([1, 2, 3, 4], (r) => [r.uint32(), r.uint32(), r.uint32(), r.uint32()])[0]).toEqual([
    11520, 0, 5927040, 70819200,
  ])
})

it('draws the integers that exact arithmetic gives, for spans up to 2³²', () => {
  const spans = fc.oneof(
    fc.integer({ min: 1, max: 100 }),
    fc.nat(2 ** 31 - 1).map((n) => 2 ** 32 - n),
    fc.nat().map((n) => n + 1),
  )
  check(
    fc.property(fc.string(), fc.integer(), spans, (seed, min, span) => {
      const stream = slowStream(createRng(seed))
      const slow = () => {
        const product = stream.next().value * BigInt(span)
        return product % 2n ** 32n < 2n ** 32n % BigInt(span) ? slow() : min + Number(product >> 32n)
      }
      expect(many(seed, 20, (r) => r.int(min, min + span - 1))).toEqual(Array.from({ length: 20 }, slow))
    }),
  )
})

it('gives a seed the values that it has always had', () => {
  const [values] = draw(createRng('golden'), (r) => [
    r.int(1, 100),
    r.float(),
    r.pick([...'abcdef']),
    r.shuffle([...'abcdef']).join(''),
    r.sample([...'abcdef'], 3).join(''),
    r.fork(),
  ])
  expect(values).toEqual([
    56,
    0.02912208251200976,
    'a',
    'bafced',
    'ceb',
    [2548685437, 2963359083, 3411845994, 1837728929],
  ])
})

it('goes on from the generator that it returns, and leaves the old one alone', () => {
  const rng = deepFreeze(createRng('a'))
  const [first, next] = draw(rng, ({ float }) => float())
  expect([first, draw(viaJson(next), (r) => r.float())[0]]).toEqual(many('a', 2, (r) => r.float()))
  expect(draw(rng, () => null)).toEqual([null, rng])
})

it('favours no value, item, order or sample', () => {
  const items = deepFreeze([...'abcd'])
  expect(
    isEven(
      many(1, 6000, (r) => Math.floor(r.int(0, 3 * 2 ** 30 - 1) / 2 ** 30)),
      3,
    ),
  ).toBe(true)
  expect(
    isEven(
      many(2, 6000, (r) => Math.floor(r.float() * 10)),
      10,
    ),
  ).toBe(true)
  expect(
    isEven(
      many(3, 6000, (r) => r.pick(items)),
      4,
    ),
  ).toBe(true)
  expect(
    isEven(
      many(4, 6000, (r) => r.shuffle(items).join('')),
      24,
    ),
  ).toBe(true)
  expect(
    isEven(
      many(5, 6000, (r) => r.sample(items, 2).join('')),
      12,
    ),
  ).toBe(true)
})

it('forks a stream that owes nothing to its parent', () => {
  expect(
    isEven(
      many(6, 6000, (r) => `${draw(r.fork(), (child) => child.int(0, 3))[0]}${r.int(0, 3)}`),
      16,
    ),
  ).toBe(true)
})

it('allows the smallest and the largest requests', () => {
  const { MIN_SAFE_INTEGER: least, MAX_SAFE_INTEGER: most } = Number
  const [values] = draw(createRng(1), (r) => [
    r.int(least, least),
    r.int(most, most),
    r.shuffle([]),
    r.sample([1], 0),
    r.pick([9]),
  ])
  expect(values).toEqual([least, most, [], [], 9])
  expect(many(1, 3, (r) => r.int(0, 2 ** 32 - 1))).toEqual(many(1, 3, (r) => r.uint32()))
})

it.each([
  ['max', (r) => r.int(2, 1)],
  ['max', (r) => r.int(0, 2 ** 32)],
  ['max', (r) => r.int(0, 1.5)],
  ['max', (r) => r.int(2 ** 53 - 1, 2 ** 53)],
  ['min', (r) => r.int(0.5, 2)],
  ['min', (r) => r.int('1', 2)],
  ['min', (r) => r.int(-(2 ** 53), -(2 ** 53))],
  ['items.length', (r) => r.pick([])],
  ['items', (r) => r.pick('abc')],
  ['items', (r) => r.shuffle(undefined)],
  ['count', (r) => r.sample([1], 2)],
  ['count', (r) => r.sample([1], -1)],
])('refuses an impossible %s', (path, use) => {
  expect(refusal(() => draw(createRng(1), use))).toMatchObject({ code: 'invalid-options', path })
})

it('refuses a generator that would only give zeros', () => {
  expect(refusal(() => draw([0, 0, 0, 0], (r) => r.int(1, 6)))).toMatchObject({ code: 'invalid-state', path: 'rng' })
})
