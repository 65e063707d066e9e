import { describe, expect, it } from 'vitest'
import { riskOf } from './chance'
import type { Trace } from './graph'
import { applyMineCount } from './mine-count'
import { narrow, ratio, wide } from './wide-number'

const part = (fewest: number, ways: number[]) => ({ fewest, ways }) as unknown as Trace

describe('joined', () => {
  it('never rounds a long shot to 0 or 1', () => {
    // Each further mine in the part is about a million times less likely, and its last layout takes 100 more.
    const ways = [1, ...Array(99).fill(0), 1]
    const { weights } = applyMineCount([part(0, ways)], { unknown: 1e8, rest: 1e8 - 100, mines: 100 }, { left: 1e6 })!
    expect(weights[0]![0]).toBe(1)
    expect(weights[0]![1]).toBe(0)
    expect(weights[0]![100]).toBeGreaterThan(0)
    expect(riskOf(1, 1e-300)).toBeLessThan(1)
  })

  it('gives the share of random layouts that fit', () => {
    // Two cells hold exactly one of 3 mines in 10 cells: 2 × C(8, 2) of the C(10, 3) layouts.
    const { share } = applyMineCount([part(1, [2])], { unknown: 10, rest: 8, mines: 3 }, { left: 100 })!
    expect(narrow(share.value, share.scale)).toBeCloseTo(56 / 120, 14)
  })
})

describe('wide numbers', () => {
  it('keep their value near 1 and their ratios exact to rounding', () => {
    expect(wide(0, 3)).toEqual({ value: 0, scale: 3 })
    expect([wide(2e120, 1).scale, wide(2e-120, 1).scale]).toEqual([3, -1])
    expect(ratio(wide(6e200, 40), wide(2e140, 41))).toBeCloseTo(3, 13)
    expect(ratio(wide(1, 1), wide(1, 0), 2) / 2e60).toBeCloseTo(1, 13)
    expect(ratio(wide(1, 0), wide(1, 1000))).toBe(0)
  })
})
