import { describe, expect, it } from 'vitest'
import { firstClickText, guessText, mineText, proofText } from './explain'

describe('an explanation', () => {
  it.each([
    ['pair', [1, 1], /^The 1 and the other 1 /],
    ['pair', [1, 2], /^The 1 and the 2 /],
    ['frontier', [1, 2, 1], /these 3 numbers together/],
  ])('of a %s of %j counts and names its numbers', (kind, shown, text) => {
    expect([proofText(kind, shown, 5), mineText(kind, shown)]).toEqual([
      expect.stringMatching(text),
      expect.stringMatching(text),
    ])
  })

  it.each([
    ['estimate', /too many layouts.* 25%, roughly/],
    ['fifty-fifty', /can ever settle.* 25%/],
    ['guess', /what it may show.* 25%/],
    ['endgame', /25%, and perfect play from it wins 66\.7%/],
  ])('of a guess says that it is by %s', (kind, text) => {
    expect(guessText({ kind, cell: 0, risk: 0.25, winChance: 2 / 3 })).toMatch(text)
  })

  it('never rounds a risk to nothing', () => {
    expect([0.001, 0.0009].map(firstClickText)).toEqual([
      expect.stringMatching(/is 0\.1%/),
      expect.stringMatching(/is under 0\.1%/),
    ])
  })
})
