import { refusal, viaJson } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { createGame, legalPits, type OwareState, resign, restore, sow } from './index'
import { kalah, oware } from './testing/games'
import { longQuietGame } from './testing/long-game'

const playing = sow(createGame(), 5)
const won = sow(kalah([0, 1, 4, 2, 1, 3]), 1)
const quiet = [0, 7, 1].reduce(sow, createGame({ variant: 'oware' })) as OwareState
const [first, second, third] = quiet.history
const repeated = [1, 4, 0, 3].reduce(sow, oware([0, 1, 2, 0, 1, 1]))
const drawn = oware([0, 2, 0, 2])
const because = (state: typeof won, reason: string) => ({ ...state, outcome: { ...state.outcome, reason } })

describe('restore', () => {
  it('opens every kind of state', () => {
    const majority = oware([1, 5, 1, 0])
    for (const state of [playing, won, quiet, repeated, drawn, majority, resign(playing, 0), resign(quiet, 1)]) {
      expect(restore(viaJson(state))).toStrictEqual(state)
    }
    expect(restore({ ...repeated, ply: 2 }).ply).toBe(2)
  })

  it('opens the longest history, and the game that it ends', () => {
    const last = longQuietGame()
    for (const state of [last, sow(last, legalPits(last)[0]!)]) expect(restore(viaJson(state))).toEqual(state)
  })

  it.each([
    ['a missing variant', { ...playing, variant: undefined }, 'variant'],
    ['missing names', { ...playing, players: undefined }, 'players'],
    ['a missing switch', { ...playing, rules: { emptyCapture: false } }, 'rules'],
    ['a negative pit', { ...playing, pits: [1, 0, -1, 0] }, 'pits[2]'],
    ['too many stones', { ...playing, pits: [4800, 0, 1, 0] }, 'pits'],
    ['a third player', { ...playing, turn: 2 }, 'turn'],
    ['a negative ply', { ...playing, ply: -1 }, 'ply'],
    ['a ply that no game reaches', { ...playing, ply: 2 ** 53 }, 'ply'],
    ['a history in Kalah', { ...playing, history: [] }, 'history'],
    ['a missing outcome', { ...playing, outcome: undefined }, 'outcome'],
    ['an outcome too early', { ...playing, outcome: won.outcome }, 'outcome'],
    ['no outcome at the end', { ...won, outcome: null }, 'outcome'],
    ['the wrong winner', { ...won, outcome: { ...won.outcome, winner: 0 } }, 'outcome'],
    ['the wrong scores', { ...won, outcome: { ...won.outcome, scores: [0, 11] } }, 'outcome'],
    ["Oware's reason in Kalah", because(won, 'majority'), 'outcome'],
    ['an unswept end of Kalah', { ...won, pits: [0, 0, 5, 2, 1, 3] }, 'pits'],
    ['a resignation after the end', because(won, 'resignation'), undefined],
    ['a resignation that nobody won', because(drawn, 'resignation'), 'outcome.winner'],
    ['an unswept end of Oware', { ...repeated, pits: [1, 0, 3, 0, 0, 2] }, 'pits'],
    ["Kalah's reason in Oware", because(repeated, 'empty-row'), 'outcome.reason'],
    ['a majority in a draw', because(drawn, 'majority'), 'outcome.reason'],
    ['a repetition after one move', { ...repeated, ply: 1 }, 'outcome.reason'],
    ['the move limit too soon', { ...because(repeated, 'move-limit'), ply: 999 }, 'outcome.reason'],
    ['a history after the end', { ...repeated, history: [first] }, 'history'],
    ['no history in Oware', { ...quiet, history: undefined }, 'history'],
    ['more history than moves', { ...quiet, ply: 2 }, 'history'],
    ['a history that is not positions', { ...quiet, history: [1, 2, 3] }, 'history'],
    ['a history with a gap', { ...quiet, history: [first, third] }, 'history'],
    ['a history out of order', { ...quiet, history: [second, first, third] }, 'history'],
    ['a history in another spelling', { ...quiet, history: [first, second, third!.toLowerCase()] }, 'history'],
    ['a history that leads elsewhere', { ...quiet, turn: 0 }, 'turn'],
  ])('refuses %s', (_, data, path) => {
    const error = refusal(() => restore(data))
    expect([error.code, error.path]).toEqual(['invalid-state', path])
  })
})

describe('restore, under the switches', () => {
  const kept = oware([1, 5, 1, 0], { majority: 'keep' })

  it('opens a majority whose rows were kept', () => {
    expect(restore(viaJson(kept))).toStrictEqual({ ...kept, pits: [1, 5, 1, 0] })
  })

  it.each([
    ['a switch that is written as off', { ...playing, rules: { ...playing.rules, relay: false } }, 'rules'],
    ['a player who should have passed', { ...kalah([0, 0, 1, 0], { pass: true }), turn: 0 }, 'turn'],
    ['kept rows with no majority', { ...kept, pits: [9, 5, 1, 0] }, 'outcome'],
    ['kept rows after a repetition', { ...because(kept, 'repetition'), ply: 9 }, 'pits'],
    [
      'a majority where play goes on',
      because(oware([0, 5, 1, 0], { majority: 'play-on' }), 'majority'),
      'outcome.reason',
    ],
  ])('refuses %s', (_, data, path) => {
    expect(refusal(() => restore(data))).toMatchObject({ code: 'invalid-state', path })
  })
})
