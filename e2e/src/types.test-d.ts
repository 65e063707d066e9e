import * as bowling from '@parlor/bowling'
import { createDispatcher, createStore, type ErrorCode, loadStore, replay } from '@parlor/core'
import * as mancala from '@parlor/mancala'
import * as minesweeper from '@parlor/minesweeper'
import * as whackAMole from '@parlor/whack-a-mole'
import { createClock } from '@parlor/whack-a-mole/clock'
import { createSlice } from '@reduxjs/toolkit'
import { from, type Observable } from 'rxjs'
import type { Readable } from 'svelte/store'
import { expectTypeOf, it } from 'vitest'

it('infers a store from its engine, with any package’s copy of core', () => {
  expectTypeOf(createStore(bowling.engine)).toExtend<bowling.BowlingStore>()
  expectTypeOf(bowling.createStore(mancala.engine)).toExtend<mancala.MancalaStore>()
  expectTypeOf(loadStore(minesweeper.engine, {}).getView()).toEqualTypeOf<minesweeper.MinesweeperView>()
  expectTypeOf(replay(whackAMole.engine, {})).toEqualTypeOf<whackAMole.WhackAMoleState>()
  createClock(createStore(whackAMole.engine, { seed: 1 }))
  // @ts-expect-error: the clock is for whack-a-mole
  createClock(createStore(bowling.engine))
})

it('lets options be left out only where {} is valid', () => {
  createStore(mancala.engine).reset()
  createStore(mancala.engine, undefined, { undoLimit: 0 })
  // @ts-expect-error: a random game needs a seed
  createStore(whackAMole.engine)
  // @ts-expect-error: and so does its next game
  createStore(minesweeper.engine, { level: 'expert', seed: 1 }).reset()
})

it('checks options', () => {
  // @ts-expect-error: there is no such level
  createStore(minesweeper.engine, { level: 'impossible', seed: 1 })
  // @ts-expect-error: there is no such option
  createStore(bowling.engine, { colour: 'red' })
  // @ts-expect-error: these are another game's options
  replay(mancala.engine, {}, { options: { level: 'expert' } })
})

it('checks actions', () => {
  const { dispatch } = createStore(mancala.engine)
  dispatch({ type: 'sow', pit: 0, ply: undefined })
  // @ts-expect-error: this is another game's action
  dispatch({ type: 'roll', pins: 3 })
  // @ts-expect-error: the pit is missing
  dispatch({ type: 'sow' })
})

it('narrows events by their type', () => {
  const store = createStore(whackAMole.engine, { seed: 1 })
  store.on('hit', (event) => expectTypeOf(event).toEqualTypeOf<whackAMole.HitEvent>())
  store.onAny((event) => expectTypeOf(event).toEqualTypeOf<whackAMole.WhackAMoleEvent>())
  createStore(mancala.engine).on('gameOver', ({ outcome }) =>
    expectTypeOf(outcome.winner).toEqualTypeOf<0 | 1 | null>(),
  )
  // @ts-expect-error: this is another game's event
  store.on('strike', () => {})
})

it('narrows a step by ok', () => {
  const result = bowling.step(bowling.createGame(), { type: 'roll', pins: 3 })
  if (result.ok) expectTypeOf(result.state).toEqualTypeOf<bowling.BowlingState>()
  else expectTypeOf(result.error.code).toEqualTypeOf<ErrorCode>()
})

it('keeps states read-only', () => {
  // @ts-expect-error: a state never changes
  mancala.createGame().pits[0] = 1
})

it('fits a nested slice of Redux Toolkit only by returning it, as the guide says', () => {
  createSlice({
    name: 'lane',
    initialState: { game: bowling.createGame() },
    reducers: {
      returned: (state) => ({ ...state, game: bowling.roll(state.game, 1) }),
      assigned(state) {
        // @ts-expect-error: a draft's arrays are mutable
        state.game = bowling.roll(state.game, 1)
      },
    },
  })
})

it('fits RxJS and Svelte', () => {
  const store = createStore(bowling.engine)
  expectTypeOf(from(store)).toEqualTypeOf<Observable<bowling.BowlingState>>()
  expectTypeOf(store).toExtend<Readable<bowling.BowlingState>>()
})

it('ties a dispatcher’s payloads to their types', () => {
  const { on, trigger } = createDispatcher<{ scored: number }>()
  on('scored', (points) => expectTypeOf(points).toBeNumber())
  // @ts-expect-error: the payload is a number
  trigger('scored', 'three')
})
