import { refusal } from '@parlor/testing'
import { describe, expect, it, vi } from 'vitest'
import { createStore, loadStore } from '../index'
import { add, counter, countingSteps, nudge, recordOf } from '../testing/counter'

/** A store that has played `actions`, and all that it tells of from then on. */
function watched(actions, settings) {
  const store = loadStore(counter, recordOf(actions), settings)
  const heard = []
  store.subscribe(({ total }) => heard.push(total))
  store.onAny((...args) => heard.push(`+${args.map(({ by }) => by)}`))
  store.onAction(({ type }) => heard.push(type))
  heard.pop()
  return { ...store, heard }
}

describe('onAction', () => {
  it('tells of each action that changed the state, unmerged, before the state', () => {
    const { dispatch, undo, heard } = watched([])
    for (const action of [nudge(1), nudge(2), add(0), add(-1)]) dispatch(action)
    undo()
    expect(heard).toEqual(['nudge', 1, '+1', 'nudge', 3, '+2', 0])
  })

  it('gives each listener a copy of its own, until it stops', () => {
    const store = createStore(counter)
    const got = []
    const stop = store.onAction((action) => Object.assign(action, { by: 9 }))
    store.onAction((action) => got.push(action))
    store.dispatch(add(1))
    expect([got, store.save().actions]).toEqual([[add(1)], [add(1)]])
    expect(stop()).toBeUndefined()
    expect(refusal(() => store.onAction(null))).toMatchObject({ code: 'invalid-options', path: 'fn' })
  })
})

describe('catchUp', () => {
  it('plays what is missing, with its events', () => {
    const { catchUp, heard, save, getState, subscribe } = watched([add(1)])
    const states = []
    subscribe((state) => states.push(state))
    const record = recordOf([add(1), add(2), add(3)])
    expect([catchUp(record), heard, save()]).toEqual(['continued', ['add', 3, '+2', 'add', 6, '+3'], record])
    expect(states.at(-1)).toBe(getState())
  })

  it('leaves a store that is up to date alone, redo and all', () => {
    const { catchUp, undo, heard, canRedo } = watched([add(1), add(2)])
    undo()
    expect([catchUp(recordOf([add(1), add(0)])), heard, canRedo()]).toEqual(['continued', [1], true])
  })

  it.each([
    ['is behind', recordOf([add(1)])],
    ['parts ways at the last action', recordOf([add(1), nudge(3), add(1)])],
    ['parts ways earlier', recordOf([add(2), nudge(2), add(1)])],
    ['begins elsewhere', recordOf([add(1), nudge(2), add(1)], { goal: 50 })],
  ])('loads a record that %s', (_, record) => {
    const { catchUp, heard, save, getState } = watched([add(1), nudge(2)])
    expect([catchUp(record), heard, save()]).toEqual(['loaded', [getState().total], record])
  })

  it('goes on when its last action has since been absorbed by a later one', () => {
    // Like ticks: a nudge raises the total to its number, so two merge into the greater.
    const engine = {
      ...counter,
      step: (state, { by }) => counter.step(state, add(Math.max(0, by - state.total))),
      merge: (previous, next) => nudge(Math.max(previous.by, next.by)),
    }
    const store = loadStore(engine, recordOf([nudge(3)]))
    const added = []
    store.on('added', ({ by }) => added.push(by))
    expect([store.catchUp(recordOf([nudge(5)])), added]).toEqual(['continued', [2]])
    expect(store.catchUp(recordOf([nudge(4)]))).toBe('loaded')
    expect(loadStore({ ...counter, merge: undefined }, recordOf([add(1)])).catchUp(recordOf([add(2)]))).toBe('loaded')
  })

  it.each([
    ['after the end', 100, 200],
    ['to no effect', 3, 3.5],
  ])('plays nothing of a merged action that goes further only %s', (_, ours, theirs) => {
    const engine = {
      ...counter,
      step: (state, { by }) => counter.step(state, add(Math.min(Math.floor(by), state.goal) - state.total)),
      merge: (previous, next) => nudge(Math.max(previous.by, next.by)),
    }
    const store = loadStore(engine, recordOf([nudge(ours)], {}))
    const heard = []
    store.onAction((action) => heard.push(action))
    expect([store.catchUp(recordOf([nudge(theirs)], {})), heard]).toEqual(['continued', []])
  })

  it('goes on notifying after an engine has thrown on the way', () => {
    const step = vi.fn(counter.step)
    const store = createStore({ ...counter, step }, { goal: 1e9 })
    const totals = []
    store.subscribe(({ total }) => totals.push(total))
    step.mockImplementationOnce(counter.step).mockImplementationOnce(() => {
      throw new Error('Oops')
    })
    expect(() => store.catchUp(recordOf([add(1)]))).toThrow('Oops')
    store.dispatch(add(2))
    expect(totals).toEqual([0, 3])
  })

  it('changes nothing for a bad record', () => {
    const { catchUp, heard, save } = watched([add(1)])
    expect(refusal(() => catchUp(recordOf([add(1), add(2), add(-1)]))).path).toBe('actions[2]')
    expect(refusal(() => catchUp(recordOf([add(1), add(2)]), { maxActions: 1 })).code).toBe('too-large')
    expect([heard, save()]).toEqual([[], recordOf([add(1)])])
  })

  it('is not put off its course by a listener that moves or throws', () => {
    const { catchUp, dispatch, on, save } = watched([])
    const stop = on('added', () => {
      stop()
      dispatch(add(7))
      throw new Error('Oops')
    })
    expect(() => catchUp(recordOf([add(1), add(2)]))).toThrow('Oops')
    expect(save().actions).toEqual([add(1), add(2), add(7)])
  })
})

