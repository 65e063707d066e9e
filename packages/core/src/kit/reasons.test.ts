import { check, refusal, viaJson } from '@parlor/testing'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { RuleError } from '../contract/errors'
import { counter } from '../testing/counter'
import {
  checkLimit,
  illegal,
  readBoolean,
  readChoice,
  readFields,
  readInteger,
  readList,
  readName,
  readNumber,
  readRng,
  readSeed,
  reject,
} from './index'

it.each([
  ['out-of-range', { expected: 'integer', min: 1, max: 3, got: 4 }, () => readInteger(4, 'n', 1, 3)],
  ['out-of-range', { expected: 'number', max: 1, got: 1.5 }, () => readNumber(1.5, 'n', -Infinity, 1)],
  ['wrong-type', { expected: 'integer', got: 1.5 }, () => readInteger(1.5, 'n')],
  ['wrong-type', { expected: 'number', got: { type: 'number', text: 'NaN' } }, () => readNumber(Number.NaN, 'n')],
  ['wrong-type', { expected: 'boolean', got: null }, () => readBoolean(null, 'n')],
  ['wrong-type', { expected: 'object', got: { type: 'list', length: 1 } }, () => readFields([1], 'n', [])],
  ['wrong-type', { expected: 'list', got: { type: 'object' } }, () => readList({}, 'n', 0, 1, readName)],
  ['wrong-type', { expected: 'text', got: true }, () => readName(true, 'n')],
  ['wrong-type', { expected: 'generator', got: 'x' }, () => readRng('x', 'n')],
  ['missing', { expected: 'integer', min: 0 }, () => readInteger(undefined, 'n', 0)],
  ['missing', { expected: 'seed' }, () => readSeed(undefined, 'n')],
  ['missing', { expected: 'choice', choices: ['a'] }, () => readChoice(undefined, 'n', ['a'])],
  ['not-a-choice', { expected: 'choice', choices: [0, 1], got: 2 }, () => readChoice(2, 'n', [0, 1])],
  ['unknown-key', { key: 'c', keys: ['a', 'b'] }, () => readFields({ c: 1 }, 'n', ['a', 'b'])],
  ['too-many-items', { limit: 1, got: 2 }, () => readList([1, 2], 'n', 0, 1, readName)],
  ['too-few-items', { min: 1, got: { type: 'list', length: 0 } }, () => readList([], 'n', 1, 2, readName)],
  ['wrong-length', { length: 2, got: { type: 'list', length: 0 } }, () => readList([], 'n', 2, 2, readName)],
  ['blank-name', {}, () => readName(' ', 'n')],
  ['name-not-one-line', { got: 'a\nb' }, () => readName('a\nb', 'n')],
  ['too-many-cells-a-side-in-mbf', { limit: 255, got: 256 }, () => checkLimit(256, 255, 'n', 'cells a side in MBF')],
  ['odd', { step: 2, got: 3 }, () => reject(3, 'n', 'even', { reason: 'odd', params: { step: 2 } })],
  ['taken', { cell: 4 }, () => illegal('Taken.', 'n', { reason: 'taken', params: { cell: 4 } })],
])('gives the reason %s, with %j', (reason, params, run) => {
  expect(refusal(run)).toEqual({
    code: expect.any(String),
    message: expect.any(String),
    path: expect.stringMatching(/^n/),
    reason,
    params,
  })
})

it('leaves both out where a game gives none', () => {
  expect(refusal(() => illegal('No.'))).toStrictEqual({ code: 'illegal-move', message: 'No.' })
  expect(Object.keys(refusal(() => reject(1, 'n', 'even')))).toEqual(['code', 'message', 'path'])
  expect(Object.keys(new RuleError('too-large', 'Big.'))).toEqual(['name', 'code'])
})

it('keeps a reader’s reason in a move, and drops it in a state', () => {
  const state = counter.createGame({})
  expect(counter.step(state, { type: 'add', by: -1 })).toMatchObject({
    error: { code: 'illegal-move', reason: 'out-of-range', params: { min: 0, got: -1 } },
  })
  expect(refusal(() => counter.restore({ ...state, total: -1 }))).not.toHaveProperty('reason')
})

it('decides the message by the reason, path and params alone, which are plain JSON', () => {
  const readers = [
    (value) => readInteger(value, 'n', 1, 3),
    (value) => readInteger(value, 'n', 1),
    (value) => readNumber(value, 'n', 1, 3),
    (value) => readBoolean(value, 'n'),
    (value) => readChoice(value, 'n', ['a', 1]),
    (value) => readFields(value, 'n', ['a']),
    (value) => readList(value, 'n', 1, 2, readName),
    (value) => readSeed(value, 'n'),
  ]
  const messages = new Map()
  const values = fc.oneof(fc.anything({ withBigInt: true, maxDepth: 1 }), fc.string({ minLength: 38, maxLength: 44 }))
  const property = fc.property(values, (value) => {
    for (const read of readers) {
      try {
        read(value)
      } catch ({ reason, path, params, message }) {
        const key = JSON.stringify([reason, path, params])
        expect([typeof reason, params, messages.get(key) ?? message]).toEqual(['string', viaJson(params), message])
        messages.set(key, message)
      }
    }
  })
  check(property, 500)
})
