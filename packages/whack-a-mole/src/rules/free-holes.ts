import type { Random } from '@parlor/core'

/** The free holes: a Fisher-Yates pool that stores only its swaps, so its cost does not depend on the board's size. */
export interface Pool {
  size: number
  readonly swaps: Map<number, number>
}

export function takeHole(pool: Pool, r: Random): number {
  const slot = r.int(0, --pool.size)
  const hole = pool.swaps.get(slot) ?? slot
  pool.swaps.set(slot, pool.swaps.get(pool.size) ?? pool.size)
  return hole
}

export function freeHole(pool: Pool, hole: number): void {
  pool.swaps.set(pool.size++, hole)
}
