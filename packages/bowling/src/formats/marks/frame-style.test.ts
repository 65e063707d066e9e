import { describe, expect, it } from 'vitest'
import { RULES } from '../../model/variants'
import { dividerShownBy, meaningOfTen, tenShownBy } from './frame-style'

const ONE = 'one-and-miss'

describe("a scorer's style", () => {
  it.each([
    ['10 9-', 'strike', 'strike'],
    ['10 G9', 'strike', 'strike'],
    ['10 9- X', null, null],
    ['10 9- 90 X', ONE, ONE],
    ['10 10 10 X', ONE, ONE],
    ['10 10 90', ONE, null],
    ['10 10 10 90', null, 'strike'],
    ['10 72', ONE, null],
    ['10 10 72', null, null],
    ['10 7/', null, null],
    ['10 9- 1010', 'strike', 'strike'],
  ])('takes 10 in %j for %s on a line, and for %s in a row', (frames, onLine, inRow) => {
    expect([meaningOfTen(frames.split(' ')), tenShownBy(frames.split(' '))]).toEqual([onLine, inRow])
  })

  it.each([
    ['ten-pin', '7/2 9/0', '/', '/'],
    ['ten-pin', '7-2 7-/', '-', '-'],
    ['ten-pin', 'X 7/2', null, '/'],
    ['ten-pin', '9- 7/2', null, null],
    ['ten-pin', 'X 7/', null, 'none'],
    ['ten-pin', '72 7/', 'none', 'none'],
    ['ten-pin', '10 7', null, null],
    ['candlepin', '7-2 5-1', 'none', 'none'],
    ['candlepin', '7-2-1 5-1-0', '-', '-'],
  ])('divides %s frames such as %j surely by %j, and perhaps by %j', (variant, frames, ...dividers) => {
    expect([true, false].map((isSure) => dividerShownBy(RULES[variant], frames.split(' '), isSure))).toEqual(dividers)
  })
})
