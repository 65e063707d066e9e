import { expect, it } from 'vitest'
import { hasSeen, pitsOfText, positionText } from './history'

const pits = [9, 10, 0, 21, 1, 105, 3, 7]

it('writes both rows, then both stores and the turn, and reads the pits back', () => {
  expect(positionText(pits, 1)).toBe('9-10-0-1-105-3-21-7-N')
  expect(pitsOfText('9-10-0-1-105-3-21-7-N')).toEqual(pits)
})

it.each([
  ['the same position', '9-10-0-1-105-3-21-7-S', true],
  ['another first row', '9-0-10-1-105-3-21-7-S', false],
  ['another second row', '9-10-0-3-105-1-21-7-S', false],
])('tells whether a position was seen, after %s', (_, earlier, seen) => {
  expect(hasSeen([earlier, '0-11-1-2-105-3-21-7-N'], pits, 0)).toBe(seen)
})
