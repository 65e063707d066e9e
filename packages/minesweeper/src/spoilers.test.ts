import { describe, expect, it } from 'vitest'
import { boardStats, createGame } from './index'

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
})
