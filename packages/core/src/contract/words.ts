/** Text cut to a length that a message can hold. */
export function shorten(text: string): string {
  return text.length > 40 ? `${text.slice(0, 40)}…` : text
}

/** A short, safe description of any value, for a message. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(shorten(value))
  if (value === undefined) return 'nothing'
  if (Array.isArray(value)) return `a list of ${value.length}`
  return Object(value) === value ? 'an object' : `${shorten(String(value))}${typeof value === 'bigint' ? 'n' : ''}`
}

/** A count as people write it: `1,000`. */
export function figure(count: number): string {
  return Number.isInteger(count) ? String(count).replace(/\B(?=(\d{3})+$)/g, ',') : String(count)
}

/** `1 cell`, `1,000 cells`. */
export function plural(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? '' : 's'}`
}
