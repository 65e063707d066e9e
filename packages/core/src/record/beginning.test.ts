import { refusal } from '@parlor/testing'
import { describe, expect, it, vi } from 'vitest'
import { createStore, loadStore, replay, timeline } from '../index'
import { readBoolean, readChoice, readFields, readInteger } from '../kit'
import { counter, recordOf } from '../testing/counter'

// A counter whose goal can be given by name, with a preference and a note of any length.
function readOptions(options) {
  const { level = 'short', goal, loud = false, note = '' } = readFields(options, '', ['level', 'goal', 'loud', 'note'])
  const named = { short: 10, long: 99 }[readChoice(level, 'level', ['short', 'long'])]
  return { goal: readInteger(goal ?? named, 'goal', 1), loud: readBoolean(loud, 'loud'), note }
}
const createGame = (options) => ({ game: 'counter', version: 1, total: 0, ...readOptions(options) })
const plain = { ...counter, createGame, restore: structuredClone }
const spelling = { ...plain, readOptions }
const blame = (engine, claimed, settings) => {
  const { code, message, path } = refusal(() => replay(engine, recordOf([], claimed), settings))
  expect([code, path]).toEqual(['invalid-record', 'options'])
  return /"(\w+)"/.exec(message)[1]
}

describe.each([
  ['that spells out its options', spelling],
  ['that does not', plain],
])('an engine %s', (_, engine) => {
  const options = { level: 'short' }

  it('takes the same beginning in other words', () => {
    for (const claimed of [{}, options, { goal: 10, loud: false }])
      expect(replay(engine, recordOf([], claimed), { options }).goal).toBe(10)
  })

  it('names the option at fault, and keeps its value secret', () => {
    expect(blame(engine, { level: 'long' }, { options })).toBe('level')
    expect(blame(engine, { level: 'short', loud: true }, { options })).toBe('loud')
    expect(refusal(() => replay(engine, recordOf([], {}), { options: { goal: 77 } })).message).not.toContain('77')
  })

  it('lets a record choose what may differ, or leave it out', () => {
    const settings = { options: { ...options, loud: true }, mayDiffer: ['loud'] }
    for (const loud of [true, false, undefined])
      expect(replay(engine, recordOf([], { loud }), settings).loud).toBe(loud ?? false)
    expect(blame(engine, { level: 'long', loud: false }, settings)).toBe('level')
    expect(refusal(() => replay(engine, recordOf([], { loud: 7 }), settings))).toMatchObject({
      code: 'invalid-record',
      path: 'loud',
    })
  })
})

it('blames the option that makes the difference, not one in other words', () => {
  expect(blame(spelling, { goal: 11 }, { options: { level: 'short' } })).toBe('goal')
  expect(blame(spelling, { loud: false, level: 'long' }, { options: {} })).toBe('level')
})

it('refuses a wrong or huge beginning without building it', () => {
  const engine = { ...spelling, createGame: vi.fn(createGame), readOptions: vi.fn(readOptions), restore: vi.fn() }
  const huge = Object.defineProperty(Array(2 ** 32 - 1), 0, { get: () => expect.fail('The list was read.') })
  expect(blame(engine, { goal: 1e9 }, { options: {} })).toBe('goal')
  for (const note of [huge, 'x'.repeat(2000), Array(100).fill({ text: 'x'.repeat(20) })]) {
    engine.readOptions.mockClear()
    expect(blame(engine, { note }, { options: {} })).toBe('note')
    expect(engine.readOptions.mock.calls).toEqual([[{}]])
  }
  const start = { ...createGame({}), note: huge }
  expect(refusal(() => replay(engine, { game: 'counter', version: 1, start, actions: [] }, { options: {} })).path).toBe(
    'options',
  )
  expect(engine.createGame.mock.calls.every(([options]) => Object.keys(options).length === 0)).toBe(true)
  expect(engine.restore).not.toHaveBeenCalled()
})

it('refuses options that are a list or text without going through them', () => {
  for (const claimed of [Array(5000).fill(0), 'x'.repeat(5000), null]) {
    expect(refusal(() => replay(spelling, recordOf([], claimed), { options: {} }))).toEqual({
      code: 'invalid-record',
      message: expect.stringContaining('options must be a plain object'),
      path: 'options',
    })
  }
})

it('refuses a start that has plainly been played on, without restoring it', () => {
  const restore = vi.fn((data) => ({ ...createGame({}), ...data, version: 1 }))
  const open = (start) => loadStore({ ...spelling, restore }, start, { options: {} })
  expect(refusal(() => open({ ...createGame({}), total: 1 }))).toMatchObject({
    code: 'invalid-record',
    path: 'options',
  })
  expect(restore).not.toHaveBeenCalled()
  // A field that restore fills in, and an older format, are left to it.
  expect(open({ game: 'counter', version: 0, total: 0 }).getState()).toEqual(createGame({}))
})

it('allows a large beginning that was issued', () => {
  const note = 'x'.repeat(9000)
  expect(replay(spelling, recordOf([], { note, goal: 10 }), { options: { note } }).note).toBe(note)
})

it('holds a start, or a bare state, to the very game that the options begin', () => {
  const start = createGame({})
  const store = createStore(spelling)
  for (const open of [(...args) => loadStore(spelling, ...args), store.load, store.catchUp]) {
    for (const wrap of [(state) => state, (state) => ({ game: 'counter', version: 1, start: state, actions: [] })]) {
      open(wrap(start), { options: {} })
      expect(refusal(() => open(wrap({ ...start, total: 1 }), { options: {} })).code).toBe('invalid-record')
    }
  }
})

it.each([
  [{ options: {}, mayDiffer: ['lod'] }, 'lod'],
  [{ options: {}, mayDiffer: [7] }, 'mayDiffer[0]'],
  [{ options: {}, mayDiffer: 'loud' }, 'mayDiffer'],
  [{ mayDiffer: ['loud'] }, 'options'],
])('blames %j on the host', (settings, path) => {
  expect(refusal(() => replay(spelling, recordOf([]), settings))).toMatchObject({ code: 'invalid-options', path })
})

it('refuses a missing engine, and a newer version as newer', () => {
  for (const open of [replay, timeline, loadStore, createStore]) {
    for (const wrong of [
      undefined,
      recordOf([]),
      { ...counter, game: undefined },
      { ...counter, step: 1 },
      { ...counter, createGame: 1 },
    ])
      expect(refusal(() => open(wrong, recordOf([])))).toMatchObject({ code: 'invalid-options', path: 'engine' })
  }
  const newer = { ...recordOf([]), version: 2, extra: 1 }
  expect(refusal(() => replay(counter, newer))).toMatchObject({
    code: 'invalid-record',
    message: expect.stringContaining('newer'),
    path: 'version',
  })
})
