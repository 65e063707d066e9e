import { describe, expect, it } from 'vitest'
import { RULES } from '../../model/variants'
import { marksAt } from '../tables/table'
import { isBall, isCount, isMarks, plainMarks } from './marks'
import { handicapIn, isNothing, wholeNumber } from './totals'

const [TEN_PIN, FIVE_PIN] = [RULES['ten-pin'], RULES['five-pin']]

describe('a cell', () => {
  it('may say that it has no value', () => {
    const nothing = ['', 'NA', 'n/a', '#N/A', 'NaN', 'null', 'None', '\\N']
    expect([...nothing, 'Ana', 'Nat', '0', '-'].filter(isNothing)).toEqual(nothing)
  })

  it.each([
    ...['1234', '+1234', '1,234', '1.234', '1 234', '1234.0', '1234,00', '1,234.00'].map((cell) => [cell, 1234]),
    ['12,345', 12_345],
    ...['', 'x12', '12x', '-12', '1.5', '1,23', '1234567890'].map((cell) => [cell, undefined]),
  ])('of %j holds the whole number %j', (cell, number) => expect(wholeNumber(cell)).toBe(number))

  it('of handicap may be empty or dashed out', () => {
    expect(['', '-', 'n/a', '0', '1000'].map(handicapIn)).toEqual([undefined, undefined, undefined, 0, 1000])
  })

  it.each([
    ["'7", '7'],
    ["'7/", '7/'],
    ['="7/"', '7/'],
    ['="7/"x', '="7/"x'],
    ["=7'", "=7'"],
    [' 7 ', '7'],
    ['×', 'X'],
    ['7\u2013', '7-'],
    ['7.0', '7'],
  ])('of %j holds the marks %j', (cell, marks) => expect(marksAt({ line: 1, cells: [cell] }, 0)).toBe(marks))
})

describe('a mark', () => {
  it('loses a fraction of zero, and no other', () => {
    expect(['7.00 2.0', '7.05', '7.0.1', 'X.0'].map(plainMarks)).toEqual(['7 2', '7.05', '7.0.1', 'X.0'])
  })

  it('is a count up to a full rack', () => {
    expect(['0', '10', '11', '07', '7.', ' 7'].filter((word) => isCount(TEN_PIN, word))).toEqual(['0', '10'])
  })

  it.each([
    ...['X', '⑧', 'S8', 'S 8', '(8)', '( 8 )'].map((word) => [word, true, true]),
    ...['15', 'F5', 'F 13', 'S13', '(13)', '( 13 )', 'hp'].map((word) => [word, false, true]),
    ...['XX', 'XF5', 'F5X', 'F130', '(8', '(130)'].map((word) => [word, false, false]),
  ])('%j is one ball in ten-pin: %j, and in five-pin: %j', (word, ...areBalls) => {
    expect([isBall(TEN_PIN, word), isBall(FIVE_PIN, word)]).toEqual(areBalls)
  })

  it('has an S only before a count', () => expect(['S8/', 'S', 'SX'].filter(isMarks)).toEqual(['S8/']))
})
