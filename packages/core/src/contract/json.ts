/** A deep copy of checked input as JSON would keep it: no `undefined` fields and no `-0`. */
export function copyJson<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value === 0 ? (0 as T) : value
  if (Array.isArray(value)) return value.map(copyJson) as T
  const copy = { ...value }
  for (const key in copy) {
    if (copy[key] === undefined) delete copy[key]
    else copy[key] = copyJson(copy[key])
  }
  return copy
}

/** Whether `other` is the same JSON as `trusted`, key order aside. It goes no deeper or further than `trusted` does. */
export function sameJson(trusted: unknown, other: unknown): boolean {
  if (trusted === other) return true
  if (!trusted || !other || typeof trusted !== 'object' || typeof other !== 'object') return false
  if (Array.isArray(trusted) !== Array.isArray(other)) return false
  if (Array.isArray(trusted)) {
    const list = other as unknown[]
    return trusted.length === list.length && trusted.every((item, index) => sameJson(item, list[index]))
  }
  const entries = Object.entries(trusted)
  return (
    entries.every(([key, value]) => sameJson(value, (other as Record<string, unknown>)[key])) &&
    entries.length === Object.keys(other).length
  )
}

/** A value's size in items and characters. Counting stops soon after `limit`, so it is safe on any input. */
export function weighJson(value: unknown, limit: number): number {
  let weight = 1
  const waiting = [value]
  while (waiting.length > 0 && weight <= limit) {
    const part = waiting.pop()
    if (typeof part === 'string') weight += part.length
    else if (typeof part === 'object' && part !== null) {
      const items: unknown[] = Array.isArray(part) ? part : Object.values(part)
      weight += items.length
      if (weight <= limit) for (const item of items) waiting.push(item)
    }
  }
  return weight
}
