import { describe, expect, it } from 'vitest'
import { createGame, flag, reveal, view } from '../index'
import { at, eventsOf, picture } from '../testing/boards'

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
