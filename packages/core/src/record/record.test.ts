import { deepFreeze, refusal } from '@parlor/testing'
import { expect, it } from 'vitest'
import { replay } from '../index'
import { add, counter } from '../testing/counter'

const header = { game: 'counter', version: 1 }
const record = deepFreeze({ ...header, options: { goal: 100 }, actions: [add(2), add(0), add(3)] })
const start = { ...header, total: 10, goal: 100 }

it('replays from options or from a state', () => {
  expect(replay(counter, record).total).toBe(5)
  expect(replay(counter, { ...header, start, actions: record.actions }).total).toBe(15)
})

it('names the action that is refused', () => {
  expect(refusal(() => replay(counter, { ...record, actions: [add(1), add(-1)] }))).toEqual({
    code: 'invalid-record',
    message: expect.stringMatching(/Action 1 .* got -1/),
    path: 'actions[1]',
  })
})

it.each([
  [undefined, null],
  ['game', { ...record, game: 'chess' }],
  ['version', { ...record, version: 2 }],
  ['actions', { ...header, options: {} }],
  ['actions[0]', { ...record, actions: Array(1) }],
  ['extra', { ...record, extra: 1 }],
  ['options', { ...record, start }],
  ['options', { ...header, actions: [] }],
  ['goal', { ...record, options: { goal: 0 } }],
  ['total', { ...header, start: { ...start, total: -1 }, actions: [] }],
])('refuses a record with a bad %s', (path, bad) => {
  expect(refusal(() => replay(counter, bad))).toEqual({ code: 'invalid-record', message: expect.any(String), path })
})

it('holds a record to the game that the given options make', () => {
  expect(replay(counter, record, { options: {} }).total).toBe(5)
  for (const other of [
    { ...record, options: { goal: 6 } },
    { ...header, start, actions: [] },
  ]) {
    expect(refusal(() => replay(counter, other, { options: {} }))).toMatchObject({
      code: 'invalid-record',
      path: 'options',
    })
  }
})

it('refuses a long record before playing it', () => {
  expect(replay(counter, record, { maxActions: 3 }).total).toBe(5)
  expect(refusal(() => replay(counter, record, { maxActions: 2 }))).toMatchObject({
    code: 'too-large',
    path: 'actions',
  })
  for (const settings of [undefined, { maxActions: 2e6 }]) {
    expect(refusal(() => replay(counter, { ...record, actions: Array(1_000_001) }, settings)).code).toBe('too-large')
  }
})

it('blames bad settings on the caller, not the record', () => {
  for (const [settings, path] of [
    [{ maxActions: -1 }, 'maxActions'],
    [{ option: {} }, 'option'],
    [{ options: { goal: 0 } }, 'goal'],
  ]) {
    expect(refusal(() => replay(counter, record, settings))).toMatchObject({ code: 'invalid-options', path })
  }
})
