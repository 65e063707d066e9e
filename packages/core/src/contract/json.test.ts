import { isDeepStrictEqual } from 'node:util'
import { check, viaJson } from '@parlor/testing'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { copyJson, sameJson } from './json'

it('copies as JSON would, sharing nothing', () => {
  const value = { list: [{ zero: -0, gone: undefined }, null], text: 'a' }
  const copy = copyJson(value)
  expect(copy).toStrictEqual({ list: [{ zero: 0 }, null], text: 'a' })
  expect(copy.list[0]).not.toBe(value.list[0])
  check(fc.property(fc.jsonValue(), (json) => isDeepStrictEqual(copyJson(json), viaJson(json))))
})

it('compares JSON whatever the order of keys', () => {
  expect(sameJson({ a: [1, { b: null }], c: '' }, { c: '', a: [1, { b: null }] })).toBe(true)
  const different = [
    null,
    0,
    1,
    '',
    '1',
    [],
    {},
    [1],
    ['1'],
    [1, 1],
    [1, 2],
    { 0: 1 },
    { a: 1 },
    { b: 1 },
    { a: 1, b: 1 },
    { a: {} },
    { a: null },
  ]
  for (const a of different) for (const b of different) expect(sameJson(a, viaJson(b))).toBe(a === b)
})
