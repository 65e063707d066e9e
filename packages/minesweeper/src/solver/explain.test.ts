import { describe, expect, it } from 'vitest'
import { picture } from '../testing/boards'
import { explain, proofParams } from './explain'
import { hint } from './index'

describe('an explanation', () => {
  it.each([
    ['pair', [1, 1], /^The 1 and the other 1 /],
    ['pair', [1, 2], /^The 1 and the 2 /],
    ['frontier', [1, 2, 1], /these 3 numbers together/],
  ])('of a %s of %j counts and names its numbers', (kind, shown, text) => {
    for (const risk of [0, 1]) expect(explain(kind, { risk, ...proofParams(kind, shown) })).toMatch(text)
  })

  it.each([
    ['estimate', /too many layouts.* 25%, roughly/],
    ['fifty-fifty', /can ever settle.* 25%/],
    ['guess', /what it may show.* 25%/],
    ['endgame', /25%, and perfect play from it wins 66\.7%/],
  ])('of a guess says that it is by %s', (kind, text) => {
    expect(explain(kind, { risk: 0.25, winChance: 2 / 3 })).toMatch(text)
  })

  it('never rounds a risk to nothing', () => {
    expect(explain('first-click', { risk: 0.001 })).toMatch(/is 0\.1%/)
    expect(explain('first-click', { risk: 0.0009 })).toMatch(/is under 0\.1%/)
  })

  it.each([
    ['1#1F', 1, { risk: 0, numbers: [1], clueCount: 1, flagged: true }],
    ['#1##', 1, { risk: 0, minesLeft: 1 }],
    ['####', 1, { risk: 0.25 }],
    ['#1###', 2, { risk: 0.5, winChance: 0.5 }],
  ])('of %s has its figures as params', (row, mines, params) => {
    const { reason } = hint({ cells: picture(row), mines })
    expect(reason.params).toEqual(params)
  })
})
