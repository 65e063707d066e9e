/** Puts a spreadsheet's weeks in the order in which they were bowled, which the handicaps depend on. */

import { describe, sameJson } from '@parlor/core/internal'
import { nameKey } from '../formats/names'
import { wholeNumber } from '../formats/totals'
import { refuseSeason } from './read-season'

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec']

/** The number of a week that is written `3`, `Week 3` or `W3`. */
export function weekNumber(label: string): number | undefined {
  return wholeNumber(label.replace(/^(?:week|wk|w|round|night|session)\.? ?#?/i, ''))
}

/** A date as a number that sorts, or `NaN`. */
function dayOf(label: string, dayFirst: boolean): number {
  const named = MONTHS.findIndex((month) => label.toLowerCase().includes(month)) + 1
  const [a = Number.NaN, b = Number.NaN, c = Number.NaN] = label.match(/\d+/g)?.map(Number) ?? []
  const written = named
    ? a > 31
      ? [a, named, b]
      : [b, named, a]
    : a > 31
      ? [a, b, c]
      : dayFirst
        ? [c, b, a]
        : [c, a, b]
  const [year, month, day] = written as [number, number, number]
  return month <= 12 && day <= 31 ? ((year < 100 ? year + 2000 : year) * 13 + month) * 32 + day : Number.NaN
}

/** What the games of one week have in common, however its number or date is spelt. */
export function weekKey(label: string): string {
  return `${weekNumber(label) ?? nameKey(label).replace(/\b0+(?=\d)/g, '')}`
}

function sortedBy(labels: readonly string[], keyOf: (label: string) => number): readonly string[] | undefined {
  return labels.some((label) => Number.isNaN(keyOf(label)))
    ? undefined
    : [...labels].sort((a, b) => keyOf(a) - keyOf(b))
}

/**
 * Weeks by their numbers or dates; any other labels stay in the order of the file. Where the day and the month cannot be
 * told apart, the file's own order decides.
 */
export function inOrderOfPlay(labels: readonly string[]): readonly string[] {
  const numbered = sortedBy(labels, (label) => weekNumber(label) ?? Number.NaN)
  if (numbered) return numbered
  const readings = [true, false].map((dayFirst) => sortedBy(labels, (label) => dayOf(label, dayFirst)))
  const [one, other = one] = readings.filter((reading) => reading !== undefined)
  if (sameJson(one, other)) return one ?? labels
  const agreed = [labels, [...labels].reverse()].find((order) => sameJson(order, one) || sameJson(order, other))
  if (agreed) return agreed
  const date = one!.find((label, at) => label !== other![at])
  return refuseSeason(
    `A date such as ${describe(date)} may have its day or its month first. Write dates as 2026-09-01, or add a column of weeks.`,
    'games',
  )
}
