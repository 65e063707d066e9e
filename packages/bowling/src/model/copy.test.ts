import { expect, it } from 'vitest'
import { parseSheet, updatePlayer } from '..'
import { copyPlayer, copyState } from './copy'

const players = [{ name: 'Ann', handicap: 9, lineup: ['Al', 'Bo'] }]
const state = updatePlayer(parseSheet('Ann: X 7', { variant: 'duckpin', players }), { withdrawn: true })

it('loses no key of a state', () => {
  expect(JSON.stringify(copyState(state, state.players, state.turn))).toBe(JSON.stringify(state))
})

it('loses no key of a card', () => {
  const [ann] = state.players
  expect(Object.keys(ann)).toEqual(['name', 'handicap', 'frames', 'current', 'lineup', 'withdrawn'])
  expect(JSON.stringify(copyPlayer(ann, ann.frames, ann.current))).toBe(JSON.stringify(ann))
})
