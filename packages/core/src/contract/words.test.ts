import { expect, it } from 'vitest'
import { describe, figure, plural } from './words'

it.each([
  ['ten', '"ten"'],
  ['x'.repeat(40), `"${'x'.repeat(40)}"`],
  ['x'.repeat(41), `"${'x'.repeat(40)}…"`],
  ['a\nb', '"a\\nb"'],
  [[1, 2], 'a list of 2'],
  [Object.create(null), 'an object'],
  [7n, '7n'],
  [10n ** 99n, `1${'0'.repeat(39)}…n`],
  [Symbol('s'), 'Symbol(s)'],
  [null, 'null'],
  [undefined, 'nothing'],
  [1.5, '1.5'],
])('describes value %# briefly', (value, text) => expect(describe(value)).toBe(text))

it('writes counts as people do', () => {
  expect([999, -1000, 1_234_567, 0.12345].map(figure)).toEqual(['999', '-1,000', '1,234,567', '0.12345'])
  expect([0, 1, 2000].map((count) => plural(count, 'cell'))).toEqual(['0 cells', '1 cell', '2,000 cells'])
})
