import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { createStore, loadStore, replay, timeline } from '../index'
import { add, counter } from '../testing/counter'

const record = { game: 'counter', version: 1, options: { goal: 1 }, actions: [add(1)] }
const store = createStore(counter)

describe.each([
  ['replay', (settings) => replay(counter, record, settings)],
  ['timeline', (settings) => timeline(counter, record, settings)],
  ['loadStore', (settings) => loadStore(counter, record, settings)],
  ['load', (settings) => store.load(record, settings)],
  ['catchUp', (settings) => store.catchUp(record, settings)],
])('%s never skips a check that it was asked for', (_, open) => {
  it.each([
    ['options that are undefined', { options: undefined, maxActions: 9 }, 'options'],
    ['a maxActions that is undefined', { maxActions: undefined }, 'maxActions'],
    ['inherited options', Object.create({ options: { goal: 100 } }), 'options'],
    ['a promise of settings', Promise.resolve({ maxActions: 0 }), undefined],
    ['a Map', new Map([['maxActions', 0]]), undefined],
    ['null', null, undefined],
  ])('and refuses %s', (_, settings, path) => {
    const before = store.getState()
    const { code, path: blamed } = refusal(() => open(settings))
    expect([code, blamed]).toEqual(['invalid-options', path])
    expect(store.getState()).toBe(before)
  })
})
