import { expect, it } from 'vitest'
import { parseSheet } from '..'
import { copyPlayer, copyState } from './copy'

const state = parseSheet('Ann: X 7', { variant: 'duckpin', players: [{ name: 'Ann', handicap: 9 }] })

it('loses no key of a state', () => {
  expect(JSON.stringify(copyState(state, state.players, state.turn))).toBe(JSON.stringify(state))
})

it('loses no key of a card', () => {
  const [ann] = state.players
  expect(JSON.stringify(copyPlayer(ann, ann.frames, ann.current))).toBe(JSON.stringify(ann))
})