describe('undoUntil', () => {
  it('goes back at least one action, to the latest state that passes, and notifies once', () => {
    const { undoUntil, heard, redo } = watched(Array(6).fill(add(1)))
    expect([undoUntil(({ total }) => total % 3 === 0), redo(), heard]).toEqual([true, true, [3, 4]])
  })

  it('changes nothing if undo reaches no such state, or the test throws', () => {
    const { undoUntil, heard, canRedo } = watched(Array(6).fill(add(1)), { undoLimit: 5 })
    expect(undoUntil(({ total }) => total === 0)).toBe(false)
    expect(() => undoUntil(({ total }) => total < 4 && null.total)).toThrow(TypeError)
    expect(refusal(() => undoUntil())).toMatchObject({ code: 'invalid-options', path: 'test' })
    expect([heard, canRedo()]).toEqual([[], false])
    expect(undoUntil(({ total }) => total === 1)).toBe(true)
  })
})

describe('a long undo', () => {
  it('costs a few steps an action, and nothing for the latest', () => {
    const { engine, taken } = countingSteps()
    const store = loadStore(engine, recordOf(Array(4096).fill(add(1))), { undoLimit: Infinity })
    taken()
    for (let count = 0; count < 7; count++) store.undo()
    expect(taken()).toBe(0)
    for (let total = 4088; store.undo(); total--) expect(store.getState().total).toBe(total)
    expect(taken()).toBeLessThan(4096 * 6)
  })

  it('forgets the checkpoints of a branch that is left', () => {
    const store = loadStore(counter, recordOf(Array(300).fill(add(1))))
    store.undoUntil(({ total }) => total === 100)
    for (let count = 0; count < 150; count++) store.dispatch(add(1000))
    for (let count = 149; count >= 0; count--)
      expect([store.undo(), store.getState().total]).toEqual([true, 100 + count * 1000])
  })
})

it('still loads as a callback that is handed an index or an event', () => {
  const store = createStore(counter)
  ;[recordOf([add(1)]), recordOf([add(2)])].forEach(store.load)
  expect(store.getState().total).toBe(2)
  store.load(recordOf([add(3)]), new Event('click'))
  expect(store.getState().total).toBe(3)
})
