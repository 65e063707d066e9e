import { describe, expect, it } from 'vitest'
import { finalScore, guessedScore, marginOf, UNIT } from './score'

describe('a score', () => {
  it('gives its margin back', () => {
    const margins = [-4800, -1, 0, 1, 4800]
    expect(margins.map(finalScore).map(marginOf)).toEqual(margins)
  })

  it('holds a guess to what the stones in play can change', () => {
    expect([-99, 1.5, 99].map((guess) => marginOf(guessedScore(guess * UNIT, 2, 5)))).toEqual([-3, 1.5, 7])
  })

  it('counts a lead as a win only if the stones in play cannot even draw level', () => {
    expect([guessedScore(6 * UNIT, 6, 5), guessedScore(-6 * UNIT, -6, 5)]).toEqual([finalScore(6), finalScore(-6)])
    expect([guessedScore(5 * UNIT, 5, 5), guessedScore(-5 * UNIT, -5, 5)]).toEqual([5 * UNIT, -5 * UNIT])
    expect(finalScore(1)).toBeGreaterThan(guessedScore(4800 * UNIT, 2400, 2400))
  })
})
