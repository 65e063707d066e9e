import * as fc from 'fast-check'
import { viaJson } from './expect'

type Container = Record<string, unknown>

/** Any value at all, JSON or not. */
export const anything: fc.Arbitrary<unknown> = fc.anything({
  maxDepth: 2,
  withBigInt: true,
  withBoxedValues: true,
  withDate: true,
  withMap: true,
  withNullPrototype: true,
  withSet: true,
  withSparseArray: true,
  withTypedArray: true,
})

/** One change to a JSON value: which way to walk down it, and what to make of the field found there. */
export interface Damage {
  readonly route: readonly number[]
  readonly change: (old: unknown, siblings: readonly unknown[]) => unknown
}

const nudge = (by: number): Damage['change'] => {
  return (old) => {
    if (typeof old === 'number') return old + by
    if (typeof old === 'boolean') return !old
    if (typeof old === 'string' || Array.isArray(old)) return by < 0 ? old.slice(1) : old.concat(old.slice(-1) as never)
    return by
  }
}

/** Mostly near misses, which get past a check of the shape, and sometimes junk. */
export const damage: fc.Arbitrary<Damage> = fc.record({
  route: fc.array(fc.nat(9999), { minLength: 1, maxLength: 6, size: 'max' }),
  change: fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom(-1, 1, 2, 10, 0.5).map(nudge) },
    {
      weight: 2,
      arbitrary: fc.nat().map(
        (n): Damage['change'] =>
          (_, siblings) =>
            siblings[n % siblings.length],
      ),
    },
    {
      weight: 3,
      arbitrary: fc
        .oneof(fc.constantFrom(undefined, null, 0, -0, -1, 2 ** 53, 1e300, '', 'constructor', [], {}), anything)
        .map((value) => () => value),
    },
  ),
})

/** A copy of `value` with one field changed. */
export function damaged(value: unknown, { route, change }: Damage): unknown {
  const root: Container = { value: viaJson(value) }
  let parent = root
  let key = 'value'
  for (const turn of route) {
    const child = parent[key]
    const keys = typeof child === 'object' && child !== null ? Object.keys(child) : []
    if (keys.length === 0) break
    parent = child as Container
    key = keys[turn % keys.length]!
  }
  parent[key] = change(parent[key], viaJson(Object.values(parent)))
  return root.value
}
