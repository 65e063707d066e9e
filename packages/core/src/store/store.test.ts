import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { createStore, loadStore } from '../index'
import { add, counter, nudge } from '../testing/counter'

function watched(options, settings) {
  const store = createStore(counter, options, settings)
  const heard = []
  const stop = store.subscribe(({ total }) => heard.push(total))
  return { ...store, heard, stop }
}

function undoAll({ undo }) {
  let count = 0
  while (count < 2000 && undo()) count++
  return count
}

describe('listeners', () => {
  it('hear the state at once, then each change before its events', () => {
    const { dispatch, on, onAny, heard } = watched({ goal: 5 })
    on('gameOver', (...args) => heard.push(args))
    onAny(({ type }) => heard.push(type))
    dispatch(add(2))
    dispatch(add(3))
    expect(heard).toEqual([0, 2, 'added', 5, 'added', [{ type: 'gameOver', outcome: 5 }], 'gameOver'])
  })

  it('hear nothing of a refusal or of an action without effect, and nothing once stopped', () => {
    const { dispatch, on, onAny, heard, stop, getState, getView, save } = watched()
    const [state, view] = [getState(), getView()]
    expect(dispatch(add(-1))).toEqual(counter.step(state, add(-1)))
    expect(dispatch(add(0))).toEqual({ ok: true, state, events: [] })
    expect([getState() === state, getView() === view, save().actions]).toEqual([true, true, []])
    for (const unsubscribe of [stop, on('added', () => heard.push('on')), onAny(() => heard.push('any'))]) unsubscribe()
    dispatch(add(1))
    expect([heard, getView()]).toEqual([[0], { left: 99 }])
  })

  it('see a dispatch made inside one of them apply at once, and hear of it in order', () => {
    const { dispatch, subscribe, onAny, getState } = createStore(counter)
    const heard = []
    subscribe(({ total }) => total === 1 && heard.push(`applied ${dispatch(add(10)).state.total} ${getState().total}`))
    subscribe(({ total }) => heard.push(total))
    onAny(({ by }) => heard.push(`+${by}`))
    dispatch(add(1))
    expect(heard).toEqual([0, 'applied 11 11', 1, '+1', 11, '+10'])
  })

  it('are not called inside their own first call', () => {
    const { dispatch, subscribe } = createStore(counter)
    const heard = []
    subscribe(({ total }) => {
      if (total === 0) dispatch(add(1))
      heard.push(total)
    })
    expect(heard).toEqual([0, 1])
  })

  it('never hear a state older than their first, even if added inside a listener', () => {
    const { dispatch, subscribe, on } = createStore(counter)
    const heard = []
    on('added', ({ by }) => {
      if (by !== 1) return
      dispatch(add(10))
      dispatch(add(20))
      subscribe(({ total }) => heard.push(total))
      heard.push('subscribed')
    })
    dispatch(add(1))
    dispatch(add(2))
    expect(heard).toEqual([31, 'subscribed', 33])
  })

  it('that throw stop no one and undo nothing', () => {
    const { dispatch, subscribe, onAny, heard, save } = watched()
    subscribe(({ total }) => total === 1 && total.no.such)
    onAny(({ type }) => heard.push(type))
    expect(() => dispatch(add(1))).toThrow(TypeError)
    expect([heard, save().actions]).toEqual([[0, 1, 'added'], [add(1)]])
  })

  it('that throw at their first call are not kept', () => {
    const { dispatch, subscribe } = createStore(counter)
    expect(() => subscribe((state) => state.no.such)).toThrow(TypeError)
    expect(dispatch(add(1)).ok).toBe(true)
  })

  it('must be functions', () => {
    const { subscribe, on, onAny } = createStore(counter)
    for (const run of [() => subscribe({}), () => on('added'), () => onAny(7)])
      expect(refusal(run).code).toBe('invalid-options')
  })

  it('may be observers, under the string key or the symbol', () => {
    const store = createStore(counter)
    const heard = []
    const { unsubscribe } = store['@@observable']().subscribe({ next: ({ total }) => heard.push(total) })
    store['@@observable']().subscribe({})
    store.dispatch(add(1))
    unsubscribe()
    store.dispatch(add(1))
    expect(heard).toEqual([0, 1])

    const observable = Symbol('observable')
    Object.assign(Symbol, { observable })
    const polyfilled = createStore(counter)
    Reflect.deleteProperty(Symbol, 'observable')
    expect([typeof polyfilled[observable], typeof polyfilled['@@observable']]).toEqual(['function', 'function'])
  })
})

