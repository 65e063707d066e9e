/** A figure, and the target that it is held to if it has one. */
export interface Figure {
  readonly work: string
  readonly value: number
  /** Written straight after a number: `'×'`, `' clears'`, `'%'`. */
  readonly unit: string
  readonly atLeast?: number
  readonly atMost?: number
  /** The raw times, or whatever else the figure came from. */
  readonly detail?: string
}

/** A number to three significant digits, with separators. */
export function rounded(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 })
}

/** Nanoseconds in the unit that suits them. */
export function duration(ns: number): string {
  if (ns < 1e3) return `${rounded(ns)} ns`
  if (ns < 1e6) return `${rounded(ns / 1e3)} µs`
  return ns < 1e9 ? `${rounded(ns / 1e6)} ms` : `${rounded(ns / 1e9)} s`
}

/** Starts a Markdown table, ready for the docs. */
export function table(title: string, columns: readonly string[] = ['Work', 'Measured', 'Target', 'Detail']): void {
  console.log(`\n### ${title}\n`)
  row(columns)
  console.log(`${'|---'.repeat(columns.length)}|`)
}

/** Prints a row of the current table. */
export function row(cells: readonly (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`)
}

/** Prints a figure beside its target, saying so if it misses. */
export function report({ work, value, unit, atLeast, atMost, detail = '' }: Figure): void {
  const missed = !(value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity))
  const bounds = [
    atLeast === undefined ? '' : `≥ ${rounded(atLeast)}${unit}`,
    atMost === undefined ? '' : `≤ ${rounded(atMost)}${unit}`,
  ]
  row([work, `${rounded(value)}${unit}${missed ? ' **missed**' : ''}`, bounds.filter(Boolean).join(', '), detail])
}
