import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { createGame, legalPits, outcome, resign, restore, sow, step } from '../index'
import { board } from '../testing/games'

const eventsOf = (state, pit) => step(state, { type: 'sow', pit }).events
const taking = (player, from, stones) => ({
  type: 'capture',
  player,
  stones,
  transfers: [{ from, to: 10 * player + 9, stones }],
})

describe('sowing', () => {
  it('begins in the pit itself, and skips both kazans', () => {
    expect(eventsOf(board({ 8: 12, 10: 9 }), 8)).toEqual([
      { type: 'sow', player: 0, pit: 8, path: [8, 10, 11, 12, 13, 14, 15, 16, 17, 18, 0, 1] },
    ])
  })

  it('moves a single stone on', () => {
    expect(sow(board({ 0: 1, 10: 1 }), 0)).toMatchObject({ pits: { 0: 0, 1: 1 }, turn: 1, ply: 1, quiet: 1 })
  })

  it("takes an opponent's pit that the last stone makes even, but not the mover's", () => {
    expect(eventsOf(createGame(), 6)[1]).toEqual(taking(0, 15, 10))
    expect(eventsOf(createGame(), 0)).toHaveLength(1)
  })

  it("is from a filled pit of the mover's, on their turn", () => {
    const game = board({ 0: 1, 10: 1 }, [null, 3])
    const why = (move) => refusal(() => sow(game, move)).message
    expect([1, 3, 10].map(why)).toEqual([
      'Pit 2 is empty.',
      "Pit 4 is Black's tuzdyk.",
      "Pit 1 is Black's, and it is White's turn.",
    ])
    expect(why({ type: 'sow', pit: 0, player: 1 })).toContain("White's turn")
    expect([refusal(() => sow(game, null)).path, refusal(() => resign(game, null)).path]).toEqual(['pit', 'player'])
    expect(refusal(() => sow(restore({ ...game, ply: 1e9 }), 0)).code).toBe('too-large')
  })
})

describe('a tuzdyk', () => {
  const three = { 8: 3, 11: 2, 17: 20 }

  it('is made by a last stone that makes three', () => {
    expect(eventsOf(board(three), 8)[1]).toEqual({ ...taking(0, 11, 3), tuzdyk: true })
    expect(sow(board(three, [null, 4]), 8)).toMatchObject({ tuzdyks: [11, 4], quiet: 0 })
    expect(sow(board({ 18: 1, 0: 2, 5: 20 }, [14, null], 1), 18).tuzdyks).toEqual([14, 0])
  })

  it.each([
    ['by a player who has one', board(three, [15, null]), 8],
    ["in the twin of the opponent's", board(three, [null, 1]), 8],
    ['in the ninth pit', board({ 8: 10, 18: 2 }), 8],
    ["in the mover's own row", board({ 0: 1, 1: 2, 10: 5 }), 0],
    [
      'in Bestemshe',
      createGame({ variant: 'bestemshe', position: { pits: [0, 0, 0, 0, 1, 0, 2, 0, 0, 0, 9, 0], turn: 0 } }),
      4,
    ],
  ])('is not made %s', (_, game, pit) => {
    expect([eventsOf(game, pit).length, sow(game, pit).tuzdyks]).toEqual([1, game.tuzdyks])
  })

  it('gives its owner the stones that fall in it, whoever sows them', () => {
    expect(eventsOf(board({ 6: 5, 17: 20 }, [11, 7]), 6).slice(1)).toEqual([taking(0, 11, 1), taking(1, 7, 1)])
  })
})

describe('the end', () => {
  it('comes when a kazan passes half, and the rows stay', () => {
    const end = sow(board({ 0: 1, 8: 1, 9: 80, 10: 1, 11: 2, 19: 77 }), 8)
    expect([end.outcome, end.pits[0], legalPits(end)]).toEqual([
      { winner: 0, scores: [82, 77], reason: 'majority' },
      1,
      [],
    ])
    expect(outcome(sow(board({ 0: 1, 8: 1, 9: 79, 10: 1, 11: 2, 19: 78 }), 8))).toBeNull()
  })

  it('comes when the mover has no stones, majority or not, and the other banks their row', () => {
    const game = board({ 0: 3, 8: 1, 9: 80, 10: 1, 19: 77 })
    expect(eventsOf(game, 8).slice(2)).toEqual([
      { type: 'sweep', transfers: [{ from: 0, to: 9, stones: 3 }] },
      { type: 'gameOver', outcome: { winner: 0, scores: [85, 77], reason: 'no-move' } },
    ])
  })

  it('is a draw with half each', () => {
    expect(sow(board({ 8: 1, 9: 79, 10: 1, 19: 81 }), 8).outcome).toMatchObject({ winner: null, scores: [81, 81] })
  })

  it('comes after 1,000 moves that bank nothing, and each banks their row', () => {
    const late = restore({ ...board({ 0: 2, 10: 1 }), ply: 998, quiet: 998 })
    expect(sow(late, 0).outcome).toBeNull()
    const end = sow(sow(late, 0), 10)
    expect(end.outcome).toEqual({ winner: 0, scores: [2, 1], reason: 'move-limit' })
    expect(restore(end)).toEqual(end)
  })
})