describe('undo', () => {
  it('notifies subscribers, but fires no game events', () => {
    const { dispatch, undo, redo, onAny, heard } = watched()
    dispatch(add(4))
    onAny((event) => heard.push(event))
    expect([undo(), undo(), redo(), redo()]).toEqual([true, false, true, false])
    expect(heard).toEqual([0, 4, 0, 4])
  })

  it.each([
    [undefined, 1000],
    [0, 0],
    [Infinity, 1200],
  ])('with a limit of %s reaches %i actions back', (undoLimit, reach) => {
    const store = createStore(counter, { goal: 1e9 }, { undoLimit })
    for (let i = 0; i < 1200; i++) store.dispatch(add(1))
    expect(store.save().actions).toHaveLength(1200)
    expect([undoAll(store), store.getState().total]).toEqual([reach, 1200 - reach])
  })

  it('takes merged actions back as one', () => {
    const store = createStore(counter)
    for (const action of [nudge(1), nudge(2), add(3), nudge(4), nudge(5)]) store.dispatch(action)
    expect(store.save().actions).toEqual([nudge(3), add(3), nudge(9)])
    expect(undoAll(store)).toBe(3)
  })

  it('refuses settings that it does not understand', () => {
    for (const [path, value] of [
      ['undoLimit', -1],
      ['undoLimit', null],
      ['undo', 1],
    ]) {
      expect(refusal(() => createStore(counter, {}, { [path]: value }))).toMatchObject({
        code: 'invalid-options',
        path,
      })
    }
  })
})

describe('records', () => {
  const header = { game: 'counter', version: 1 }

  it('are safe from changes to what went in and what came out', () => {
    const [options, action] = [{ goal: 9 }, { ...add(1), note: undefined }]
    const { dispatch, save } = createStore({ ...counter, merge: undefined }, options)
    dispatch(action)
    dispatch(nudge(1))
    options.goal = action.by = save().actions[0].by = save().options.goal = 5
    expect(save()).toStrictEqual({ ...header, options: { goal: 9 }, actions: [add(1), nudge(1)] })
  })

  it('load with their undo history, less the actions without effect', () => {
    const store = loadStore(
      counter,
      { ...header, options: {}, actions: [add(1), add(0), add(2), add(3)] },
      { undoLimit: 2 },
    )
    expect(store.save().actions).toEqual([add(1), add(2), add(3)])
    expect([undoAll(store), store.getState().total]).toEqual([2, 1])
  })

  it('begin with the state that a store was loaded from', () => {
    const start = { ...header, total: 3, goal: 9 }
    const store = loadStore(counter, start)
    store.dispatch(add(1))
    expect(store.save()).toStrictEqual({ ...header, start, actions: [add(1)] })
    expect(loadStore(counter, store.save()).getState().total).toBe(4)
  })

  it('stay as they were when a reset or a load fails', () => {
    const { dispatch, reset, load, save, heard } = watched({ goal: 9 })
    dispatch(add(1))
    const before = save()
    const attempts = [
      () => reset({ goal: 0 }),
      () => reset(null),
      () => load(undefined),
      () => load({ ...header }),
      () => load({ ...before, actions: [add(2), add(-1)] }),
    ]
    expect(attempts.map((run) => refusal(run).code)).toEqual([
      'invalid-options',
      'invalid-options',
      'invalid-state',
      'invalid-state',
      'invalid-record',
    ])
    expect([save(), heard]).toEqual([before, [0, 1]])
    reset()
    expect(save()).toEqual({ ...header, options: {}, actions: [] })
    load(before)
    expect(heard).toEqual([0, 1, 0, 1])
  })

  it('refuse to grow past a million actions, but still merge', () => {
    const actions = Array(1_000_000).fill(add(1)).fill(nudge(1), -1)
    const { dispatch, getState } = loadStore(counter, { ...header, options: { goal: 1e9 }, actions }, { undoLimit: 0 })
    expect(dispatch(add(1))).toMatchObject({ ok: false, error: { code: 'too-large' } })
    expect([dispatch(nudge(1)).ok, getState().total]).toEqual([true, 1_000_001])
  })
})
