import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { Budget } from './budget'

describe("a solve's budget", () => {
  it('is reviewed each time the work doubles, and then every 131,072 nodes', () => {
    const reviews: number[] = []
    const budget = new Budget(400_000, () => reviews.push(budget.nodes))
    while (budget.nodes < 400_000) budget.spend()
    expect(reviews).toEqual([
      64, 128, 256, 512, 1024, 2048, 4096, 8192, 16_384, 32_768, 65_536, 131_072, 262_144, 393_216,
    ])
    expect(refusal(() => budget.spend())).toMatchObject({ code: 'too-large', path: 'nodes' })
  })

  it('allows 256 sowings in a line', () => {
    const budget = new Budget(1, () => {})
    expect(() => budget.checkPly(255)).not.toThrow()
    expect(refusal(() => budget.checkPly(256)).code).toBe('too-large')
  })
})
