import { check } from '@parlor/testing'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { createGame, step } from '../../index'
import { handfuls, kalahRules, positions, statesOf } from '../../testing/games'
import { quickTurn } from './kalah'

const KNOWN_SWITCHES = ['emptyCapture', 'end', 'leftovers']

it('plays as step does each legal move that goes on under the switches that it knows, and no other', () => {
  check(
    fc.property(positions(kalahRules, 6, handfuls), fc.nat(), (options, seed) => {
      for (const state of statesOf(options, seed)) {
        const isKnown = Object.keys(state.rules).every((name) => KNOWN_SWITCHES.includes(name))
        for (let pit = -1; pit <= state.pits.length; pit++) {
          const result = step(state, { type: 'sow', pit })
          const next = isKnown && result.ok && result.state.outcome === null ? result.state : undefined
          expect(JSON.stringify(quickTurn(state, pit))).toBe(JSON.stringify(next))
        }
      }
    }),
  )
})

it('leaves the state that it is given alone', () => {
  const state = createGame()
  quickTurn(state, 0)
  expect(state).toEqual(createGame())
})
