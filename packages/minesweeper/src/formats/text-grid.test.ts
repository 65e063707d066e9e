import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { parseBoard } from '../index'

describe('a grid', () => {
  it.each([
    ['zeros for any safe cell', '00*\n*00', ['..*', '*..']],
    ['only zeros', '00 00\n00 00', ['....', '....']],
    ['only some of its numbers', '1*.\n..1', ['.*.', '...']],
    ['a first line that could be its size', '2 2\n* *\n2 2', ['..', '**', '..']],
    ['a first line that could count its columns', '1232\n1***', ['....', '.***']],
    ['a space for each 0', '*1 1*', ['*...*']],
    ['a space for each 0, at the edges', '*1 \n11 \n   \n 11\n 1*', ['*..', '...', '...', '...', '..*']],
    ['an indent', '  *1\n  11', ['*.', '..']],
    ['a stray indent', '*1\n 11', ['*.', '..']],
    ['spaces after each line', '*1 \n11 ', ['*.', '..']],
    ['a tab after each line', '.*\t\n..\t', ['.*', '..']],
  ])('is read with %s', (_, text, layout) => {
    expect(parseBoard(text)).toEqual({ layout })
  })

  it.each([
    ['a size', '2 3\n..*\n*..', /^Line 1 looks like the board's size/],
    ['a size and a mine count', '\n 3 2 2 \n..*\n*..', /^Line 2 looks like the board's size/],
    ['a size that the mines happen to fit', '2 2\n**\n..', /size/],
    ['another size', '2 4\n..*\n*..', /^Line 2 has 3 cells/],
    ['column numbers', '123\n*..\n...', /^Line 1 looks like column numbers/],
    ['column numbers that the mines happen to fit', '01\n*.', /column numbers/],
    ['two column numbers', '12\n*.\n..', /column numbers/],
    ['column numbers from 0', '0 1 2 3\n* . . .', /column numbers/],
    ['row numbers', '1 *..\n2 ...', /row numbers/],
    ['row numbers that the mines happen to fit', '0 *..\n1 ...', /row numbers/],
    ['row numbers with colons', '1:0*\n2:00\n3:00', /^Line 1, character 2/],
    ['a wrong number', '1*.\n\n..2', /^Line 3, cell 3 shows 2, but touches 1 mine\./],
    ['a 9 for a mine', '1,9,1\n1,1,1', /^Line 1, cell 1 shows 1, but touches 0 mines/],
    ['a title over a spreadsheet', 'Day 3\n*,1', /^Line 1, cell 1 must be one symbol; got "Day 3"/],
    ['a number too long for a cell', '*;1\n1;1.0', /^Line 2, cell 2 must be one symbol/],
    ['a stray comma', '..*\n*,.\n...', /^Line 2, character 2/],
    ['an X for a mine', '1X1', /^Line 1, character 2: .*"X"\.$/],
    ['hidden cells', '1 # #', /character 3.*parseView/],
    ['spaces for zeros that were trimmed', '*1\n121\n 1*', /each blank is a cell/],
  ])('is refused with %s', (_, text, message) => {
    expect(refusal(() => parseBoard(text))).toEqual({
      code: 'invalid-notation',
      message: expect.stringMatching(message),
    })
  })
})

describe.each(['\t', ',', ';'])('a spreadsheet, parted by %j,', (separator) => {
  const read = (text: string) => parseBoard(text.replaceAll('|', separator)).layout

  it.each([
    ['keeps a blank last column and row that are zeros', '*|1|\n1|1|\n||\n', ['*..', '...', '...']],
    ['has a blank for each safe cell if it has only mines', '|*|\n \n||\n*||', ['.*.', '...', '*..']],
    ['may quote its cells', '"*"| "1"\n"1"|"1"', ['*.', '..']],
    ['drops blank edges that cannot be cells', '|1|*|\n|1|1\n|||', ['.*', '..']],
    ['may have a whole row in each cell of one column', '*1.||\n11.||\n||', ['*..', '...']],
    ['has a cell for each blank beside one column of symbols', '*||\n*||', ['*..', '*..']],
    ['drops blank edges if it writes its zeros', '*|1|0|\n1|1|0|', ['*..', '...']],
  ])('%s', (_, text, layout) => {
    expect(read(text)).toEqual(layout)
  })

  it.each([
    ['a blank among written cells', '*||.\n.|.|', /^Line 2 has blanks in other columns than line 1/],
    ['a last line whose blank cell was trimmed', '*|1|\n1|1', /^Line 2 has 2 cells, but line 1 has 3/],
  ])('is refused with %s', (_, text, message) => {
    expect(refusal(() => read(text)).message).toMatch(message)
  })
})
