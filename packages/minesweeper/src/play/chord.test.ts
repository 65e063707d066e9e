import { describe, expect, it } from 'vitest'
import { chord, createGame, flag, reveal, view } from '../index'
import { at, eventsOf, picture } from '../testing/boards'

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
