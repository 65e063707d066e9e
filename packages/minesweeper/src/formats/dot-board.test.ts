import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { parseBoard } from '../index'

const HEAD =
  '# MINESWEEPER-BOARD v0.1\n# rows: 7\n\nnote: [real], or ?b=32&m=g0\nboard:\nrows: 2\nColumns : 3\nmines: 2\n'
const REAL = '\n[real]\n12*\n# a comment\n*21\n'
const VIEW = '\n[view]\n1UF\nU?U\n'

describe('a .board file', () => {
  it.each([HEAD + REAL + VIEW, HEAD + VIEW + REAL, `\n#minesweeper-board V0.1 ${REAL}`])('is read from %j', (text) => {
    expect(parseBoard(text)).toEqual({ layout: ['..*', '*..'] })
  })

  it.each([
    [HEAD + VIEW, /no \[real\] section/],
    [HEAD.replace('v0.1', 'v0.2') + REAL, /"v0\.2"/],
    [HEAD.replace('rows: 2', 'rows: 3') + REAL, /says 3 rows/],
    [HEAD.replace(' : 3', ': 1') + REAL, /says 1 column,/],
    [HEAD.replace('mines: 2', 'mines: 3') + REAL, /says 3 mines/],
    [HEAD.replace('mines: 2', 'mines: two') + REAL, /mines must be a whole number/],
    [HEAD + REAL.replace('*21', '*22'), /^Line 13, cell 3/],
  ])('%#: is refused with its cause', (text, message) => {
    expect(refusal(() => parseBoard(text))).toEqual({
      code: 'invalid-notation',
      message: expect.stringMatching(message),
    })
  })
})
