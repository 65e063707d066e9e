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

/** Whether `other` is the same JSON as `trusted`, key order aside. It goes no deeper than `trusted` does. */
export function sameJson(trusted: unknown, other: unknown): boolean {
  if (trusted === other) return true
  if (!trusted || !other || typeof trusted !== 'object' || typeof other !== 'object') return false
  const entries = Object.entries(trusted)
  return (
    Array.isArray(trusted) === Array.isArray(other) &&
    entries.length === Object.keys(other).length &&
    entries.every(([key, value]) => sameJson(value, (other as Record<string, unknown>)[key]))
  )
}
