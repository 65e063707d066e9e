import { describe, expect, it } from 'vitest'
import { BoundsTable, lowerOf, NO_BOUNDS, upperOf } from './bounds-table'

const ONE_BUCKET = 40

const find = (table: BoundsTable, own: number, other: number) => table.find(table.bucketOf(own, other), own, other)
const boundsOf = (...asked: Parameters<typeof find>) => [lowerOf(find(...asked)), upperOf(find(...asked))]

describe('the table of bounds', () => {
  it('narrows a position from either side, and knows nothing of any other', () => {
    const table = new BoundsTable(ONE_BUCKET)
    table.save(1, 2, -7, true, 1)
    expect(boundsOf(table, 1, 2)).toEqual([-7, 31])
    table.save(1, 2, -2, false, 1)
    expect(boundsOf(table, 1, 2)).toEqual([-7, -2])
    table.save(1, 2, -4, true, 1)
    expect(boundsOf(table, 1, 2)).toEqual([-4, -2])
    expect([find(table, 1, 3), find(table, 3, 2), find(table, 2, 1)]).toEqual([NO_BOUNDS, NO_BOUNDS, NO_BOUNDS])
  })

  it('keeps the costliest and the newest of those that share a bucket', () => {
    const table = new BoundsTable(ONE_BUCKET)
    const rows = [
      [1, 1],
      [1, 2],
      [2, 1],
      [2, 2],
      [3, 2],
    ]
    const held = [100, 3, 10, 100, 5000].map((nodes, n) => {
      table.save(...rows[n], n, true, nodes)
      return rows.map((pair) => lowerOf(find(table, ...pair))).filter((lower) => lower >= 0)
    })
    expect(held).toEqual([[0], [0, 1], [0, 2], [0, 3], [3, 4]])
  })

  it('spends no second entry on a position that it has', () => {
    const table = new BoundsTable(ONE_BUCKET)
    table.save(1, 1, 5, true, 1)
    table.save(2, 2, 6, true, 8)
    table.save(2, 2, 7, false, 8)
    expect([boundsOf(table, 1, 1), boundsOf(table, 2, 2)]).toEqual([
      [5, 31],
      [6, 7],
    ])
  })

  it('loses nothing when it grows, and then holds more', () => {
    const table = new BoundsTable(1e6)
    const owns = Array.from({ length: 400 }, (_, n) => n + 1)
    const saveAll = () => owns.forEach((own) => void table.save(own, own % 5, own % 30, true, own))
    const held = () => owns.map((own) => find(table, own, own % 5))
    saveAll()
    const before = held()
    expect(before.filter((bounds) => bounds !== NO_BOUNDS).length).toBeLessThan(260)
    table.reserve(5000)
    expect(held()).toEqual(before)
    saveAll()
    expect(held().filter((bounds) => bounds !== NO_BOUNDS).length).toBeGreaterThan(395)
  })
})
