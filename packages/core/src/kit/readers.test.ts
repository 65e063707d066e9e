import { runInNewContext } from 'node:vm'
import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import * as kit from './index'

const CODE = 'invalid-options'
const message = (run) => refusal(run).message

describe('objects', () => {
  it.each([null, undefined, 7, 'a', [], new Map(), new Date(0), () => {}])('refuses %s', (value) => {
    expect(refusal(() => kit.readFields(value, 'rules', []))).toMatchObject({ code: CODE, path: 'rules' })
  })

  it('reads the own fields of a class instance, a bare object and an object from another realm', () => {
    class Ball {
      pins = 3
      get foul() {
        return true
      }
    }
    const inheriting = Object.assign(Object.create({ foul: true }), { pins: 3 })
    const bare = Object.assign(Object.create(null), { pins: 3 })
    for (const value of [new Ball(), inheriting, bare, runInNewContext('({ pins: 3 })')]) {
      const { pins, foul } = kit.readFields(value, '', ['pins', 'foul'])
      expect([pins, foul]).toEqual([3, undefined])
    }
  })

  it('names an unknown field, and those that are known', () => {
    expect(refusal(() => kit.readFields({ c: 1 }, 'rules', ['a', 'b']))).toMatchObject({
      code: CODE,
      message: 'Unknown field "c"; the fields are a, b.',
      path: 'rules.c',
    })
    expect(message(() => kit.readFields({ c: 1 }, '', []))).toBe('Unknown field "c"; there are none.')
    expect(refusal(() => kit.readFields(JSON.parse('{"__proto__":1}'), '', ['a'])).path).toBe('__proto__')
    expect(refusal(() => kit.readFields(7, '', ['a']))).toEqual({
      code: CODE,
      message: 'The input must be a plain object; got 7.',
      reason: 'wrong-type',
      params: { expected: 'object', got: 7 },
    })
  })

  it('cuts a long key short in the path', () => {
    expect(refusal(() => kit.readFields({ ['k'.repeat(1e5)]: 1 }, 'rules', [])).path).toBe(`rules.${'k'.repeat(40)}…`)
  })
})

describe.each([
  ['whole', kit.readInteger, [1.5]],
  ['finite', kit.readNumber, []],
])('%s numbers', (adjective, read, fractions) => {
  it('include both bounds, and never -0', () => {
    expect([2, 5].map((value) => read(value, 'n', 2, 5))).toEqual([2, 5])
    expect([-0, -1e9, 1e9].map((value) => read(value, 'n'))).toEqual([0, -1e9, 1e9])
  })

  it('say what range would be right', () => {
    expect(message(() => read(1, 'n', 2, 5000))).toBe(`n must be a ${adjective} number from 2 to 5,000; got 1.`)
    expect(message(() => read(1, 'n', 2))).toBe(`n must be a ${adjective} number, 2 or more; got 1.`)
    expect(message(() => read(3, 'n', -Infinity, 2))).toBe(`n must be a ${adjective} number, 2 or less; got 3.`)
    expect(message(() => read(6, 'n', 5, 5))).toBe('n must be 5; got 6.')
    expect(message(() => read('3', 'n'))).toBe(`n must be a ${adjective} number; got "3".`)
    for (const value of [Number.NaN, Infinity, null, 3n, ...fractions])
      expect(refusal(() => read(value, 'n')).path).toBe('n')
  })
})

it('takes booleans and choices as they are, and nothing like them', () => {
  expect([kit.readBoolean(false, 'b'), kit.readChoice(1, 'c', [0, 1]), kit.readChoice(-0, 'c', [0, 1])]).toEqual([
    false,
    1,
    0,
  ])
  expect(refusal(() => kit.readBoolean(0, 'b')).path).toBe('b')
  expect(message(() => kit.readChoice('constructor', 'c', ['a', 'b']))).toBe('c must be "a" or "b"; got "constructor".')
})

describe('lists', () => {
  const unread = () => expect.unreachable()

  it('visits every item, holes too', () => {
    expect(kit.readList(Array(2), 'l', 2, 2, (...args) => args)).toEqual([
      [undefined, 'l[0]', 0],
      [undefined, 'l[1]', 1],
    ])
    expect(refusal(() => kit.readList('ab', 'l', 0, 9, unread))).toMatchObject({ code: CODE, path: 'l' })
  })

  it.each([
    [4, 1, 3, 'too-large', 'The limit is 3 items in l; got 4.'],
    [0, 1, 3, CODE, 'l must be a list of at least 1 item; got a list of 0.'],
    [3, 2, 2, CODE, 'l must be a list of 2 items; got a list of 3.'],
  ])('refuses %i items for %i to %i unread', (length, min, max, code, message) => {
    expect(refusal(() => kit.readList(Array(length), 'l', min, max, unread))).toMatchObject({
      code,
      message,
      path: 'l',
    })
  })

  it('has words for a list that is a whole argument', () => {
    expect(message(() => kit.readList([1, 2], '', 0, 1, unread))).toContain('the list')
  })
})

it('skips only a value that is left out', () => {
  expect([undefined, 3].map((value) => kit.optional(value, 'n', kit.readInteger))).toEqual([undefined, 3])
  expect(refusal(() => kit.optional(null, 'n', kit.readInteger)).path).toBe('n')
})

it('allows a limit to be reached, not passed', () => {
  expect(kit.checkLimit(3, 3, 'rows', 'rows')).toBeUndefined()
  expect(refusal(() => kit.checkLimit(1001, 1000, 'cols', 'columns'))).toMatchObject({
    code: 'too-large',
    message: 'The limit is 1,000 columns; got 1,001.',
    path: 'cols',
  })
})

it('keeps a name of one line and up to 256 characters as it is', () => {
  for (const name of [' Zoë <b> ', 'x'.repeat(256), '🎳'.repeat(256)]) expect(kit.readName(name, 'n')).toBe(name)
  for (const name of ['', ' \u00a0', 'a\nb', 'a\u001b[2J', 'a\u2028b', 7])
    expect(refusal(() => kit.readName(name, 'n'))).toMatchObject({ code: CODE, path: 'n' })
  for (const name of ['x'.repeat(257), '🎳'.repeat(257)])
    expect(refusal(() => kit.readName(name, 'n')).code).toBe('too-large')
})

it('takes a string or a finite number as a seed', () => {
  expect([7, '7', '', -0].map((seed) => kit.readSeed(seed, 'seed'))).toEqual(['7', '7', '', '0'])
  for (const seed of [undefined, null, Number.NaN, 7n, {}])
    expect(refusal(() => kit.readSeed(seed, 'seed')).code).toBe(CODE)
  expect(refusal(() => kit.readSeed('x'.repeat(257), 'seed')).code).toBe('too-large')
})
