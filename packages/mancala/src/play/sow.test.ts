import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { createGame, legalActions, legalPits, outcome, playerOf, resign, restore, sow, step } from '../index'
import { eventsOf } from '../testing/games'

const start = createGame()
const refused = (action: unknown, state = start) => {
  const result = step(state, action as never)
  return result.ok ? 'accepted' : `${result.error.code} ${result.error.path}`
}

describe('a move', () => {
  it("is from a filled pit of the mover's row", () => {
    const again = sow(start, 0)
    expect(legalActions(again)).toEqual([1, 2, 3, 4, 5].map((pit) => ({ type: 'sow', pit })))
    for (const pit of [-1, 0, 6, 7, 13, 14]) expect(refused({ type: 'sow', pit }, again)).toBe('illegal-move pit')
    expect(refusal(() => sow(again, 0)).message).toBe('Pit A is empty.')
    expect(refused({ type: 'sow', pit: 6 }, sow(start, 5))).toBe('illegal-move pit')
  })

  it('is refused if it is stale or out of turn, before its pit is looked at', () => {
    const next = sow(start, 5)
    expect(refused({ type: 'sow', pit: 7, player: 1, ply: 1 }, next)).toBe('accepted')
    expect(refused({ type: 'sow', pit: 7, player: undefined, ply: undefined }, next)).toBe('accepted')
    expect(refused({ type: 'sow', pit: 5, player: 0, ply: 0 }, next)).toBe('illegal-move ply')
    expect(refused({ type: 'sow', pit: 5, player: 0 }, next)).toBe('illegal-move player')
  })

  it('is judged for its form, then for the end of the game, then by the rules', () => {
    const over = resign(start, 0)
    expect(refused({ type: 'sow', pit: 1.5 }, over)).toBe('invalid-action pit')
    expect(refused({ type: 'sow', pit: 1, ply: '0' }, over)).toBe('invalid-action ply')
    expect(refused({ type: 'sow', pit: 1, player: null }, over)).toBe('invalid-action player')
    expect(refused({ type: 'resign' }, over)).toBe('invalid-action player')
    expect(refused({ type: 'resign', player: 0, pit: 0 }, over)).toBe('invalid-action pit')
    expect(refused({ type: 'sow', pit: 99, ply: 7 }, over)).toBe('game-over undefined')
    expect(refusal(() => sow(over, '1' as never))).toMatchObject({ code: 'invalid-action', path: 'pit' })
    expect(refusal(() => sow(over, 99)).code).toBe('game-over')
  })
})

describe('a verb', () => {
  it('takes its own action, and no other', () => {
    expect(sow(start, { type: 'sow', pit: 2, player: 0, ply: 0 })).toEqual(sow(start, 2))
    expect(resign(start, { type: 'resign', player: 1 })).toEqual(resign(start, 1))
    expect(refusal(() => sow(start, { type: 'resign', player: 0 }))).toMatchObject({
      code: 'invalid-action',
      path: 'type',
    })
    expect(refusal(() => sow(start, null))).toMatchObject({ code: 'invalid-action', path: 'pit' })
    expect(refusal(() => resign(start, null))).toMatchObject({ code: 'invalid-action', path: 'player' })
  })

  it('says why a move is stale or out of turn', () => {
    const why = (action) => refusal(() => sow(start, { type: 'sow', pit: 1, ...action })).message
    expect(why({ ply: 3 })).toBe('This was sent as move 4, but the game is at move 1.')
    expect(why({ player: 1 })).toBe("It is South's turn.")
  })

  it('never leads to a ply that restore would refuse', () => {
    const last = sow(restore({ ...start, ply: 1e9 - 1 }), 1)
    expect(refusal(() => sow(restore(last), 7))).toMatchObject({ code: 'too-large', path: 'ply' })
  })
})

describe('playerOf', () => {
  it.each([
    [{ type: 'sow', pit: 0 }, 1],
    [{ type: 'sow', pit: 7, player: 0 }, 0],
    [{ type: 'resign', player: 0 }, 0],
    [{ type: 'sow', pit: 7, player: 2 }, null],
    [{ type: 'resign', player: -1 }, null],
    [{ type: 'sow' }, null],
  ])('gives %j to %j', (action, player) => {
    expect(playerOf(sow(start, 5), action)).toBe(player)
  })
})

describe('resigning', () => {
  it('gives the game to the other player whatever the score, and leaves the board', () => {
    const ahead = sow(start, 5)
    const result = { winner: 1, scores: [1, 0], reason: 'resignation' }
    expect(resign(ahead, 0)).toEqual({ ...ahead, outcome: result })
    expect(eventsOf(ahead, { type: 'resign', player: 0 })).toEqual([{ type: 'gameOver', outcome: result }])
    expect(outcome(resign(ahead, 1))?.winner).toBe(0)
    expect(legalPits(resign(ahead, 1))).toEqual([])
  })

  it('is for the two players, once', () => {
    expect(refusal(() => resign(start, 2 as never))).toMatchObject({ code: 'illegal-move', path: 'player' })
    expect(refusal(() => resign(start, 'South' as never))).toMatchObject({ code: 'invalid-action', path: 'player' })
    expect(refusal(() => resign(resign(start, 0), 1)).code).toBe('game-over')
  })
})
