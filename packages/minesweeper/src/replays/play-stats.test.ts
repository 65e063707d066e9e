import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { createGame, flag, reveal } from '../index'
import { at } from '../testing/boards'
import { actionsOf, recordOf } from '../testing/replays'
import { playStats } from './index'

const layout = ['..*.', '....', '*..*']
const PLAYED = [
  'flag 0 2 100',
  'reveal 0 2 200',
  'reveal 0 0 1000',
  'reveal 0 0 1100',
  'flag 1 1 1200',
  'chord 1 1 1300',
  'flag 2 1 1400',
  'flag 2 1 1500',
  'reveal 0 3 3000',
]

describe('playStats', () => {
  it('counts every click, and as wasted those that changed no cell', () => {
    expect(playStats(recordOf({ layout }, ...PLAYED))).toEqual({
      timeMs: 2000,
      timed: true,
      bbbv: 6,
      solvedBbbv: 2,
      bbbvPerSecond: 1,
      left: 4,
      right: 4,
      chord: 1,
      clicks: 9,
      wasted: 4,
      efficiency: 2 / 9,
    })
  })

  it('counts a lost game and a won one', () => {
    expect(playStats(recordOf({ layout }, ...PLAYED, 'reveal 2 0 5000'))).toMatchObject({
      timeMs: 4000,
      solvedBbbv: 2,
      wasted: 4,
      efficiency: 0.2,
    })
    expect(playStats(recordOf({ layout: ['...*.'] }, 'reveal 0 0 0', 'reveal 0 4 500'))).toMatchObject({
      bbbv: 2,
      solvedBbbv: 2,
      bbbvPerSecond: 4,
    })
  })

  it('gives 0 for a ratio with nothing to divide by, and for a board that was never laid', () => {
    expect(playStats(recordOf({ layout }))).toMatchObject({
      timed: true,
      bbbv: 6,
      solvedBbbv: 0,
      bbbvPerSecond: 0,
      efficiency: 0,
    })
    expect(playStats(recordOf({ level: 'expert', seed: 1 }, 'flag 0 0'))).toMatchObject({
      bbbv: 0,
      solvedBbbv: 0,
      right: 1,
    })
  })

  it('counts a start as one left click', () => {
    expect(playStats(recordOf({ layout, start: at(0, 0), startedAt: 5 }))).toEqual(
      playStats(recordOf({ layout }, 'reveal 0 0 5')),
    )
  })

  it.each([
    ['a 0', 'flag 0 2'],
    ['a number beside it', 'flag 0 4'],
  ])('does not count an opening in which a flag kept %s shut', (_, click) => {
    expect(playStats(recordOf({ layout: ['.....*.'] }, click, 'reveal 0 0')).solvedBbbv).toBe(0)
  })

  it.each([
    [true, {}, ['reveal 0 0 5', 'reveal 0 2 5', 'reveal 0 4 9']],
    [true, {}, ['reveal 0 0 -5']],
    [false, {}, ['reveal 0 0 5', 'reveal 0 2', 'reveal 0 4 9']],
    [false, {}, ['reveal 0 0 5', 'reveal 0 0 9', 'reveal 0 4 7']],
    [false, { start: at(0, 0) }, ['reveal 0 2 5']],
    [false, { start: at(0, 0), startedAt: 6 }, ['reveal 0 2 5']],
    [true, { start: at(0, 0), startedAt: 5 }, ['reveal 0 2 5']],
  ])('says timed is %s for %j and %j', (timed, options, clicks) => {
    expect(playStats(recordOf({ layout: ['.*.*.'], ...options }, ...clicks)).timed).toBe(timed)
  })

  it('ranks no game whose record lacks its earlier clicks', () => {
    const ready = createGame({ layout: ['.*.*.', '.....'] })
    const begun = reveal(ready, { ...at(0, 0), at: 1 })
    const starts = [ready, begun, flag(ready, at(0, 1)), reveal(begun, { ...at(0, 2), at: 2 })]
    const timed = starts.map(
      (start) => playStats({ game: 'minesweeper', version: 1, start, actions: actionsOf('reveal 0 4 9') }).timed,
    )
    expect(timed).toEqual([true, true, false, false])
  })

  it.each([undefined, {}, recordOf({ layout }, 'reveal 9 9')])('refuses %j', (record) => {
    expect(refusal(() => playStats(record)).code).toBe('invalid-record')
  })
})
