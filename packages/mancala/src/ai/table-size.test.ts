import { describe, expect, it } from 'vitest'
import { TableSize } from './table-size'

function sizesWithin(allowance: number): number[] {
  const size = new TableSize(allowance)
  const sizes = [size.buckets]
  while (size.reach(size.buckets + 1)) sizes.push(size.buckets)
  return sizes
}

describe("a table's size", () => {
  it('is fourfold from 32 buckets or more, and all its sizes together fit the allowance', () => {
    expect([100, 170, 171, 4096].map(sizesWithin)).toEqual([[75], [127], [32, 128], [48, 192, 768, 3072]])
  })

  it('stops at the first size that is enough', () => {
    const size = new TableSize(4096)
    expect([48, 192, 193, 1e9, 1e9].map((wanted) => [size.reach(wanted), size.buckets])).toEqual([
      [false, 48],
      [true, 192],
      [true, 768],
      [true, 3072],
      [false, 3072],
    ])
  })

  it('spreads the hashes evenly over the buckets', () => {
    const size = new TableSize(4096)
    expect([0, 1 << 30, 1 << 31, -1].map((hash) => size.bucketFor(hash))).toEqual([0, 12, 24, 47])
  })
})
