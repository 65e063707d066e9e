import { describe, expect, it } from 'vitest'
import { createGame, formatPosition, legalPits, outcome, sow, step } from '../index'
import { eventsOf, oware } from '../testing/games'
import { longQuietGame } from '../testing/long-game'
import { perft } from '../testing/model'

describe('sowing in Oware', () => {
  it('skips both stores and the origin, and always passes the turn', () => {
    const start = oware([5, 7, 0, 5, 5, 0])
    expect(eventsOf(start, 1)).toEqual([{ type: 'sow', player: 0, pit: 1, path: [3, 4, 0, 3, 4, 0, 3] }])
    expect(sow(start, 1)).toMatchObject({ pits: [7, 0, 0, 8, 7, 0], turn: 1, ply: 1 })
  })

  it('has the published move counts', () => {
    const start = createGame({ variant: 'oware' })
    expect([1, 2, 3, 4, 5, 6, 7].map((depth) => perft(start, depth))).toEqual([6, 36, 190, 1014, 5219, 27332, 139157])
  })

  it('must feed an empty opponent', () => {
    const start = oware([2, 2, 1, 0, 0, 0, 0, 0])
    expect(legalPits(start)).toEqual([1, 2])
    expect(step(start, { type: 'sow', pit: 0 })).toMatchObject({
      ok: false,
      error: {
        code: 'illegal-move',
        path: 'pit',
        message: "Pit A does not reach North's empty row, which must be fed. Sow B or C.",
      },
    })
  })
})

describe('capturing in Oware', () => {
  it('takes twos and threes backwards from the last stone, until another count', () => {
    const start = oware([9, 0, 0, 4, 0, 1, 3, 2, 1, 0])
    const transfers = [
      { from: 8, to: 4, stones: 2 },
      { from: 7, to: 4, stones: 3 },
    ]
    expect(eventsOf(start, 3).slice(1)).toEqual([{ type: 'capture', player: 0, stones: 5, transfers }])
    expect(sow(start, 3).pits).toEqual([9, 0, 0, 0, 5, 2, 4, 0, 0, 0])
  })

  it('takes nothing from the own row', () => {
    expect(sow(oware([1, 1, 0, 4, 4, 0]), 0).pits).toEqual([0, 2, 0, 4, 4, 0])
    expect(sow(oware([1, 9, 2, 2, 1, 0], {}, 1), 4).pits).toEqual([0, 9, 2, 2, 0, 2])
  })

  const slam = [1, 0, 2, 5, 1, 2, 0, 5]

  it('sows a grand slam but takes nothing', () => {
    expect(sow(oware(slam), 2).pits).toEqual([1, 0, 0, 5, 2, 3, 0, 5])
    expect(eventsOf(oware(slam), 2)).toHaveLength(1)
  })

  it('takes it under capture', () => {
    expect(outcome(sow(oware(slam, { grandSlam: 'capture' }), 2))?.scores).toEqual([11, 5])
  })

  it('forbids it under illegal, even as the only move', () => {
    expect(legalPits(oware(slam, { grandSlam: 'illegal' }))).toEqual([0])
    expect(outcome(oware([0, 2, 0, 1, 2, 0], { grandSlam: 'illegal' }))).toEqual({
      winner: 1,
      scores: [2, 3],
      reason: 'no-move',
    })
  })
})

describe('the end of Oware', () => {
  it('comes when a store passes half, and both rows are banked', () => {
    const sweep = [
      { from: 0, to: 2, stones: 1 },
      { from: 4, to: 5, stones: 2 },
    ]
    expect(eventsOf(oware([1, 1, 5, 1, 2, 3]), 1).slice(2)).toEqual([
      { type: 'sweep', transfers: sweep },
      { type: 'gameOver', outcome: { winner: 0, scores: [8, 5], reason: 'majority' } },
    ])
  })

  it('does not come at exactly half', () => {
    expect(outcome(sow(oware([1, 1, 5, 1, 2, 4]), 1))).toBeNull()
  })

  it('comes when the opponent cannot be fed', () => {
    const end = sow(oware([0, 0, 1, 3, 0, 0, 0, 3]), 2)
    expect(end).toMatchObject({ pits: [0, 0, 0, 3, 0, 0, 0, 4], outcome: { winner: 1, reason: 'no-move' } })
  })

  it('comes when a position and turn occur a second time, the first one included', () => {
    const before = [1, 4, 0].reduce(sow, oware([0, 1, 2, 0, 1, 1]))
    expect(outcome(before)).toBeNull()
    expect(outcome(sow(before, 3))).toEqual({ winner: 0, scores: [3, 2], reason: 'repetition' })
  })

  it('remembers the positions since the last capture, and no others', () => {
    const start = oware([1, 0, 1, 0, 1, 4, 4, 0])
    const second = sow(start, 0)
    expect(sow(second, 6)).toMatchObject({ history: [formatPosition(start), formatPosition(second)] })
    expect([6, 2].reduce(sow, oware([4, 4, 1, 0, 1, 4, 1, 0], {}, 1))).toMatchObject({ outcome: null, history: [] })
  })

  it('comes after 1,000 moves without a capture', () => {
    const last = longQuietGame()
    expect(last).toMatchObject({ ply: 999, outcome: null, history: { length: 999 } })
    expect(sow(last, legalPits(last)[0]!)).toMatchObject({ outcome: { reason: 'move-limit' }, history: [] })
  })
})
