import { check, playout, refusal, viaJson } from '@parlor/testing'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createGame, engine, parseGame, sow } from '../index'
import { kalahRules, positions } from '../testing/games'
import { memoMinimax } from '../testing/model'
import * as togyzkumalak from '../togyzkumalak/index'
import { review } from './index'

describe('review', () => {
  it('counts the stones that each sowing gives away, under every switch of Kalah', () => {
    check(
      fc.property(positions(kalahRules, 3, fc.nat(3)), fc.nat(), (options, seed) => {
        const played = playout(engine, createGame(options), seed)
        const { moves } = review(
          { game: 'mancala', version: 1, options, actions: played.map(({ action }) => action) },
          { depth: 256 },
        )
        const known = new Map()
        expect(moves).toMatchObject(
          played.map(({ before, action }, index) => {
            const after = sow(before, action)
            const value = (after.turn === before.turn ? 1 : -1) * memoMinimax(after, known) + 0
            const best = memoMinimax(before, known) + 0
            return {
              index,
              player: before.turn,
              action,
              value,
              loss: best - value,
              best: { value: best, exact: true, ...(best === value && { action }) },
            }
          }),
        )
      }),
      60,
    )
  })

  it('has no entry for a resignation, and is plain JSON', () => {
    const found = review(togyzkumalak.parseGame('76 98 89 1-0').record, { depth: 3 })
    expect(found.moves.map(({ index, player, action }) => [index, player, action.pit])).toEqual([
      [0, 0, 6],
      [1, 1, 18],
      [2, 0, 7],
    ])
    expect(viaJson(found)).toStrictEqual(found)
  })

  it('gives each move the whole of its limits', () => {
    expect(review(parseGame('C c F').record, { nodes: 500 }).moves.map(({ best }) => best.nodes)).toEqual([
      500, 500, 500,
    ])
  })

  it('refuses more than 50,000 actions before it plays any', () => {
    const record = { ...parseGame('C').record, actions: Array(50_001).fill(null) }
    expect(refusal(() => review(record))).toMatchObject({ code: 'too-large', params: { limit: 50_000 } })
  })

  it('shows a win that was passed up, with no loss below 0', () => {
    const [move] = review(parseGame('[FEN "1-0-0-0-0-1-1-3-4-4-4-4-23-3-S"] A').record, { depth: 1 }).moves
    expect(move).toMatchObject({ best: { action: { pit: 5 }, value: 4 }, loss: 0 })
    expect(move.value).toBeGreaterThan(4)
  })

  it('refuses what is not a true record, and bad limits', () => {
    const { record } = parseGame('C')
    for (const wrong of [undefined, createGame(), { ...record, actions: [{ type: 'sow', pit: 9 }] }]) {
      expect(refusal(() => review(wrong)).code).toBe('invalid-record')
    }
    expect(refusal(() => review(record, { depth: 0 }))).toMatchObject({ code: 'invalid-options', path: 'depth' })
  })
})
