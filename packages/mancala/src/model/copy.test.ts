import { check } from '@parlor/testing'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { createGame, resign } from '../index'
import { anyOptions, statesOf } from '../testing/games'
import { copyState } from './copy'

it('copies every key of a state, in order, and gives it pits of its own', () => {
  check(
    fc.property(anyOptions, fc.nat(), (options, seed) => {
      const playing = statesOf(options, seed).slice(0, 3)
      for (const state of [createGame(options), ...playing, ...playing.map((state) => resign(state, 0))]) {
        expect(JSON.stringify(copyState(state))).toBe(JSON.stringify(state))
        expect(copyState(state).pits).not.toBe(state.pits)
      }
    }),
  )
})
