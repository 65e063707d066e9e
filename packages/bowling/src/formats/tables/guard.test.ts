import { describe, expect, it } from 'vitest'
import { guard, unguard } from './guard'

describe('a guard', () => {
  it.each([
    ...['=A1', '+1', '@a', '-8', ' Ann', 'Ann ', "'=A1", "''=A1"],
    ...[
      '1-Sep',
      'Sep 1',
      '1 Sep 2026',
      'Sept. 4, 2026',
      '12:30',
      '7 pm',
      '5%',
      '3.10',
      '.5',
      '$4',
      '1,000',
      '1 1/2',
      'TRUE',
    ],
    ...['3/4/26', '12 10/16', '1:5', '7:30pm', '7:30 p', '11 p', '7pm', '12.5%', '$4.50', '12.50', '3.0', '.25', '12.'],
    ...['12,345', '1,234,567', '1e+5', '15Sep', '15 - Sep', '1 Sep, 2026', 'Sep 15'],
    ...['1.2.26', '2026-09-01 19:30', ',a,'],
    ...['7/', '10-', '7 /', '3/4', '3 / 14', '12-25-2026', '(8)', '(10)', '07', '007', '1e5', '12E34', '1'.repeat(12)],
  ])('goes before %j, and comes off again', (text) => {
    expect([guard(text), unguard(`'${text}`)]).toEqual([`'${text}`, text])
  })

  it.each([
    'Ann',
    'Ann-Marie Lee',
    "'t Hart",
    "0'7",
    '7',
    '150',
    'X7/',
    '3.1',
    'Mark 2',
    'May',
    '7/X',
    '(a)',
    ...['A1-Sep', '1-Sep!', 'A.', `A${'1'.repeat(12)}`, `${'1'.repeat(12)}A`],
    '1'.repeat(11),
  ])('is not needed by %j', (text) => expect([guard(text), unguard(text)]).toEqual([text, text]))

  it('is all that keeps the spaces around a cell', () => expect(unguard(' Ann ')).toBe('Ann'))
})
