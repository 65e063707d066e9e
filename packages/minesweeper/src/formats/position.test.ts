import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { createGame, flag, parseView, reveal, toText } from '../index'
import { at, picture } from '../testing/boards'

const POSITION = { cells: picture('01F#', '01##'), mines: 2 }

describe('parseView', () => {
  it.each([
    '01F?\n01??',
    '0 1 F #\n0 1 # #',
    '.1FH\n.1HH',
    '01f.\n01..',
    '. 1 ⚑\ufe0f ■\n. 1 ■ ■',
    '\n  .\u00a01\tf h \r\n\r\n  . 1 h h\r\n',
    '0,1,F,?\n0,1,?,?',
    '01Mx\n01xx',
    '```text\n01Mx\n01xx\n```',
    '.1mX\n.1XX',
    '01 F#\n  01  ##',
  ])('reads the grid %j', (text) => {
    expect(parseView(text, { mines: 2 })).toEqual(POSITION)
  })

  it('reads every number, and as many mines as cells', () => {
    expect(parseView('012345678', { mines: 9 })).toEqual({ cells: picture('012345678'), mines: 9 })
  })

  it.each(['4x2x2\n01FH\n01H?\n', '\ufeff\n4X2X2 \r\n01F?\r\n01HH\r\n\r\n'])(
    'reads the .mine file %j, and not its secrets',
    (text) => {
      expect(parseView(text)).toEqual(POSITION)
      expect(parseView(text, { mines: 2 })).toEqual(POSITION)
    },
  )

  it('reads what toText writes, whose flags are not among the mines left', () => {
    const begun = createGame({ layout: ['..*.*.*.', '........'], start: at(0, 0) })
    const flagged = [2, 3, 5, 7].reduce((state, col) => flag(state, at(0, col)), begun)
    const won = createGame({ layout: ['..*'], start: at(0, 0) })
    const empty = createGame({ layout: ['..'] })
    for (const state of [begun, flagged, reveal(flagged, at(0, 4)), won, empty]) {
      expect(parseView(toText(state))).toEqual({ cells: state.cells, mines: state.mines })
    }
  })

  it.each([
    [undefined, /must be text/],
    [' \n', /blank/],
    ['01F?\n01?', /^Line 2 has 3 cells/],
    ['01F?\n09??', /^Line 2, character 2: .*"9"\.$/],
    ['1*1', /parseBoard/],
    ['1 X\nPlaying. Mines left: 1.', /"X"/],
    ['Board:\n000', /parseReplay/],
    ['1\t?\n\t?', /^Line 2 has a blank cell/],
    ['4x2x2\n01FH\n01Z?', /^Line 3, character 3/],
    ['4x3x2\n01FH\n01HH', /says 3 rows/],
    ['5x2x2\n01FH\n01HH', /says 5 columns/],
    ['2x1x3\nHH', /counts 3 mines on a board of 2 cells/],
    ['# #\nPlaying. Mines left: -1.', /counts -1 mines/],
  ])('refuses %j, saying where', (text, message) => {
    expect(refusal(() => parseView(text as string, { mines: 2 }))).toEqual({
      code: 'invalid-notation',
      message: expect.stringMatching(message),
    })
  })

  it.each([
    ['??', undefined],
    ['??', -1],
    ['??', 3],
    ['??', '1'],
    ['2x1x2\nHH', 1],
  ])('refuses %j with the mines %j', (text, mines) => {
    expect(refusal(() => parseView(text, { mines } as never))).toMatchObject({ code: 'invalid-options', path: 'mines' })
  })

  it.each(['?'.repeat(1001), '?\n'.repeat(1001)])('is too large past 1,000 cells a side', (text) => {
    expect(refusal(() => parseView(text, { mines: 1 })).code).toBe('too-large')
  })
})

it.each([',0,1,?,,\n,0,1,?,,\n,,,,,,', '0;1;.;\n0;1;.;', '01?,,\n"01?",,'])('drops the blanks around %j', (text) => {
  const row = [0, 1, 'hidden']
  expect(parseView(text, { mines: 1 }).cells).toEqual([row, row])
})

it.each(['1,?,\n1,?,', '0,1,\n0,1,', '0,1,?\n0,1,'])('refuses blanks that could be cells in %j', (text) => {
  expect(() => parseView(text, { mines: 1 })).toThrow(/has a blank cell/)
})

it.each([
  ['#1 1#\n#1 1#', 1],
  ['# 1   1 #\n# 1   1 #', 1],
  ['#1 \n 1#', 2],
  [' 1#\n 1#', 1],
  ['.1 1.\n.1 1.', 1],
  ['01 10\n01 10', 1],
  ['###\n111\n   \n111\n###', 3],
  ['   \n111\n1#1', 1],
])('refuses a space that could be a cell in %j', (text, line) => {
  expect(() => parseView(text, { mines: 1 })).toThrow(`Line ${line} has a space that could be a cell`)
})

it.each(['  #1\n  #1', '#  1 \n#  1', '#1\n  \n#1', '\n#1\n#1\n   '])('takes the spaces of %j for layout', (text) => {
  expect(parseView(text, { mines: 1 }).cells).toEqual(picture('#1', '#1'))
})

it('tells a first row with x in it from a header', () => {
  expect(parseView('1x2x1\nxxxxx', { mines: 2 }).cells).toEqual(picture('1#2#1', '#####'))
  expect(parseView('5x1x2\n1xxx1').cells).toEqual(picture('1###1'))
})
