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

/** Marks a line that holds a figure as JSON, for the runner to gather. */
export const FIGURE_MARK = '#figure '

/** Prints the median of a figure's runs, and their range, beside its target. It says so if any run misses. */
export function printFigure(runs: readonly Figure[]): void {
  const sorted = [...runs].sort((a, b) => a.value - b.value)
  const { work, value, unit, atLeast, atMost, detail = '' } = sorted[sorted.length >> 1]!
  const misses = (figure: number): boolean => !(figure >= (atLeast ?? -Infinity) && figure <= (atMost ?? Infinity))
  const missed = runs.filter((run) => misses(run.value)).length
  const range = runs.length > 1 ? ` (${rounded(sorted[0]!.value)}–${rounded(sorted.at(-1)!.value)})` : ''
  const verdict = misses(value) ? ' **missed**' : missed > 0 ? `, missed in ${missed} of ${runs.length}` : ''
  const bounds = [
    atLeast === undefined ? '' : `≥ ${rounded(atLeast)}${unit}`,
    atMost === undefined ? '' : `≤ ${rounded(atMost)}${unit}`,
  ]
  row([work, `${rounded(value)}${unit}${range}${verdict}`, bounds.filter(Boolean).join(', '), detail])
}

/** Hands a figure to the runner, or prints it if the suite was run alone. */
export function report(figure: Figure): void {
  if (process.env.PARLOR_GATHER) console.log(FIGURE_MARK + JSON.stringify(figure))
  else printFigure([figure])
}
