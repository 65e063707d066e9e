import { expect, it } from 'vitest'
import { createGame, tick } from '../index'
import { copyState } from './copy'

it('loses no key of a state', () => {
  const state = tick(createGame({ difficulty: 'arcade', seed: 1 }), 9000)
  expect(JSON.stringify(copyState(state, 7))).toBe(JSON.stringify({ ...state, time: 7 }))
})
