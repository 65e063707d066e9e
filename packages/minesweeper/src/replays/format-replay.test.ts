import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { engine, replay } from '../index'
import { at } from '../testing/boards'
import { actionsIn, actionsOf, recordOf } from '../testing/replays'
import { formatReplay, parseReplay, playStats } from './index'

const layout = ['.*.*.']

describe('formatReplay', () => {
  it('writes each click in the middle of its cell, from the first reveal on', () => {
    const record = recordOf(
      { layout: ['..*', '...'], questionMarks: true },
      'flag 0 2 100',
      'reveal 1 1 5000',
      'chord 1 1 17005.9',
    )
    expect(formatReplay(record, { player: 'Zoë' }).split('\n')).toEqual([
      ...['RawVF_Version: Rev6', 'Program: Parlor', 'Player: Zoë', 'Width: 3', 'Height: 2', 'Mines: 1', 'Marks: On'],
      ...['Board:', '00*', '000', 'Events:'],
      ...['0.000 rc 3 1 (40 8)', '0.000 rr 3 1 (40 8)', '0.000 lc 2 2 (24 24)', '0.000 lr 2 2 (24 24)'],
      ...['12.005 mc 2 2 (24 24)', '12.005 mr 2 2 (24 24)', ''],
    ])
  })

  it('leaves out a name that is missing or null', () => {
    for (const options of [undefined, { player: null }])
      expect(formatReplay(recordOf({ layout }), options)).toMatch(/Parlor\nWidth.*Marks: Off/s)
  })

  it('never lets time fall, and reads an untimed click back without the time that it was written with', () => {
    const record = recordOf(
      { layout, start: at(0, 0), startedAt: 1000 },
      'flag 0 1 1500',
      'flag 0 3',
      'reveal 0 2 1200',
    )
    expect(actionsIn(formatReplay(record))).toEqual(actionsOf('reveal 0 0 0', 'flag 0 1 500', 'flag 0 3', 'reveal 0 2'))
    expect(formatReplay(record)).toMatch(/^Untimed: 3-4$.*0\.500 rr 4 1.*0\.500 lr 3 1/ms)
  })

  it.each([
    ['no times', {}, ['reveal 0 0', 'reveal 0 2', 'reveal 0 4'], 0],
    ['no times, unfinished', {}, ['reveal 0 0'], 0],
    ['a start with no time', { start: at(0, 0) }, ['reveal 0 2 100', 'reveal 0 4 400'], 300],
    ['a click with no time', {}, ['reveal 0 0 0', 'flag 0 1', 'flag 0 3 50', 'reveal 0 2', 'reveal 0 4 400'], 400],
    ['time that runs backwards', {}, ['reveal 0 0 900', 'reveal 0 2 800', 'reveal 0 4 700'], 0],
  ])('does not make a timed game of one with %s', (_, options, clicks, timeMs) => {
    const back = parseReplay(formatReplay(recordOf({ layout, ...options }, ...clicks)))
    expect(playStats(back.record)).toMatchObject({ timed: false, timeMs })
    expect(back.timeMs).toBe(timeMs)
  })

  it('writes a chord that flags as its flags, of which a question mark takes two', () => {
    const record = recordOf(
      { layout, start: at(0, 2), chordFlags: true, questionMarks: true },
      'flag 0 1',
      'flag 0 1',
      'chord 0 2',
      'chord 0 2',
    )
    expect(actionsIn(formatReplay(record)).slice(3)).toEqual(actionsOf('flag 0 1', 'flag 0 1', 'flag 0 3', 'chord 0 2'))
  })

  it.each([
    ['a flood that a flag stopped', ['flag 0 1', 'reveal 0 0', 'flag 0 1'], ['flag 0 1', 'reveal 0 0', 'flag 0 1']],
    ['a later start', ['reveal 0 7', 'reveal 0 3'], ['reveal 0 7', 'reveal 0 3']],
    ['a loss with a wrong flag', ['flag 0 0', 'reveal 0 6'], ['flag 0 0', 'reveal 0 6']],
    ['a win', ['flag 0 4', 'reveal 0 0', 'reveal 0 5', 'reveal 0 7'], ['reveal 0 0', 'reveal 0 5', 'reveal 0 7']],
  ])('begins a game that went on from %s with clicks that lead there', (_, played, written) => {
    const start = replay(engine, recordOf({ layout: ['....*.*.'], questionMarks: true }, ...played))
    const { record } = parseReplay(formatReplay({ game: 'minesweeper', version: 1, start, actions: [] }))
    expect(record.actions).toEqual(actionsOf(...written))
    expect(replay(engine, record).cells).toEqual(start.cells)
  })

  it.each([
    [recordOf({ layout }), { player: 'Ann\nWidth: 9' }, 'invalid-options'],
    [recordOf({ layout }), { name: 'Ann' }, 'invalid-options'],
    [recordOf({ level: 'expert', seed: 1 }), {}, 'invalid-state'],
    [recordOf({ layout }, 'reveal 9 9'), {}, 'invalid-record'],
  ])('refuses %j with %j', (record, options, code) => {
    expect(refusal(() => formatReplay(record, options)).code).toBe(code)
  })
})
