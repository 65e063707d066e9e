import { expect, it } from 'vitest'
import { RULES } from '../../model/variants'
import { tokenize } from './tokens'

const marksOf = (variant, line) => tokenize(RULES[variant], line).map(({ mark }) => mark)
const gapsOf = (line) => tokenize(RULES['ten-pin'], line).map(({ gap }) => gap)

it.each([
  ['ten-pin', 'X (8)1 S7/ S 6-', ['X', '(8)', '1', 'S7', '/', 'S 6', '-']],
  ['ten-pin', '(  8  )1', ['(  8  )', '1']],
  ['ten-pin', '10 (8)1 S7/ S  6- (  7  )2', ['10', '(8)', '1', 'S7', '/', 'S  6', '-', '(  7  )', '2']],
  ['ten-pin', '10, (8), 1, S7, 3', ['10', '(8)', '1', 'S7', '3']],
  ['five-pin', 'HP/ HS-2 CO5', ['HP', '/', 'HS', '-', '2', 'CO', '5']],
  ['five-pin', '13/ F15 S10/', ['13', '/', 'F15', 'S10', '/']],
  ['five-pin', 'S  12/ S 8/ S 5-', ['S  12', '/', 'S 8', '/', 'S', '5', '-']],
  ['five-pin', '(10)/ (  11  )/', ['(10)', '/', '(  11  )', '/']],
])('cuts %s marks such as %j', (variant, line, marks) => {
  expect(marksOf(variant, line)).toEqual(marks)
})

it.each([
  ['X  9/,7-,,X | X||X', ['pipe', 'space', 'none', 'cell', 'none', 'empty', 'pipe', 'fill']],
  ['X||9-||X', ['pipe', 'pipe', 'none', 'pipe']],
  ['||7/3||X||', ['pipe', 'slash', 'pipe']],
  ['10,,7, 3', ['pipe', 'empty', 'cell']],
  ['10|7|3', ['cell', 'cell', 'cell']],
  [', X', ['pipe']],
])('tells what stands before each mark of %j', (line, gaps) => {
  expect(gapsOf(line)).toEqual(gaps)
})
