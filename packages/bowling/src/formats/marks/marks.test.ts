import { expect, it } from 'vitest'
import { RULES } from '../../model/variants'
import { readMark } from './marks'

it.each([
  ['H', 5],
  ['HP', 5],
  ['S', { pins: 8, split: true }],
  ['HS', { pins: 8, split: true }],
  ['C', 10],
  ['CO', 10],
  ['A', 11],
  ['L', 13],
  ['R', 13],
])('reads the five-pin letter %s, in either case', (letter, ball) => {
  for (const mark of [letter, letter.toLowerCase()])
    expect(readMark(RULES['five-pin'], { shot: 0, left: 15 }, mark)).toEqual(ball)
})
