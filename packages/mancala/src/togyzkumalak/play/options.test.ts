import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { createGame as createKalah } from '../../index'
import {
  createGame,
  engine,
  isOver,
  legalActions,
  outcome,
  playerOf,
  resign,
  restore,
  sow,
  toText,
  view,
} from '../index'
import { board } from '../testing/games'

const { pits } = board({ 0: 1, 10: 1 })
const withTuzdyks = (...tuzdyks) => ({ position: { pits, turn: 0, tuzdyks } })

describe('createGame', () => {
  it('gives nine pits of nine', () => {
    const half = [9, 9, 9, 9, 9, 9, 9, 9, 9, 0]
    expect(createGame()).toStrictEqual({
      game: 'togyzkumalak',
      version: 1,
      variant: 'togyzkumalak',
      players: ['White', 'Black'],
      pits: [...half, ...half],
      tuzdyks: [null, null],
      turn: 0,
      ply: 0,
      quiet: 0,
      outcome: null,
    })
  })

  it('spells the same beginning in one way', () => {
    expect(engine.readOptions({ position: { pits: createGame().pits, turn: 0 } })).toStrictEqual(engine.readOptions())
  })

  it.each([
    [{ variant: 'kalah' }, 'variant'],
    [{ rules: {} }, 'rules'],
    [{ players: ['Ann'] }, 'players'],
    [{ variant: 'bestemshe', position: { pits, turn: 0 } }, 'position.pits'],
    [withTuzdyks(11), 'position.tuzdyks'],
    [withTuzdyks('11', null), 'position.tuzdyks[0]'],
    [withTuzdyks(1, null), 'position.tuzdyks[0]'],
    [withTuzdyks(10, null), 'position.tuzdyks[0]'],
    [withTuzdyks(18, null), 'position.tuzdyks[0]'],
    [withTuzdyks(null, 9), 'position.tuzdyks[1]'],
    [withTuzdyks(12, 2), 'position.tuzdyks[1]'],
    [
      { variant: 'bestemshe', position: { pits: Array(12).fill(0), turn: 0, tuzdyks: [7, null] } },
      'position.tuzdyks[0]',
    ],
  ])('refuses %j', (options, path) => {
    expect(refusal(() => createGame(options))).toMatchObject({ code: 'invalid-options', path })
  })
})

describe('restore', () => {
  const playing = sow(createGame(), 0)
  const ended = board({ 10: 3 })
  const because = (state, reason) => ({ ...state, outcome: { ...ended.outcome, reason } })

  it.each([
    ['missing tuzdyks', { ...playing, tuzdyks: undefined }, 'tuzdyks'],
    ['a tuzdyk that holds stones', { ...playing, tuzdyks: [11, null] }, 'tuzdyks[0]'],
    ['more quiet moves than moves', { ...playing, quiet: 2 }, 'quiet'],
    ['no outcome at the end', { ...ended, outcome: null }, 'outcome'],
    ['an outcome too early', because(playing, 'majority'), 'outcome'],
    ['the move limit too soon', because(ended, 'move-limit'), 'outcome'],
    ['an unswept move limit', because({ ...playing, ply: 1000, quiet: 1000 }, 'move-limit'), 'outcome'],
    ["Kalah's state", createKalah(), 'game'],
  ])('refuses %s', (_, data, path) => {
    expect(refusal(() => restore(data))).toMatchObject({ code: 'invalid-state', path })
  })
})

describe('reading a game', () => {
  const game = board({ 0: 1, 9: 4, 10: 12 }, [12, null])

  it('gives a view with the tuzdyks', () => {
    expect(view(game)).toStrictEqual({
      status: 'playing',
      variant: 'togyzkumalak',
      players: ['White', 'Black'],
      pits: game.pits,
      tuzdyks: [12, null],
      sides: [
        { row: [0, 1, 2, 3, 4, 5, 6, 7, 8], store: 9 },
        { row: [10, 11, 12, 13, 14, 15, 16, 17, 18], store: 19 },
      ],
      scores: [4, 0],
      turn: 0,
      ply: 0,
      legalPits: [0],
      outcome: null,
    })
    expect(view(resign(game, 0))).toMatchObject({ status: 'over', turn: null, outcome: { winner: 1 } })
  })

  it('draws a tuzdyk as X', () => {
    expect(toText(game).split('\n').slice(0, 2)).toEqual([
      '      9  8  7  6  5  4  3  2  1   Black',
      '      0  0  0  0  0  0  X  0 12',
    ])
  })

  it('says whose an action is', () => {
    expect(
      [{ type: 'sow', pit: 0 }, { type: 'resign', player: 1 }, {}].map((action) => playerOf(game, action)),
    ).toEqual([0, 1, null])
  })

  it("refuses another game's state", () => {
    for (const use of [isOver, legalActions, outcome, resign, sow, toText, view])
      expect(refusal(() => use(createKalah(), 0)).code).toBe('invalid-state')
  })
})
