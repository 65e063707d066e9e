import { check } from '@parlor/testing'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { boardStats, createGame, type Position, reveal } from './index'
import { layouts, numberAt, places } from './testing/boards'

describe('boardStats', () => {
  it('is null before the mines are laid', () => {
    expect(boardStats(createGame({ level: 'expert', seed: 1 }))).toBeNull()
  })

  it.each([
    [['...'], 1, 1, 0],
    [['.*.'], 2, 0, 2],
    [['..*..'], 2, 2, 0],
    [['...', '.*.', '...'], 8, 0, 1],
    [['.*', '*.'], 2, 0, 1],
    [['...*', '....', '....', '*...'], 1, 1, 0],
    [['..*.*.', '....*.'], 6, 1, 2],
  ])('gives %j a 3BV of %i, %i openings and %i islands', (layout, bbbv, openings, islands) => {
    expect(boardStats(createGame({ layout }))).toEqual({ bbbv, openings, islands })
  })

  it('counts the reveals that clear a board when the zeros go first', () => {
    check(
      fc.property(layouts(9, 9), (layout) => {
        const safe = places(layout).filter(({ row, col }) => layout[row]![col] === '.')
        safe.sort((a, b) => numberAt(layout, a) - numberAt(layout, b))
        const clicked: Position[] = []
        let state = createGame({ layout })
        for (const place of safe) {
          if (state.cells[place.row]![place.col] !== 'hidden') continue
          state = reveal(state, place)
          clicked.push(place)
        }
        const openings = clicked.filter((place) => numberAt(layout, place) === 0).length
        expect(boardStats(state)).toMatchObject({ bbbv: clicked.length, openings })
      }),
    )
  })
})
