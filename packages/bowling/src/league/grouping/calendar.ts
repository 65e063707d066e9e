/** Puts a spreadsheet's weeks in the order in which they were bowled, which the handicaps depend on. */

import { sameJson } from '@parlor/core/internal'
import { wholeNumber } from '../../formats/marks/totals'
import { meaningOf, means, monthOf, nameKey } from '../../formats/vocabulary'
import { type RowPlace, refuseRow } from '../refusals'

/** A year has at most 12 months of 31 days, which is near enough to measure the gaps between dates. */
const [MONTH, YEAR] = [31, 12 * 31]

const ROMAN_UNITS = ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX']

/** A Roman numeral below 40. */
function romanNumber(word: string): number | undefined {
  const [, tens = '', units = '?'] = /^(X{0,3})(.*)$/.exec(word.toUpperCase()) ?? []
  return (ROMAN_UNITS.includes(units) && 10 * tens.length + ROMAN_UNITS.indexOf(units)) || undefined
}

/** The number of a week that is written `3`, `Week 3`, `W3`, `Week 3 (finals)`, `Three` or `III`. */
export function weekNumber(label: string): number | undefined {
  const [, word, number] = /^(\p{L}+)\.? ?#?(\d+)(?:$|[ :,(-]+[\p{L}(]| \()/u.exec(label) ?? []
  const bare = label.replace(/^week /i, '')
  const spelt = /\d/.test(label) ? undefined : (meaningOf(bare)?.number ?? romanNumber(bare))
  return word && (/^w$/i.test(word) || means(word, 'week')) ? Number(number) : (wholeNumber(label) ?? spelt)
}

/** What the games of one week have in common, however its number or date is spelt. */
export function weekKey(label: string): string {
  return `${weekNumber(label) ?? nameKey(label).replace(/\b0+(?=\d)/g, '')}`
}

/** A date as a count of days, which is below {@link YEAR} if it has no year, or `NaN`. */
function dayOf(label: string, isDayFirst: boolean): number {
  const named = (label.match(/\p{L}+/gu) ?? []).map(monthOf).filter(Boolean).at(-1)
  const [a = Number.NaN, b, c] = label.match(/\d+/g)?.map(Number) ?? []
  const spelt = a > MONTH ? [a, named, b] : [b, named, a]
  const [year, month = 0, day = 0] = named ? spelt : a > MONTH ? [a, b, c] : isDayFirst ? [c, b, a] : [c, a, b]
  if (!(month >= 1 && month <= 12 && day >= 1 && day <= MONTH)) return Number.NaN
  return (year === undefined ? 0 : year < 100 ? year + 2000 : year) * YEAR + (month - 1) * MONTH + day - 1
}

/** Whether two dates with years are, however they are read, too far apart for one to make up a game of the other's week. */
export function areSeasonsApart(one: string, other: string): boolean {
  const gaps = [true, false].flatMap((isDayFirst) => {
    const [from, to] = [dayOf(one, isDayFirst), dayOf(other, isDayFirst)]
    return from >= YEAR && to >= YEAR ? Math.abs(to - from) : []
  })
  return gaps.length > 0 && gaps.every((gap) => gap >= 10 * MONTH)
}

/** The orders that dates could have. With no years, a season begins after the longest gap, or one about as long. */
function ordersOf(labels: readonly string[], isDayFirst: boolean): string[][] {
  const days = new Map(labels.map((label) => [label, dayOf(label, isDayFirst)]))
  const values = [...days.values()].sort((a, b) => a - b)
  const isYearless = values.every((day) => day < YEAR)
  if (!(isYearless || values.every((day) => day >= YEAR)) || new Set(values).size < values.length) return []
  const sorted = [...labels].sort((a, b) => days.get(a)! - days.get(b)!)
  if (!isYearless) return [sorted]
  const gaps = values.map((day, at) => (day - values.at(at - 1)! + YEAR) % YEAR)
  const longest = Math.max(...gaps)
  return gaps.flatMap((gap, at) => (gap * 2 > longest ? [[...sorted.slice(at), ...sorted.slice(0, at)]] : []))
}

/**
 * Weeks by their numbers or dates. Where dates allow two orders, the file's own decides, forwards or else backwards.
 * Names such as `Final` stay in the order of the file, in a column of weeks whose numbers are in order too.
 *
 * @param placeOf - A week's first row, for a refusal.
 */
export function inOrderOfPlay(
  labels: readonly string[],
  areDates: boolean,
  placeOf: (label: string) => RowPlace,
): readonly string[] {
  if (labels.length < 2) return labels
  const numbers = labels.flatMap((label) => weekNumber(label) ?? [])
  if (numbers.length === labels.length) return [...labels].sort((a, b) => weekNumber(a)! - weekNumber(b)!)
  const isDate = (label: string): boolean => dayOf(label, true) >= 0 || dayOf(label, false) >= 0
  const [one, ...others] = [true, false].flatMap((isDayFirst) => ordersOf(labels, isDayFirst))
  if (!one) {
    // Labels of one shape, such as `2026-W52`, go by their numbers.
    const padded = (label: string): string => label.replace(/\d+/g, (digits) => digits.padStart(4, '0'))
    const areAlike = new Set(labels.map((label) => label.replace(/\d+/g, '0'))).size === 1
    if (areAlike && !labels.some(isDate) && /\p{L}/u.test(labels[0]!))
      return [...labels].sort((a, b) => (padded(a) < padded(b) ? -1 : 1))
    const isRising = numbers.every((number, at) => at === 0 || number > numbers[at - 1]!)
    if (!areDates && isRising && !labels.some(isDate)) return labels
    const odd = labels.find((label) => !isDate(label) && weekNumber(label) === undefined) ?? labels.at(-1)!
    return refuseRow(placeOf(odd), 'unordered-week', { label: odd })
  }
  const other = others.find((order) => !sameJson(order, one))
  if (!other) return one
  const agreed = [labels, [...labels].reverse()].find((order) => [one, ...others].some((some) => sameJson(order, some)))
  const date = one.find((label, at) => label !== other[at])!
  return agreed ?? refuseRow(placeOf(date), 'ambiguous-date', { date })
}
