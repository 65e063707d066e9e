import { describe, expect, it } from 'vitest'
import { createGame, legalPits, presets, sow } from '../index'
import { eventsOf, kalah, oware } from '../testing/games'
import { perft } from '../testing/model'

const typesOf = (state, pit) => eventsOf(state, pit).map(({ type }) => type)

describe('relay', () => {
  it('lifts each filled pit in which a lap ends, on either side, all in one ply', () => {
    const start = kalah([1, 0, 2, 0, 1, 0, 0, 0], { relay: true })
    expect(eventsOf(start, 2)).toEqual([
      { type: 'sow', player: 0, pit: 2, path: [3, 4] },
      { type: 'sow', player: 0, pit: 4, path: [5, 6] },
    ])
    expect(sow(start, 2)).toMatchObject({ pits: [1, 0, 0, 1, 0, 1, 1, 0], turn: 1, ply: 1 })
  })

  it('stops in the store, for another turn', () => {
    expect(typesOf(kalah([1, 1, 0, 5, 1, 0, 0, 0], { relay: true }), 0)).toEqual(['sow', 'sow', 'extraTurn'])
  })

  it('captures from the empty pit in which it stops', () => {
    const start = kalah([1, 1, 0, 0, 0, 7, 0, 0, 1, 0], { relay: true })
    expect(sow(start, 0).pits).toEqual([0, 0, 1, 0, 8, 0, 0, 0, 1, 0])
  })

  it('comes to an end on the fullest board', () => {
    const { pits } = sow(createGame({ pitsPerSide: 24, stonesPerPit: 100, rules: { relay: true } }), 0)
    expect(pits.reduce((a, b) => a + b)).toBe(4800)
  })
})

describe('capture: false', () => {
  it.each([false, true])('leaves a last stone in an own empty pit, with emptyCapture %s', (emptyCapture) => {
    expect(sow(kalah([1, 0, 0, 5, 1, 0], { capture: false, emptyCapture }), 0).pits).toEqual([0, 1, 0, 5, 1, 0])
  })
})

describe('pass', () => {
  it('passes over an opponent with no stones', () => {
    const start = kalah([1, 1, 0, 0, 0, 0], { pass: true })
    expect(eventsOf(start, 0).slice(1)).toEqual([{ type: 'pass', player: 1 }])
    expect(sow(start, 0)).toMatchObject({ turn: 0, outcome: null })
  })

  it('passes over an extra turn that has nothing to sow', () => {
    const start = kalah([0, 1, 0, 2, 0, 0], { pass: true })
    expect(eventsOf(start, 1).slice(1)).toEqual([{ type: 'pass', player: 0 }])
    expect(legalPits(sow(start, 1))).toEqual([3])
  })

  it('passes at the start too', () => {
    expect(kalah([0, 0, 0, 2, 0, 0], { pass: true })).toMatchObject({ turn: 1, ply: 0 })
  })

  it('ends the game when both rows are empty', () => {
    const start = kalah([0, 1, 2, 0, 0, 1], { pass: true })
    expect(typesOf(start, 1)).toEqual(['sow', 'gameOver'])
    expect(sow(start, 1).outcome).toEqual({ winner: 0, scores: [3, 1], reason: 'empty-row' })
  })
})

describe('keepOne', () => {
  const start = kalah([3, 1, 1, 0, 1, 1, 1, 0], { keepOne: true })

  it('begins in the pit itself', () => {
    expect(eventsOf(start, 0)).toEqual([{ type: 'sow', player: 0, pit: 0, path: [0, 1, 2] }])
  })

  it('moves a single stone on', () => {
    expect(eventsOf(start, 1)).toEqual([{ type: 'sow', player: 0, pit: 1, path: [2] }])
  })
})

describe('evenCapture', () => {
  it("takes an opponent's pit that the last stone makes even", () => {
    expect(eventsOf(kalah([1, 2, 0, 3, 1, 0], { evenCapture: true }), 1)[1]).toEqual({
      type: 'capture',
      player: 0,
      stones: 4,
      transfers: [{ from: 3, to: 2, stones: 4 }],
    })
  })

  it("leaves an odd pit, and an even one of the mover's", () => {
    const start = kalah([1, 3, 2, 0, 2, 1, 1, 0], { evenCapture: true })
    expect([typesOf(start, 0), typesOf(start, 2)]).toEqual([['sow'], ['sow']])
  })
})

describe('a majority in Oware', () => {
  const after = (majority) => sow(oware([1, 1, 5, 1, 2, 2], { majority }), 1)

  it('ends the game with a sweep by default', () => {
    expect(after('sweep')).toMatchObject({ pits: [0, 0, 8, 0, 0, 4], outcome: { reason: 'majority' } })
  })

  it('can leave the rows', () => {
    expect(after('keep')).toMatchObject({ pits: [1, 0, 7, 0, 2, 2], outcome: { reason: 'majority', scores: [7, 2] } })
  })

  it('can be played past', () => {
    expect(after('play-on')).toMatchObject({ pits: [1, 0, 7, 0, 2, 2], outcome: null })
  })

  it('is the only end at which the rows are kept', () => {
    expect(oware([1, 0, 2, 0, 0, 2], { majority: 'keep' })).toMatchObject({
      pits: [0, 0, 3, 0, 0, 2],
      outcome: { reason: 'no-move' },
    })
  })
})

describe('a repetition in Oware', () => {
  it('under both-sides needs seeds in both rows', () => {
    const play = (repetition) => {
      let state = oware([1, 1, 0, 0, 0, 0], { repetition })
      while (!state.outcome) state = sow(state, legalPits(state).at(-1))
      return [state.outcome.reason, state.ply]
    }
    expect([play('any'), play('both-sides')]).toEqual([
      ['repetition', 4],
      ['repetition', 5],
    ])
  })
})

describe('the presets', () => {
  it.each([
    ['avalanche', [6, 31, 156, 796, 3969]],
    ['sungka', [7, 36, 230, 1406, 8295]],
    ['mangala', [6, 36, 213, 1233, 6956]],
  ])('give %s the move counts of other programs', (name, counts) => {
    expect(counts.map((_, depth) => perft(createGame(presets[name]), depth + 1))).toEqual(counts)
  })
})
