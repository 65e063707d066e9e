import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import {
  chord,
  createGame,
  flag,
  type MinesweeperAction,
  type MinesweeperState,
  outcome,
  reveal,
  step,
  view,
} from '../index'
import { at, picture, play } from '../testing/boards'

function eventsOf(state: MinesweeperState, action: MinesweeperAction) {
  const result = step(state, action)
  return result.ok && result.events
}

describe('reveal', () => {
  it('opens a number alone, and shares the other rows', () => {
    const before = createGame({ layout: ['*..', '...', '...'] })
    const { cells, status, safeLeft } = view(reveal(before, at(1, 1)))
    expect({ cells, status, safeLeft }).toEqual({ cells: picture('###', '#1#', '###'), status: 'playing', safeLeft: 7 })
    expect(cells[0]).toBe(before.cells[0])
    expect(cells[2]).toBe(before.cells[2])
  })

  it('floods from a 0, and reports the cells in spreading order', () => {
    expect(eventsOf(createGame({ layout: ['....*.', '......'] }), { type: 'reveal', ...at(1, 1) })).toEqual([
      { type: 'revealed', cells: [7, 0, 1, 2, 6, 8, 3, 9], counts: [0, 0, 0, 0, 0, 0, 1, 1] },
    ])
  })

  it('floods through a question mark but not a flag', () => {
    const marked = [at(0, 1), at(0, 1), at(0, 3)].reduce(flag, createGame({ layout: ['.....*'], questionMarks: true }))
    expect(reveal(marked, at(0, 0)).cells).toEqual(picture('000F##'))
  })

  it('floods a large board without recursion', () => {
    const layout = Array(300).fill('.'.repeat(300))
    expect(view(reveal(createGame({ layout }), at(0, 0))).status).toBe('won')
  })

  it('wins on the last safe cell, and flags the mines', () => {
    const state = flag(createGame({ layout: ['**', '.*'] }), at(0, 1))
    expect(eventsOf(state, { type: 'reveal', ...at(1, 0) })).toEqual([
      { type: 'revealed', cells: [2], counts: [3] },
      { type: 'gameOver', outcome: { won: true, elapsed: 0 }, cells: [0, 3] },
    ])
    expect(view(reveal(state, at(1, 0)))).toMatchObject({ status: 'won', minesLeft: 0, cells: picture('FF', '3F') })
  })

  it('loses on a mine, and shows the other mines and the wrong flags', () => {
    const state = [at(0, 0), at(1, 0), at(1, 1), at(1, 2)].reduce(flag, createGame({ layout: ['.**', '.*.'] }))
    expect(eventsOf(state, { type: 'reveal', ...at(0, 1) })).toEqual([
      { type: 'exploded', row: 0, col: 1 },
      { type: 'gameOver', outcome: { won: false, elapsed: 0 }, cells: [2, 0, 3, 5] },
    ])
    expect(view(reveal(state, at(0, 1)))).toMatchObject({ status: 'lost', minesLeft: -1, cells: picture('X!*', 'XFX') })
  })
})

describe('flag', () => {
  it.each([
    [undefined, ['flag', 'hidden', 'flag']],
    [true, ['flag', 'question', 'hidden']],
  ])('with questionMarks %s goes through %j', (questionMarks, marks) => {
    let state = createGame({ layout: ['..', '.*'], questionMarks })
    for (const mark of marks) {
      expect(eventsOf(state, { type: 'flag', ...at(1, 0) })).toEqual([{ type: 'marked', row: 1, col: 0, mark }])
      state = flag(state, at(1, 0))
      expect(view(state).minesLeft).toBe(mark === 'flag' ? 0 : 1)
    }
  })
})

describe('chord', () => {
  const start = createGame({ layout: ['*.*', '...', '...', '*..'], start: at(1, 1) })

  it('opens the neighbours of a number that has its flags', () => {
    expect(chord([at(0, 0), at(0, 2)].reduce(flag, start), at(1, 1)).cells).toEqual(picture('F2F', '121', '110', 'F10'))
  })

  it('opens the safe cells and explodes each mine if the flags are wrong', () => {
    expect(eventsOf([at(0, 1), at(2, 2)].reduce(flag, start), { type: 'chord', ...at(1, 1) })).toEqual([
      { type: 'revealed', cells: [3, 5, 6, 7], counts: [1, 1, 1, 1] },
      { type: 'exploded', row: 0, col: 0 },
      { type: 'exploded', row: 0, col: 2 },
      { type: 'gameOver', outcome: { won: false, elapsed: 0 }, cells: [9, 1, 8] },
    ])
  })

  it('carries on a flood from a 0 once the flag that stopped it is off', () => {
    const stopped = reveal(flag(createGame({ layout: ['....*'] }), at(0, 1)), at(0, 0))
    expect(view(chord(flag(stopped, at(0, 1)), at(0, 0))).status).toBe('won')
  })
})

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
