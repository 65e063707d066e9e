import { describe, expect, it } from 'vitest'
import { RULES } from '../model/variants'
import { handOf, marksOfFrame } from './frame-cells'
import { dividerOf, meaningOfTen } from './hand'

describe("a scorer's hand", () => {
  it.each([
    ['10 9-', 'strike'],
    ['10 G9', 'strike'],
    ['10 9- X', 'doubt'],
    ['10 9- 90 X', 'one'],
    ['10 10 10 X', 'one'],
    ['10 10 90', 'one'],
    ['10 10 10 90', 'doubt'],
    ['10 72', 'one'],
    ['10 10 72', 'doubt'],
    ['10 7/', 'doubt'],
    ['10 9- 1010', 'strike'],
  ])('takes 10 in %j for %s', (frames, ten) => expect(meaningOfTen(frames.split(' '))).toBe(ten))

  it.each([
    ['ten-pin', ['7/2'], '/'],
    ['ten-pin', ['7 / 2'], '/'],
    ['ten-pin', ['7/2', '7/'], undefined],
    ['ten-pin', ['7/2', '(7)/'], undefined],
    ['ten-pin', ['7//'], '/'],
    ['ten-pin', ['7-2'], '-'],
    ['ten-pin', ['10 - 0'], '-'],
    ['ten-pin', ['F-10'], '-'],
    ['ten-pin', ['7-2', '7-2', '9-', 'X'], '-'],
    ...['9-', '-9', '72'].map((frame) => ['ten-pin', ['7-2', frame], undefined]),
    ...['X7-2', '7-2X', '7-2-1'].map((frame) => ['ten-pin', [frame], undefined]),
    ...['7-2-1', '10-0-0', 'F-10-G', 'G-F-10'].map((frame) => ['candlepin', [frame], '-']),
    ...['7-2', 'X7-2-1', '7-2-1X'].map((frame) => ['candlepin', [frame], undefined]),
  ])('in %s divides the balls of %j by %j', (variant, frames, divider) => {
    expect(dividerOf(RULES[variant], frames)).toBe(divider)
  })

  it.each([
    [['10', '7 2'], 'strike'],
    [['10', '7, 2'], 'strike'],
    [['10', '7 2', 'X'], 'one'],
    [['10', '7 F'], 'one'],
    [['10', 'F 2'], 'one'],
    [['10', '721'], 'one'],
    [['10', '10', '72'], 'doubt'],
    [['10', '10', '10', '72'], 'strike'],
    [['10', '72', '72', '72'], 'one'],
    [['10', ...Array(8).fill('72'), '7 2'], 'one'],
  ])('takes 10 among the cells %j for %s', (frames, ten) => expect(handOf(RULES['ten-pin'], [frames]).ten).toBe(ten))

  it.each([
    ['7 / 2', { divider: '/' }, ['7', '2']],
    ['7//', { divider: '/' }, ['7', '/']],
    ['X/7//', { divider: '/' }, ['X', '7', '/']],
    ['72', { divider: '/' }, ['7', '2']],
    ['1072', { ten: 'strike' }, ['10', '7', '2']],
    ['10X', { ten: 'one' }, ['1', '0', 'X']],
    ['10, 10', { ten: 'one' }, ['10', '10']],
    ['X 72', { ten: 'one' }, ['X', '7', '2']],
    ['n/a', { divider: '/' }, []],
  ])('cuts the cell %j, given %j', (cell, hand, marks) => {
    expect(marksOfFrame(RULES['ten-pin'], cell, hand)).toEqual(marks)
  })
})
