import { describe, expect, it } from 'vitest'
import { chord, createGame, flag, legalActions, reveal, view } from '../index'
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

describe('a chord with chordFlags', () => {
  const options = { layout: ['*.*.', '....', '....'], start: at(2, 0), questionMarks: true }
  const ready = reveal(createGame({ ...options, chordFlags: true }), at(0, 1))

  it('flags the unopened neighbours of a number that needs them all, question marks too', () => {
    const next = chord(flag(flag(ready, at(0, 0)), at(0, 0)), { ...at(0, 1), at: 7 })
    expect(next).toMatchObject({ cells: picture('F2F#', '1211', '0000'), flags: 2, latestAt: 7 })
    expect(chord(next, at(0, 1))).toBe(next)
  })

  it('tells of each flag that was not there', () => {
    expect(eventsOf(flag(ready, at(0, 0)), { type: 'chord', ...at(0, 1) })).toEqual([
      { type: 'marked', row: 0, col: 2, mark: 'flag' },
    ])
  })

  it('does nothing where a neighbour may be safe, or without the option', () => {
    const plain = reveal(createGame(options), at(0, 1))
    expect(chord(ready, at(1, 2))).toBe(ready)
    expect(chord(plain, at(0, 1))).toBe(plain)
  })

  it('is a legal action', () => {
    const chordsOf = (state) =>
      legalActions(state)
        .filter(({ type }) => type === 'chord')
        .map(({ row, col }) => at(row, col))
    expect(chordsOf(ready)).toEqual([at(0, 1), at(1, 0), at(1, 1)])
    expect(chordsOf(reveal(createGame(options), at(0, 1)))).toEqual([])
  })
})
