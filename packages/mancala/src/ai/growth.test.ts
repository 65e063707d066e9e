import { describe, expect, it } from 'vitest'
import { Growth } from './growth'

function sizesWithin(allowance: number): number[] {
  const growth = new Growth(allowance)
  const sizes = [growth.buckets]
  while (growth.reach(growth.buckets + 1)) sizes.push(growth.buckets)
  return sizes
}

describe("a table's growth", () => {
  it('is fourfold from 32 buckets or more, and all its sizes together fit the allowance', () => {
    expect([100, 170, 171, 4096].map(sizesWithin)).toEqual([[75], [127], [32, 128], [48, 192, 768, 3072]])
  })

  it('stops at the first size that is enough', () => {
    const growth = new Growth(4096)
    expect([48, 192, 193, 1e9, 1e9].map((wanted) => [growth.reach(wanted), growth.buckets])).toEqual([
      [false, 48],
      [true, 192],
      [true, 768],
      [true, 3072],
      [false, 3072],
    ])
  })

  it('spreads the hashes evenly over the buckets', () => {
    const growth = new Growth(4096)
    expect([0, 1 << 30, 1 << 31, -1].map((hash) => growth.bucketFor(hash))).toEqual([0, 12, 24, 47])
  })
})
