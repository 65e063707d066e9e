import { refusal, viaJson } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { chord, createGame, flag, restore, reveal } from './index'
import { at, picture, play } from './testing/boards'

const unlaid = createGame({ rows: 2, cols: 3, mines: 1, seed: 1 })
const ready = createGame({ layout: ['*.*', '...'] })
const playing = play(
  { layout: ['*.*', '...'] },
  { type: 'reveal', ...at(1, 1), at: 10 },
  { type: 'flag', ...at(0, 0), at: 30 },
)
const lost = reveal(flag(playing, at(1, 0)), at(0, 2))
const won = createGame({ layout: ['..*'], start: at(0, 0) })
const blownAtOnce = reveal(ready, at(0, 0))
const blownTwice = chord([at(0, 1), at(1, 0)].reduce(flag, reveal(ready, at(1, 1))), at(1, 1))
const crowded = reveal(createGame({ rows: 3, cols: 4, mines: 7, seed: 1 }), at(1, 1))

describe('restore', () => {
  it('accepts each stage of a game', () => {
    const flagless = flag(reveal(flag(createGame({ layout: ['...*.'] }), at(0, 1)), at(0, 0)), at(0, 1))
    const empty = createGame({ layout: ['..'] })
    for (const state of [unlaid, ready, playing, lost, won, blownAtOnce, blownTwice, crowded, flagless, empty]) {
      expect(restore(viaJson(state))).toEqual(state)
    }
  })

  it('accepts an 8, marks, and a clock that has only just begun', () => {
    const ring = createGame({ layout: ['***.', '*.*.', '***.'], questionMarks: true })
    const state = [at(0, 0), at(0, 0), at(0, 3)].reduce(flag, reveal(ring, { ...at(1, 1), at: 5 }))
    expect(restore(viaJson(state))).toEqual(state)
  })

  it('reads a state of format version 1', () => {
    const stored = {
      game: 'minesweeper',
      version: 1,
      status: 'playing',
      mines: 2,
      firstClick: 'any',
      questionMarks: false,
      rng: null,
      layout: ['*.*', '...'],
      start: { row: 1, col: 1 },
      cells: picture('F##', '#2#'),
      flags: 1,
      safeLeft: 3,
      startedAt: 10,
      latestAt: 30,
    }
    expect(restore(stored)).toEqual(playing)
  })

  it('keeps the switches that are on, and no trace of those that are off', () => {
    const on = { ...playing, countClicks: true, chordFlags: true }
    expect(restore(on)).toEqual(on)
    expect(restore({ ...playing, countClicks: false, chordFlags: false })).toStrictEqual(playing)
  })

  it('turns -0 into 0', () => {
    expect(restore({ ...won, cells: [[-0, 1, 'flag']] })).toEqual(won)
  })

  it.each([
    ['no rows', ready, { cells: [] }, 'cells'],
    ['empty rows', ready, { cells: [[], []] }, 'cells[0]'],
    ['ragged rows', ready, { cells: picture('###', '##') }, 'cells[1]'],
    ['too many rows', unlaid, { cells: Array(1001).fill(['hidden']) }, 'cells'],
    ['too many columns', unlaid, { cells: picture('#'.repeat(1001)) }, 'cells[0]'],
    ['cells that are no list', ready, { cells: 'none' }, 'cells'],
    ['an unknown cell', ready, { cells: [['hidden', 'bomb']] }, 'cells[0][1]'],
    ['an unknown status', ready, { status: 'paused' }, 'status'],
    ['a word for a switch', ready, { questionMarks: 'no' }, 'questionMarks'],
    ['a number for countClicks', ready, { countClicks: 1 }, 'countClicks'],
    ['a number for chordFlags', ready, { chordFlags: 1 }, 'chordFlags'],
    ['a zero generator', unlaid, { rng: [0, 0, 0, 0] }, 'rng'],
    ['neither mines nor a generator', unlaid, { rng: null }, 'rng'],
    ['both mines and a generator', ready, { rng: unlaid.rng }, 'rng'],
    ['no mines to lay', unlaid, { mines: 0, safeLeft: 6, firstClick: 'any' }, 'mines'],
    [
      'no mines laid at random',
      won,
      { mines: 0, layout: ['...'], cells: picture('000'), flags: 0, firstClick: 'safe' },
      'mines',
    ],
    ['no safe cell', unlaid, { mines: 6, safeLeft: 0 }, 'mines'],
    ['play without mines', unlaid, { status: 'playing' }, 'layout'],
    ['a number without mines', unlaid, { cells: picture('0##', '###') }, 'cells[0][0]'],
    ['a layout of another height', ready, { layout: ['*.*'] }, 'layout'],
    ['a layout of another width', ready, { layout: ['*.', '.*'] }, 'layout'],
    ['another number of mines', ready, { layout: ['*..', '...'] }, 'mines'],
    ['a wrong number', playing, { cells: picture('F##', '#1#') }, 'cells[1][1]'],
    ['an open mine', playing, { cells: picture('F#1', '#2#') }, 'cells[0][2]'],
    ['a question mark that is switched off', playing, { cells: picture('F?#', '#2#') }, 'cells[0][1]'],
    ['a mine shown in play', playing, { cells: picture('F#*', '#2#') }, 'cells[0][2]'],
    ['a wrong flag shown in play', playing, { cells: picture('FX#', '#2#') }, 'cells[0][1]'],
    ['a wrong flag kept after a loss', lost, { cells: picture('F#!', 'F2#') }, 'cells[1][0]'],
    ['a right flag called wrong', lost, { cells: picture('X#!', 'X2#') }, 'cells[0][0]'],
    ['a mine on a safe cell', lost, { cells: picture('F*!', 'X2#') }, 'cells[0][1]'],
    ['a mine hidden after a loss', lost, { cells: picture('##!', 'X2#') }, 'cells[0][0]'],
    ['a mine unflagged after a win', won, { cells: picture('01#') }, 'cells[0][2]'],
    ['a miscount of flags', playing, { flags: 2 }, 'flags'],
    ['a fraction of a flag', playing, { flags: 0.5 }, 'flags'],
    ['a miscount of safe cells', playing, { safeLeft: 2 }, 'safeLeft'],
    ['a word for a count', playing, { safeLeft: '3' }, 'safeLeft'],
    ['a loss without a blast', lost, { cells: picture('F#*', 'X2#') }, 'status'],
    ['play after the last safe cell', won, { status: 'playing' }, 'status'],
    ['play before any reveal', ready, { status: 'playing' }, 'status'],
    ['two blasts without a chord', blownAtOnce, { cells: picture('!#!', '###') }, 'cells'],
    ['a chord without its flags', blownTwice, { cells: picture('!2!', 'X21'), flags: 1, safeLeft: 1 }, 'cells'],
    ['a chord that left a cell hidden', blownTwice, { cells: picture('!X!', 'X2#'), safeLeft: 3 }, 'cells'],
    [
      'a blast beyond the chord',
      blownTwice,
      { layout: ['*.*.*', '.....'], mines: 3, cells: picture('!X!#!', 'X21##'), safeLeft: 5 },
      'cells',
    ],
    ['open cells without a start', playing, { start: null }, 'start'],
    ['a start without open cells', ready, { start: at(1, 1) }, 'start'],
    ['a start that is hidden', playing, { start: at(1, 0) }, 'start'],
    ['a broken promise of an opening', reveal(ready, at(1, 0)), { firstClick: 'opening' }, 'start'],
    ['a broken promise of safety', blownAtOnce, { firstClick: 'safe' }, 'firstClick'],
    ['a clock that runs before the first reveal', ready, { startedAt: 0, latestAt: 0 }, 'startedAt'],
    ['a clock that runs backwards', playing, { latestAt: 9 }, 'latestAt'],
    ['a start time without a latest', playing, { startedAt: -5, latestAt: null }, 'latestAt'],
    ['a fraction of a millisecond', playing, { startedAt: 9.5 }, 'startedAt'],
    ['a time out of range', playing, { latestAt: 1e16 }, 'latestAt'],
  ])('refuses %s', (_, state, change, path) => {
    expect(refusal(() => restore({ ...state, ...change }))).toMatchObject({ code: 'invalid-state', path })
  })
})
