import { expect, it } from 'vitest'
import { createGame, modes, tick } from '../index'
import { copyRound, copyState } from './copy'

it('loses no key of a state', () => {
  for (const difficulty of ['arcade', modes.survival]) {
    const state = tick(createGame({ difficulty, seed: 1 }), 900)
    expect(JSON.stringify(copyState(state, 7))).toBe(JSON.stringify({ ...state, time: 7 }))
    expect(JSON.stringify(copyRound(state.current))).toBe(JSON.stringify(state.current))
  }
})
