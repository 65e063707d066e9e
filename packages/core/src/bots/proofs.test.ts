import { check, playout } from '@parlor/testing'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { createRng } from '../index'
import { bids, bidsOptions } from '../testing/bids'
import { chooseAction } from './index'

it('chooses the same in two states that the player cannot tell apart', () => {
  const property = fc.property(bidsOptions, fc.nat(), fc.nat(), fc.nat(), (options, index, other, seed) => {
    const turns = playout(bids, bids.createGame(options), other)
    const state = turns[index % turns.length].before
    const player = bids.toMove(state).at(-1)
    // Made without `resample`: every secret of the others is changed, and so is the die.
    const shift = (card) => card && ((card + other) % 9) + 1
    const twin = {
      ...state,
      rng: createRng(other),
      hands: state.hands.map((hand, who) => (who === player ? hand : hand.map(shift))),
      bids: state.bids.map(shift),
    }
    const settings = { seed, player, playouts: 30 }
    expect(chooseAction(bids, twin, settings)).toEqual(chooseAction(bids, state, settings))
  })
  check(property, 150)
})
