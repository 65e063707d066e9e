import { runInNewContext } from 'node:vm'
import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import * as check from '../check'

const CODE = 'invalid-options'
const message = (run) => refusal(run).message

it.each([
  ['ten', '"ten"'],
  ['x'.repeat(40), `"${'x'.repeat(40)}"`],
  ['x'.repeat(41), `"${'x'.repeat(40)}…"`],
  ['a\nb', '"a\\nb"'],
  [[1, 2], 'a list of 2'],
  [Object.create(null), 'an object'],
  [7n, '7n'],
  [Symbol('s'), 'Symbol(s)'],
  [null, 'null'],
  [1.5, '1.5'],
])('describes value %# briefly', (value, text) => expect(check.describe(value)).toBe(text))

describe('objects', () => {
  it.each([null, undefined, 7, 'a', [], new Map(), new Date(0), () => {}])('refuses %s', (value) => {
    expect(refusal(() => check.checkObject(CODE, value, 'rules'))).toMatchObject({ code: CODE, path: 'rules' })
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
      const { pins, foul } = check.checkFields(CODE, value, '', ['pins', 'foul'])
      expect([pins, foul]).toEqual([3, undefined])
    }
  })

  it('names an unknown field, and those that are known', () => {
    expect(refusal(() => check.checkFields(CODE, { c: 1 }, 'rules', ['a', 'b']))).toEqual({
      code: CODE,
      message: 'Unknown field "c"; the fields are a, b.',
      path: 'rules.c',
    })
    expect(refusal(() => check.checkFields(CODE, JSON.parse('{"__proto__":1}'), '', ['a'])).path).toBe('__proto__')
    expect(refusal(() => check.checkFields(CODE, 7, '', ['a']))).toEqual({
      code: CODE,
      message: 'The input must be a plain object; got 7.',
    })
  })
})

describe.each([
  ['whole', check.checkInteger, [1.5]],
  ['finite', check.checkNumber, []],
])('%s numbers', (adjective, checker, fractions) => {
  it('include both bounds, and never -0', () => {
    expect([2, 5].map((value) => checker(CODE, value, 'n', 2, 5))).toEqual([2, 5])
    expect([-0, -1e9, 1e9].map((value) => checker(CODE, value, 'n'))).toEqual([0, -1e9, 1e9])
  })

  it('say what range would be right', () => {
    expect(message(() => checker(CODE, 6, 'n', 2, 5))).toBe(`n must be a ${adjective} number from 2 to 5; got 6.`)
    expect(message(() => checker(CODE, 1, 'n', 2))).toBe(`n must be a ${adjective} number, 2 or more; got 1.`)
    expect(message(() => checker(CODE, '3', 'n'))).toBe(`n must be a ${adjective} number; got "3".`)
    for (const value of [Number.NaN, Infinity, null, 3n, ...fractions])
      expect(refusal(() => checker(CODE, value, 'n')).path).toBe('n')
  })
})

it('takes booleans and choices as they are, and nothing like them', () => {
  expect([check.checkBoolean(CODE, false, 'b'), check.checkChoice(CODE, 1, 'c', [0, 1])]).toEqual([false, 1])
  expect(check.checkChoice(CODE, -0, 'c', [0, 1])).toBe(0)
  expect(refusal(() => check.checkBoolean(CODE, 0, 'b')).path).toBe('b')
  expect(message(() => check.checkChoice(CODE, 'constructor', 'c', ['a', 'b']))).toBe(
    'c must be "a" or "b"; got "constructor".',
  )
})

it('visits every item of a list, holes too', () => {
  expect(check.checkItems(check.checkList(CODE, Array(2), 'l'), 'l', (...args) => args)).toEqual([
    [undefined, 'l[0]', 0],
    [undefined, 'l[1]', 1],
  ])
  expect(refusal(() => check.checkList(CODE, 'ab', 'l')).path).toBe('l')
})

it('allows a limit to be reached, not passed', () => {
  expect(check.checkLimit(3, 3, 'rows', 'rows')).toBeUndefined()
  expect(refusal(() => check.checkLimit(4, 3, 'rows', 'rows'))).toMatchObject({ code: 'too-large', path: 'rows' })
})

it('keeps a name of one line and up to 256 characters as it is', () => {
  for (const name of [' Zoë <b> ', 'x'.repeat(256), '🎳'.repeat(256)])
    expect(check.checkName(CODE, name, 'n')).toBe(name)
  for (const name of ['', ' \u00a0', 'a\nb', 'a\u001b[2J', 'a\u2028b', 7])
    expect(refusal(() => check.checkName(CODE, name, 'n')).code).toBe(CODE)
  for (const name of ['x'.repeat(257), '🎳'.repeat(257)])
    expect(refusal(() => check.checkName(CODE, name, 'n')).code).toBe('too-large')
})

it('takes a string or a finite number as a seed', () => {
  expect([7, '7', '', -0].map((seed) => check.checkSeed(CODE, seed, 'seed'))).toEqual(['7', '7', '', '0'])
  for (const seed of [undefined, null, Number.NaN, 7n, {}])
    expect(refusal(() => check.checkSeed(CODE, seed, 'seed')).code).toBe(CODE)
  expect(refusal(() => check.checkSeed(CODE, 'x'.repeat(257), 'seed')).code).toBe('too-large')
})
