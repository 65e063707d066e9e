import { describe, expect, it } from 'vitest'
import { createGame, legalPits, outcome, sow } from '../index'
import { eventsOf, kalah } from '../testing/games'
import { perft } from '../testing/model'

describe('sowing in Kalah', () => {
  it('drops a stone in each pit and in the own store, and passes the turn', () => {
    const next = sow(createGame(), 5)
    expect(next).toMatchObject({ pits: [6, 6, 6, 6, 6, 0, 1, 7, 7, 7, 7, 7, 6, 0], turn: 1, ply: 1, outcome: null })
    expect(eventsOf(createGame(), 5)).toEqual([{ type: 'sow', player: 0, pit: 5, path: [6, 7, 8, 9, 10, 11] }])
  })

  it("skips the opponent's store, and sows the origin on a lap", () => {
    expect(eventsOf(kalah([1, 6, 0, 1, 1, 0]), 1)[0]).toMatchObject({ path: [2, 3, 4, 0, 1, 2] })
    expect(eventsOf(kalah([1, 1, 0, 1, 6, 0], {}, 1), 4)[0]).toMatchObject({ player: 1, path: [5, 0, 1, 3, 4, 5] })
  })

  it('gives another turn for ending in the store', () => {
    expect(sow(createGame(), 0).turn).toBe(0)
    expect(eventsOf(kalah([1, 1, 0, 1, 1, 0], {}, 1), 4).slice(1)).toEqual([{ type: 'extraTurn', player: 1 }])
  })

  it('shares the rules and the names between states', () => {
    const start = createGame()
    expect(sow(start, 0).rules).toBe(start.rules)
    expect(sow(start, 0).players).toBe(start.players)
  })

  it('has the published move counts', () => {
    expect([1, 2, 3, 4, 5, 6, 7].map((depth) => perft(createGame(), depth))).toEqual([
      6, 35, 190, 1056, 5882, 32243, 177827,
    ])
  })
})

describe('capturing in Kalah', () => {
  it('takes a last stone in an own empty pit, and those opposite', () => {
    const start = kalah([1, 0, 2, 0, 1, 4, 1, 0])
    expect(sow(start, 0)).toMatchObject({ pits: [0, 0, 2, 5, 1, 0, 1, 0], turn: 1 })
    const transfers = [
      { from: 1, to: 3, stones: 1 },
      { from: 5, to: 3, stones: 4 },
    ]
    expect(eventsOf(start, 0).slice(1)).toEqual([{ type: 'capture', player: 0, stones: 5, transfers }])
  })

  it('captures in the emptied pit after exactly one lap', () => {
    expect(sow(kalah([5, 0, 0, 1, 1, 0]), 0).pits).toEqual([0, 1, 4, 2, 0, 0])
  })

  it("takes nothing in a filled pit or the opponent's empty one", () => {
    expect(sow(kalah([1, 1, 0, 3, 3, 0]), 0).pits).toEqual([0, 2, 0, 3, 3, 0])
    expect(sow(kalah([1, 2, 0, 0, 3, 0]), 1).pits).toEqual([1, 0, 1, 1, 3, 0])
  })

  it('takes a stone that faces an empty pit only under emptyCapture', () => {
    const pits = [1, 0, 2, 0, 1, 0, 1, 0]
    expect(sow(kalah(pits), 0).pits).toEqual([0, 1, 2, 0, 1, 0, 1, 0])
    expect(eventsOf(kalah(pits, { emptyCapture: true }), 0).slice(1)).toEqual([
      { type: 'capture', player: 0, stones: 1, transfers: [{ from: 1, to: 3, stones: 1 }] },
    ])
  })
})

describe('the end of Kalah', () => {
  const lastStone = [0, 1, 4, 2, 1, 3]

  it('sweeps before naming the winner, and gives no extra turn', () => {
    expect(eventsOf(kalah(lastStone), 1).slice(1)).toEqual([
      {
        type: 'sweep',
        transfers: [
          { from: 3, to: 5, stones: 2 },
          { from: 4, to: 5, stones: 1 },
        ],
      },
      { type: 'gameOver', outcome: { winner: 1, scores: [5, 6], reason: 'empty-row' } },
    ])
    expect(legalPits(sow(kalah(lastStone), 1))).toEqual([])
  })

  it('is a draw with equal stores', () => {
    expect(outcome(sow(kalah([0, 1, 5, 2, 1, 3]), 1))).toEqual({ winner: null, scores: [6, 6], reason: 'empty-row' })
  })

  it('gives the leftovers to the owner of the empty row under finisher, whoever emptied it', () => {
    expect(sow(kalah(lastStone, { leftovers: 'finisher' }), 1).pits).toEqual([0, 0, 8, 0, 0, 3])
    expect(sow(kalah([0, 2, 0, 1, 1, 0], { leftovers: 'finisher' }), 1).pits).toEqual([0, 0, 4, 0, 0, 0])
    expect(sow(kalah([1, 0, 4, 0, 0, 2, 0, 0], { leftovers: 'finisher' }), 0).pits).toEqual([0, 0, 0, 3, 0, 0, 0, 4])
  })

  it('leaves them on the board when they are uncounted', () => {
    const start = kalah(lastStone, { leftovers: 'uncounted' })
    expect(sow(start, 1)).toMatchObject({ pits: [0, 0, 5, 2, 1, 3], outcome: { winner: 0, scores: [5, 3] } })
    expect(eventsOf(start, 1).map(({ type }) => type)).toEqual(['sow', 'gameOver'])
  })

  it('has no sweep when nothing is left', () => {
    expect(eventsOf(kalah([1, 0, 0, 2, 0, 0]), 0).map(({ type }) => type)).toEqual(['sow', 'capture', 'gameOver'])
  })

  it('goes on under no-move until the player to move has no stones', () => {
    const emptied = sow(kalah([0, 2, 0, 0, 3, 0], { end: 'no-move' }), 1)
    expect(outcome(emptied)).toBeNull()
    expect(legalPits(emptied)).toEqual([3, 4])
    expect(outcome(sow(emptied, 4))).toBeNull()
    expect(outcome(sow(kalah(lastStone, { end: 'no-move' }), 1))?.scores).toEqual([5, 6])
  })
})
