import { refusal } from '@parlor/testing'
import { expect, it } from 'vitest'
import { inOrderOfPlay, weekKey, weekNumber } from './calendar'

const MONTHS = ['Jan', 'Feb', 'March', 'Apr', 'May', 'June', 'Jul', 'Aug', 'Sept', 'Oct', 'Nov', 'December']

it.each([
  ['months by name', MONTHS.map((month, index) => `${20 - index} ${month} 2026`)],
  ['the 31st of a named month', ['30 Jan 2026', '31 Jan 2026', '1 Feb 2026']],
  ['the 31st in figures', ['30/1/2026', '31/1/2026', '1/2/2026']],
  ['years of two figures and of four', ['20 Dec 2025', '3 Jan 26', '10 Jan 2026']],
  ['the month first', ['1/13/2026', '1/20/2026', '2/3/2026']],
])('puts dates in order: %s', (_, dates) => {
  expect(inOrderOfPlay([...dates.slice(1), dates[0]])).toEqual(dates)
})

it('leaves labels in the order of the file if one is no date', () => {
  const labels = ['2026-02-01', '2026-01-32', '2026-01-05']
  expect(inOrderOfPlay(labels)).toEqual(labels)
})

it('names the first date whose place is in doubt', () => {
  const { path, message } = refusal(() => inOrderOfPlay(['2/3/2026', '1/1/2026', '3/2/2026']))
  expect([path, message]).toEqual(['games', expect.stringContaining('"3/2/2026"')])
})

it('reads the word for a week only before its number', () => {
  expect(['Wk. #3', '3w'].map(weekNumber)).toEqual([3, undefined])
})

it('takes no notice of zeros before a number in a date', () => {
  expect(weekKey('001/09/2026')).toBe(weekKey('1/9/2026'))
})
