import { describe, expect, it } from 'vitest'
import { createGame, legalPits, presets } from '../../index'
import { eventsOf, kalah, oware, statesOf } from '../../testing/games'
import { estimateOf, standing } from '../../testing/sides'
import * as togyzkumalak from '../../togyzkumalak/index'
import { board } from '../../togyzkumalak/testing/games'
import { marginOf } from '../score'
import { LEAD_ALONE, weightsFor } from './choice'
import { countWeights, filledCellOf, SPILL, STONES, THREAT, tableOf, WAITS } from './weights'

const guess = (state, weights) => marginOf(estimateOf(state, weights))

/** The count by which a side's table is read, as shown by weights that are 0 but for that table. */
function countIn(state, table, side = 0) {
  const shape = { width: state.pits.length / 2 - 1, stones: 1, cap: 61 }
  return readOff(state, shape, (count) => tableOf(shape, side, table) + count, 62)
}

function readOff(state, shape, cellOf, counts) {
  const phase = Array(countWeights(shape)).fill(0)
  for (let count = 0; count < counts; count++) phase[cellOf(count)] = count
  return estimateOf(state, { ...shape, phases: [phase, phase] }) - estimateOf(state, LEAD_ALONE)
}

const threatIn = (state) => countIn(state, THREAT)

describe('the weights', () => {
  const openings = [{}, { variant: 'oware' }, ...Object.values(presets)].map(createGame)
  openings.push(togyzkumalak.createGame(), togyzkumalak.createGame({ variant: 'bestemshe' }))

  it('are fitted on the board of each game, which has its own', () => {
    for (const state of openings) {
      const weights = weightsFor(state)
      expect([weights.width, weights.stones]).toEqual([state.pits.length / 2 - 1, state.pits.reduce((a, b) => a + b)])
      for (const phase of weights.phases) expect(phase).toHaveLength(countWeights(weights))
    }
    expect(new Set(openings.map(weightsFor)).size).toBe(7)
  })

  it('can count the lead alone', () => {
    expect([
      guess(kalah([3, 9, 5, 1, 2, 2]), LEAD_ALONE),
      guess(board({ 0: 9, 10: 9, 19: 4 }, [11, null]), LEAD_ALONE),
    ]).toEqual([3, -4])
  })
})

describe('an estimate', () => {
  it('is the same from either seat', () => {
    for (const { pits, turn } of statesOf({ variant: 'oware' }, 3)) {
      expect(guess(oware([...pits.slice(7), ...pits.slice(0, 7)], {}, 1 - turn))).toBe(guess(oware(pits, {}, turn)))
    }
  })

  it('stays within what the stones in play can change, on any board', () => {
    for (const state of [3, 6, 12].flatMap((pitsPerSide) => statesOf({ pitsPerSide }, 1))) {
      const { lead, stones } = standing(state.turn, state)
      expect(Math.abs(guess(state) - lead)).toBeLessThanOrEqual(stones)
    }
  })

  it('likes to own a tuzdyk', () => {
    const stones = { 0: 20, 1: 20, 2: 20, 15: 20, 16: 20, 17: 20 }
    expect(guess(board(stones, [13, null]))).toBeGreaterThan(guess(board(stones)) + 1)
  })
})

describe('a row', () => {
  const state = oware([2, 0, 1, 4, 0, 9, 0, 0, 0, 0, 0, 1, 0, 0])

  it('is described by its stones, the moves that it can make at home, and the pits that it reaches opposite', () => {
    expect([STONES, WAITS, SPILL].map((table) => countIn(state, table))).toEqual([16, 8 + 3, 2 + 6])
    expect([STONES, WAITS, SPILL].map((table) => countIn(state, table, 1))).toEqual([1, 1, 0])
  })

  it('and by its filled pits, beside those opposite', () => {
    const shape = { width: 6, stones: 1, cap: 1 }
    expect(readOff(state, shape, (own) => filledCellOf(shape, own, 1), 7)).toBe(4)
  })
})

describe('a threat', () => {
  it.each([
    ['Kalah', {}, ({ transfers }) => transfers[1].stones],
    ['Oware', { variant: 'oware', rules: { grandSlam: 'capture' } }, ({ stones }) => stones],
    ['Mangala', { ...presets.mangala, rules: { ...presets.mangala.rules, capture: false } }, ({ stones }) => stones],
  ])('in %s is the most that a move captures', (_, options, sizeOf) => {
    for (const state of [1, 2, 3, 4, 5].flatMap((seed) => statesOf(options, seed))) {
      const events = legalPits(state).flatMap((pit) => eventsOf(state, pit))
      expect(threatIn(state)).toBe(Math.max(0, ...events.filter(({ type }) => type === 'capture').map(sizeOf)))
    }
  })

  it('in Togyzkumalak counts a tuzdyk that can be made', () => {
    const three = { 8: 3, 11: 2 }
    expect([togyzkumalak.createGame(), board(three), board(three, [15, null])].map(threatIn)).toEqual([10, 15, 0])
  })
})
