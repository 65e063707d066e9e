import { refusal } from '@parlor/testing'
import { expect, it } from 'vitest'
import { inOrderOfPlay as ordered, weekKey, weekNumber } from './calendar'

const inOrderOfPlay = (labels, areDates = false) =>
  ordered(labels, areDates, (label) => ({ line: labels.indexOf(label) + 2, index: 0, name: 'Ann' }))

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

it.each([
  [['1-Sep', '8-Sep', '15-Sep']],
  [['9/15', '9/22', '10/6', '12/29', '1/5']],
  [['Tue 22 Dec', 'Tue 5 Jan', 'Tue 2 Feb']],
  [['15.9.', '22.9.', '6.10.']],
])('puts the dates %j, which have no year, in the order of a season', (dates) => {
  expect(inOrderOfPlay([...dates].reverse(), true)).toEqual(dates)
  expect(inOrderOfPlay([...dates.slice(1), dates[0]], true)).toEqual(dates)
})

it('lets the file decide where a season could begin at either of two gaps', () => {
  expect(inOrderOfPlay(['1-Sep', '1-Mar'], true)).toEqual(['1-Sep', '1-Mar'])
  expect(refusal(() => inOrderOfPlay(['1-Sep', '1-Mar', '8-Sep', '8-Mar'], true)).reason).toBe('ambiguous-date')
})

it.each([[['2026-W52', '2026-W53', '2027-W01']], [['One', 'Two', 'Week three']], [['R9', 'R10', 'R11']]])(
  'puts the weeks %j in order',
  (labels) => expect(inOrderOfPlay([labels[2], labels[0], labels[1]], false)).toEqual(labels),
)

it('leaves weeks that have names in the order of the file', () => {
  expect(inOrderOfPlay(['1', '2', 'Final'], false)).toEqual(['1', '2', 'Final'])
})

it.each([
  [['2026-02-01', '2026-01-32'], false, '2026-01-32'],
  [['2', '1', 'Final'], false, 'Final'],
  [['Monday', 'Friday'], true, 'Monday'],
  [['1-Sep', '8-Sep-26'], true, '8-Sep-26'],
  [['2026-09-01', '1 Sep 2026'], true, '1 Sep 2026'],
])('refuses %j, which cannot be put in order', (labels, areDates, label) => {
  expect(refusal(() => inOrderOfPlay(labels, areDates))).toMatchObject({ reason: 'unordered-week', params: { label } })
})

it('names the first date whose place is in doubt', () => {
  const { path, message } = refusal(() => inOrderOfPlay(['2/3/2026', '1/1/2026', '3/2/2026']))
  expect([path, message]).toEqual(['games', expect.stringContaining('"3/2/2026"')])
})

it('reads the word for a week only before its number', () => {
  expect(['Wk. #3', 'Woche 3', 'Week 3 (9/15)', '3w', 'Sep 3'].map(weekNumber)).toEqual([3, 3, 3, undefined, undefined])
})

it('takes no notice of zeros before a number in a date', () => {
  expect(weekKey('001/09/2026')).toBe(weekKey('1/9/2026'))
})

it('reads Roman numerals, and names the line of a week that has no place', () => {
  expect(inOrderOfPlay(['X', 'Week iii', 'XXIV', 'IX', 'I'])).toEqual(['I', 'Week iii', 'IX', 'X', 'XXIV'])
  expect(['IIII', 'Xmas', ''].map(weekNumber)).toEqual([undefined, undefined, undefined])
  expect(refusal(() => inOrderOfPlay(['9/1', 'soon'], true)).message).toMatch(
    /^Line 3, Ann: "soon" cannot be put in order/,
  )
})
