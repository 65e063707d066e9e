import { describe, expect, it } from 'vitest'
import { RuleError } from '../index'
import { attempt, deepFreeze, expectCode, expectPlainJson, expectSame } from './expect'

const throwing = (error) => () => {
  throw error
}

it('deepFreeze reaches every part, even through a cycle', () => {
  const value = { list: [{}], none: null, self: {} }
  value.self = value
  expect(deepFreeze(value)).toBe(value)
  expect([value, value.list, value.list[0]].map(Object.isFrozen)).toEqual([true, true, true])
})

describe('expectSame', () => {
  it('shows both values', () => {
    expect(() => expectSame(undefined, [1], 'one')).toThrow(/\[1\]\n.*undefined$/)
  })

  it('cuts a long value short', () => {
    expect(() => expectSame('x'.repeat(2000), 1, 'one')).toThrow(/"x{999}$/)
  })
})

describe('expectPlainJson', () => {
  it('takes every kind of JSON', () => {
    expect(() => expectPlainJson({ list: [0, -1.5, '', true, null, {}] }, 'it')).not.toThrow()
  })

  it.each([undefined, Number.NaN, Infinity, -0, 1n, new Map(), Object.create(null)].map((value) => [value]))(
    'finds %o among plain values',
    (value) => {
      for (const holder of [value, [1, value], { one: 1, value }])
        expect(() => expectPlainJson(holder, 'it')).toThrow(/plain JSON/)
    },
  )
})

describe('attempt', () => {
  it('gives a value, or a refusal with a path only if it has one', () => {
    const error = { code: 'too-large', message: 'No.' }
    expect(attempt(() => 1)).toEqual({ value: 1 })
    expect(attempt(throwing(new RuleError('too-large', 'No.')))).toStrictEqual({ error })
    expect(attempt(throwing(new RuleError('too-large', 'No.', 'by')))).toEqual({ error: { ...error, path: 'by' } })
  })

  it('lets any other error through', () => {
    expect(() => attempt(throwing(new TypeError('Broken')))).toThrow(TypeError)
  })
})

it('expectCode takes only the codes that it is given', () => {
  const refusal = { code: 'too-large', message: 'No.' }
  expect(() => expectCode(refusal, ['game-over', 'too-large'])).not.toThrow()
  expect(() => expectCode(refusal, ['game-over'])).toThrow(/game-over, not too-large/)
})
