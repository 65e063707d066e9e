import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { createGame, engine } from '../index'

const position = { pits: [1, 2, 3, 4, 5, 6], turn: 1 } as const

describe('createGame', () => {
  it('is Kalah with six pits of six stones by default', () => {
    expect(createGame()).toStrictEqual({
      game: 'mancala',
      version: 1,
      variant: 'kalah',
      rules: { emptyCapture: false, end: 'either-side', leftovers: 'owner' },
      players: ['South', 'North'],
      pits: [6, 6, 6, 6, 6, 6, 0, 6, 6, 6, 6, 6, 6, 0],
      turn: 0,
      ply: 0,
      outcome: null,
    })
  })

  it('gives Oware four stones a pit', () => {
    expect(createGame({ variant: 'oware', players: ['Ama', 'Kofi'] })).toStrictEqual({
      game: 'mancala',
      version: 1,
      variant: 'oware',
      rules: { grandSlam: 'no-capture' },
      players: ['Ama', 'Kofi'],
      pits: [4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0],
      turn: 0,
      ply: 0,
      outcome: null,
      history: [],
    })
  })

  it('makes every size up to the limits', () => {
    expect(createGame({ pitsPerSide: 1, stonesPerPit: 1 }).pits).toEqual([1, 0, 1, 0])
    expect(createGame({ pitsPerSide: 24, stonesPerPit: 100 }).pits).toHaveLength(50)
    expect(createGame({ position: { pits: Array(50).fill(96), turn: 0 } }).pits).toHaveLength(50)
  })

  it('starts from a copy of a position, and sweeps a finished one', () => {
    expect(createGame({ position, pitsPerSide: 2 })).toMatchObject({ ...position, ply: 0 })
    expect(createGame({ position }).pits).not.toBe(position.pits)
    expect(createGame({ position: { pits: [0, 1, 2, 0], turn: 1 } })).toMatchObject({
      pits: [0, 1, 0, 2],
      outcome: { winner: 1 },
    })
  })

  it('counts an undefined option as left out', () => {
    const rules = { end: undefined, grandSlam: undefined }
    expect(createGame({ variant: undefined, position: undefined, players: undefined, rules })).toEqual(createGame())
  })

  it.each([
    [null, undefined],
    [{ colour: 'red' }, 'colour'],
    [{ variant: 'constructor' }, 'variant'],
    [{ pitsPerSide: 0 }, 'pitsPerSide'],
    [{ stonesPerPit: 0 }, 'stonesPerPit'],
    [{ stonesPerPit: null }, 'stonesPerPit'],
    [{ players: 'Ann' }, 'players'],
    [{ players: ['Ann'] }, 'players'],
    [{ players: ['Ann', 'Bo', 'Cy'] }, 'players'],
    [{ players: ['Ann', ' '] }, 'players[1]'],
    [{ rules: null }, 'rules'],
    [{ rules: { pie: true } }, 'rules.pie'],
    [{ rules: { emptyCapture: 1 } }, 'rules.emptyCapture'],
    [{ rules: { end: 'never' } }, 'rules.end'],
    [{ rules: { leftovers: 'lost' } }, 'rules.leftovers'],
    [{ rules: { grandSlam: 'capture' } }, 'rules.grandSlam'],
    [{ variant: 'oware', rules: { grandSlam: true } }, 'rules.grandSlam'],
    [{ variant: 'oware', rules: { emptyCapture: false } }, 'rules.emptyCapture'],
    [{ variant: 'oware', rules: { end: 'no-move' } }, 'rules.end'],
    [{ variant: 'oware', rules: { leftovers: 'owner' } }, 'rules.leftovers'],
    [{ position: '1-1-0-0-S' }, 'position'],
    [{ position: { ...position, ply: 1 } }, 'position.ply'],
    [{ position: { pits: position.pits } }, 'position.turn'],
    [{ position: { ...position, turn: 2 } }, 'position.turn'],
    [{ position: { pits: [0, 0], turn: 0 } }, 'position.pits'],
    [{ position: { pits: [1, 1, 0, 1, 0], turn: 0 } }, 'position.pits'],
    [{ position: { pits: [1, 0, -1, 0], turn: 0 } }, 'position.pits[2]'],
    [{ position, stonesPerPit: 4 }, 'stonesPerPit'],
    [{ position, pitsPerSide: 3 }, 'pitsPerSide'],
  ])('refuses %j', (options, path) => {
    const error = refusal(() => createGame(options as never))
    expect([error.code, error.path]).toEqual(['invalid-options', path])
  })

  it.each([
    ['25 pits a side', { pitsPerSide: 25 }, 'pitsPerSide'],
    ['4,812 stones', { stonesPerPit: 401 }, 'stonesPerPit'],
    ['a position of 25 pits a side', { position: { pits: Array(52).fill(1), turn: 0 } }, 'position.pits'],
    ['a position of 4,801 stones', { position: { pits: [1, 4799, 1, 0], turn: 0 } }, 'position.pits'],
    ['a long name', { players: ['Ann', 'o'.repeat(257)] }, 'players[1]'],
  ])('finds %s too large', (_, options, path) => {
    expect(refusal(() => createGame(options as never))).toMatchObject({ code: 'too-large', path })
  })
})

describe('readOptions', () => {
  it('spells the same beginning in one way', () => {
    const usual = { variant: 'oware', players: ['South', 'North'], rules: { grandSlam: 'no-capture' }, pitsPerSide: 2 }
    const opening = { pits: [4, 4, 0, 4, 4, 0], turn: 0 }
    for (const options of [{ pitsPerSide: 2 }, { position: opening }, usual]) {
      expect(engine.readOptions({ variant: 'oware', ...options })).toStrictEqual({ ...usual, stonesPerPit: 4 })
    }
    for (const position of [
      { ...opening, turn: 1 },
      { pits: [0, 0, 0, 0, 0, 0], turn: 0 },
    ]) {
      expect(engine.readOptions({ variant: 'oware', position })).toStrictEqual({ ...usual, position })
    }
  })
})
