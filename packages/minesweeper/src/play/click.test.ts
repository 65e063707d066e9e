import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { createGame, flag, type MinesweeperAction, outcome, reveal, step, view } from '../index'
import { at, play } from '../testing/boards'

describe('a click', () => {
  const state = play(
    { layout: ['*..', '...'], start: at(0, 1) },
    { type: 'flag', ...at(0, 0) },
    { type: 'flag', ...at(1, 0) },
  )

  it.each([
    ['reveal', 'an open cell', at(0, 1)],
    ['reveal', 'a flag', at(0, 0)],
    ['flag', 'an open cell', at(0, 1)],
    ['chord', 'a number with too many flags', at(0, 1)],
    ['chord', 'a hidden cell', at(1, 2)],
  ] as const)('to %s %s gives the same state and no events, even if it is timed', (type, _, place) => {
    const result = step(state, { type, ...place, at: 5 })
    expect(result.ok && result.state).toBe(state)
    expect(result.ok && result.events).toEqual([])
  })

  it.each([
    ['reveal', at(0, 1)],
    ['flag', at(0, 1)],
    ['chord', at(0, 1)],
    ['chord', at(1, 2)],
  ] as const)('to %s %j to no effect gives an equal new state with countClicks', (type, place) => {
    const counting = { ...state, countClicks: true } as const
    const result = step(counting, { type, ...place, at: 5 })
    expect(result).toEqual({ ok: true, state: counting, events: [] })
    expect(result.ok && result.state).not.toBe(counting)
  })

  it.each([
    [at(-1, 0), 'illegal-move', 'row'],
    [at(2, 0), 'illegal-move', 'row'],
    [at(0, -1), 'illegal-move', 'col'],
    [at(0, 3), 'illegal-move', 'col'],
    [at(0.5, 0), 'invalid-action', 'row'],
    [{ row: 9 }, 'invalid-action', 'col'],
    [{ ...at(0, 0), at: Number.NaN }, 'invalid-action', 'at'],
    [{ ...at(0, 0), at: 1e16 }, 'invalid-action', 'at'],
    [{ ...at(0, 0), type: 'flag' }, 'invalid-action', 'type'],
    [{ ...at(0, 0), x: 1 }, 'invalid-action', 'x'],
  ])('%j is %s', (click, code, path) => {
    expect(refusal(() => reveal(state, click as never))).toMatchObject({ code, path })
  })

  it('may be a whole action', () => {
    const action: MinesweeperAction = { type: 'reveal', ...at(1, 1) }
    expect(reveal(state, action)).toEqual(reveal(state, at(1, 1)))
  })

  it('is judged malformed, then too late, then off the board', () => {
    const over = reveal(createGame({ layout: ['.*'] }), at(0, 0))
    expect(refusal(() => flag(over, at(0.5, 9))).code).toBe('invalid-action')
    expect(refusal(() => flag(over, at(9, 9))).code).toBe('game-over')
  })
})

describe('the clock', () => {
  const options = { layout: ['.*.*.*.'] }
  const timed = (type: MinesweeperAction['type'], col: number, time?: number) => ({ type, row: 0, col, at: time })

  it('runs from the first timed reveal to the latest timed change, in whole milliseconds', () => {
    const state = play(
      options,
      timed('reveal', 0),
      timed('flag', 1, 200),
      timed('reveal', 2, 1000.9),
      timed('flag', 3, 1500.2),
    )
    expect(view(state)).toMatchObject({ startedAt: 1000, elapsed: 500 })
    expect(view(reveal(state, at(0, 4))).elapsed).toBe(500)
    expect(outcome(reveal(state, { ...at(0, 5), at: 4000 }))).toEqual({ won: false, elapsed: 3000 })
  })

  it('is not started by a flag, nor by an untimed reveal', () => {
    expect(view(play(options, timed('flag', 1, 200), timed('reveal', 0)))).toMatchObject({
      startedAt: null,
      elapsed: 0,
    })
  })

  it('counts a time in the past as the latest seen', () => {
    const state = play(
      options,
      timed('flag', 1, 900),
      timed('reveal', 0, 100),
      timed('reveal', 2, 1000),
      timed('flag', 3, 0),
    )
    expect(view(state)).toMatchObject({ startedAt: 900, elapsed: 100 })
  })

  it('takes times from any origin', () => {
    expect(view(play(options, timed('reveal', 0, -4e15), timed('reveal', 2, 4e15))).elapsed).toBe(8e15)
  })
})
