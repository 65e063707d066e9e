import { createStore, engine, roll, score } from '@parlor/bowling'
import { configureStore, createSlice } from '@reduxjs/toolkit'
import { createElement, useSyncExternalStore } from 'react'
import { renderToString } from 'react-dom/server'
import { from, map, take } from 'rxjs'
import { derived, get } from 'svelte/store'
import { expect, it, vi } from 'vitest'
import { computed, shallowRef } from 'vue'
import { engines } from './golden/fixture'
import { readFixtures } from './golden/stored'

const ball = (pins) => ({ type: 'roll', pins })

it('is a stream for RxJS, which lets go of it when done', () => {
  const store = createStore(engine)
  const scores = []
  const project = vi.fn((state) => score(state))
  from(store)
    .pipe(map(project), take(3))
    .subscribe((value) => scores.push(value))
  for (const pins of [7, 2, 5]) store.dispatch(ball(pins))
  expect([scores, project.mock.calls.length]).toEqual([[0, 7, 9], 3])
})

it('is a Svelte store', () => {
  const store = createStore(engine)
  const scores = []
  const stop = derived(store, (state) => score(state)).subscribe((value) => scores.push(value))
  store.dispatch(ball(7))
  store.undo()
  stop()
  store.dispatch(ball(3))
  expect(scores).toEqual([0, 7, 0])
  expect(get(store)).toBe(store.getState())
})

it('is an external store for React', () => {
  const store = createStore(engine)
  const Score = () => useSyncExternalStore(store.subscribe, store.getView, store.getView).players[0].score
  store.dispatch(ball(7))
  expect(renderToString(createElement(Score))).toBe('7')
})

it('drives a Vue ref', () => {
  const store = createStore(engine)
  const state = shallowRef(store.getState())
  store.subscribe((next) => {
    state.value = next
  })
  const total = computed(() => score(state.value))
  expect(total.value).toBe(0)
  store.dispatch(ball(7))
  expect(total.value).toBe(7)
})

it('takes a verb as a Redux Toolkit reducer', () => {
  const slice = createSlice({
    name: 'game',
    initialState: engine.createGame({}),
    reducers: { rolled: (state, { payload }) => roll(state, payload) },
  })
  const store = configureStore({ reducer: slice.reducer })
  for (const pins of [10, 7, 3, 9]) store.dispatch(slice.actions.rolled(pins))
  expect(score(store.getState())).toBe(48)
})

it.each(['bowling/five-pin', 'minesweeper/safe', 'whack-a-mole/arcade', 'mancala/oware'])(
  'plays %s in Redux Toolkit, on drafts and past its checks for mutation and for what is not JSON',
  (name) => {
    const { record, checkpoints } = readFixtures().find((fixture) => fixture.name === `v1/${name}`)
    const { createGame, step, restore } = engines[record.game]
    const complaints = vi.spyOn(console, 'error')
    const reducers = { played: (state, { payload }) => step(state, payload).state }
    const slice = createSlice({ name: 'game', initialState: createGame(record.options), reducers })
    const store = configureStore({ reducer: slice.reducer })
    for (const action of record.actions) store.dispatch(slice.actions.played(action))
    expect(store.getState()).toEqual(restore(checkpoints.at(-1).state))
    expect(complaints).not.toHaveBeenCalled()
  },
)
