import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { formatSheet, parseSheet } from '../..'
import { boxes, CELLS, MARKS, ONE_TO_TEN } from '../../testing/tables'

const read = (text, options?) => formatSheet(parseSheet(text, options))
const why = (text, options?) => {
  const { code, message } = refusal(() => parseSheet(text, options))
  expect(code).toBe('invalid-notation')
  return message
}

describe('the words around a sheet', () => {
  it.each([
    ...['Friday night at Maple Lanes', 'Tuesday League\n--------------', 'Spring\n======', '# Week 3', 'Lane 7'],
    ...['March 4, 2026', '4 March', '2026-03-04', '3/4/2026', 'Season 2025-26 - Owls', 'Friday, at Maple', '周五'],
    ...[
      'Date: 3/4',
      'Played: 3/4',
      'Week: 3',
      'Time: 7:30',
      'Lanes: 7-8',
      'League: Tuesday Mixed',
      'see you at 7:30 pm',
    ],
    ...['```text', '~~~', 'sep=,', '***', '|:--|--:|', '"",""', '   1  2  3  4  5  6', 'Frame: 1 2 3 4'],
  ])('passes over %j', (title) => expect(read(`${title}\nAnn: X 7/\nBo: 9-`)).toBe('Ann: X 7/\nBo: 9-'))

  it.each(['Date: 3/4', 'Total: 39', 'Total,,,39', '|---|---|'])('passes over a last line of %j', (line) => {
    expect(read(`Ann: X 7/\nBo: 9-\n${line}`)).toBe('Ann: X 7/\nBo: 9-')
  })

  it.each(['[25/12/2026, 10:32:11] ', '12/25/26, 10:32 - ', '9:05 pm '])('takes %j off a name', (stamp) => {
    expect(read(`${stamp}Ann: X`)).toBe('Ann: X')
  })

  it.each([
    ...['Lane: X 7/', 'Date: 72 81', 'Date: X', 'Game 1: X', 'Max: 36', 'Player 2: 45'],
    ...['Ann van Dam:', 'ann lee:', 'Owls:', 'Ann: X\nPlayer 2: 72'],
    ...['Ann: 72 81\nAlley: 9-', 'Season: 7/', 'Ann: (8)/\nBig daddy:\nGame Over:', 'Our lot:\nThe other lot:'],
  ])('keeps the bowler in %j', (text) => expect(read(text)).toBe(text))

  it.each([
    ['Last night:\nAnn: X', 'Line 1, Last night: This could be a heading'],
    ['Our lot:\nAnn: X', 'could be a heading'],
    ['Lane 7:\nAnn: X', 'could be a heading'],
    ['Tuesday League,,,\nAnn,X', 'could be a heading'],
    ['Lane: 7\nAnn: X', 'could be a figure'],
    ['Date: 72', 'could be a figure'],
    ['Ann: X\nAlley: 72', 'Line 2, Alley: This could be a figure'],
    ['Ann: X\nSeason:', 'Line 2, Season: This could be a heading'],
    ['Ann: X 7/\nLast night:', 'could be a heading'],
    ['Last night:', 'could be a heading'],
    ['Ann: X\nBack on: 7/1', 'Line 2, Back on: This could be a date'],
    ['Name,1,3,4\nAnn,X,9-,81', 'headers that leave out a frame'],
    ['1\t2\t3\t4\nAnn\tX\t9-', 'Line 1: This could be a row of headers'],
    ['Ann,Bo\nX,72\n9-,81', 'Line 1: These could be bowlers with a column each'],
    ...['See you next week', 'Lane 8,,'].map((note) => [`Name,1,2\nAnn,X\n${note}`, 'a heading']),
    ['Ann: 9- 81\nTotal: 36', 'Line 2, Total: This could be a figure'],
    ['Ann: X 7/\nHandicap: 30', 'could be a figure'],
    ['3/4\nAnn: X', 'Line 1: This could be a date'],
    ['Ann: X\n---\nBo: X', 'could be a rule'],
    ['Ann: X 7/\n20 31 45', 'could be running totals'],
    ['Ann:\nX 7/', 'may or may not be those of Ann'],
    ['Ann 72\nBo: 63', 'is not marks'],
    ['Ann: X\nsee you at 7:30', 'Line 2: "see you at 7:30" is not marks'],
    ['Name,Handicap\nAnn,22,X,9-,X', 'Line 1: No header stands over the balls'],
    ['Name Hdcp 1 2 3\nAnn 22 X 9- X', 'need commas or tabs'],
    ['Ann,2026-03-04,X', '"2026-03-04" looks like a date'],
    ...[',,,,', '```\n```', 'see you at 7:30', 'Date: 3/4', 'Name,1,2'].map((text) => [text, 'There is no bowler']),
  ])('refuses %j', (text, cause) => expect(why(text)).toContain(cause))

  it('drops no bowler whose marks have no spaces', () => expect(read('Alley: 9-817/')).toBe('Alley: 9- 81 7/'))

  it('takes any name for a bowler once the options list it', () => {
    const text = 'Last night:\nWeek: 3\nTotal: 3'
    expect(read(text, { players: ['Last night', 'Week', 'Total'] })).toBe(text)
  })
})

describe('names', () => {
  it.each([
    ['"Smith, Ann",X,7/', 'Smith, Ann'],
    ['Smith, Ann\tX\t7/', 'Smith, Ann'],
    ['Smith, Ann;X;7/', 'Smith, Ann'],
    ['"Lane 7: Ann",X,7/', 'Lane 7: Ann'],
    ['"Ann X",X,7/', 'Ann X'],
    ...['Ann2', 'ann_k', 'G Fox', 'Ann B.', 'Ann (sub)', 'Player 3', 'J'].map((name) => [`${name},X,7/`, name]),
    ['Mei：Ｘ　７／', 'Mei'],
    ['Ann:,X,7/', 'Ann'],
  ])('reads %j as the game of %s', (text, name) => expect(read(text)).toBe(`${name}: X 7/`))

  it('may stand above their marks, if all do', () => expect(read('Ann:\nX\nBo:\n72')).toBe('Ann: X\nBo: 72'))

  it.each(['Name 1 2 3', 'Frame 1 2 3\n-----------', 'Bowler Frame 1 Frame 2 Frame 3'])(
    'need no colon under %j',
    (header) => {
      expect(read(`${header}\nAnn Lee X 7/\nBo: 9-\nCy`)).toBe('Ann Lee: X 7/\nBo: 9-\nCy:')
    },
  )
})

describe('a total on a line', () => {
  it.each([`${MARKS} 167`, `${MARKS} = 167`, `${MARKS} (167)`, `${CELLS},167`, `${boxes()},167`, boxes(0)])(
    'is checked in %j',
    (marks) => expect(read(`Ann: ${marks}`)).toBe(`Ann: ${MARKS}`),
  )

  it.each([
    ['Ann: X X X X X 120', 'X X X X X'],
    ['Ann: X X 9- 57', 'X X 9-'],
    ['Ann: 9- 81 = 18', '9- 81'],
    ['Ann: 9- 81 18', '9- 81 18'],
    ['Ann,72,81,,,,,,,,,18', '72 81'],
    ['Ann,X,,,,,,,,,,10', 'X'],
    [`Ann,3,4${','.repeat(20)}7`, '34'],
    ['Ann,X,,X,,X,,X,,X,,7', 'X X X X X 7'],
    ['Ann,1,2,1,2,1,2,1,2,X,,7', '12 12 12 12 X 7'],
    ['| Ann | X | 9- | | | 28 |', 'X 9-'],
    ['Name 1 2 3 Total\nAnn 72 81 18', '72 81'],
    ['Ann: X 7/ 9-\n     20 39 48', 'X 7/ 9-'],
    [`Ann: ${'9- '.repeat(9)}195`, `${'9- '.repeat(9)}1/5`],
  ])('is told from a frame in %j', (text, marks) => expect(read(text)).toBe(`Ann: ${marks}`))

  it('may count the handicap of the options', () => {
    expect(read(`ann: ${MARKS} 187`, { players: [{ name: 'Ann', handicap: 20 }] })).toBe(`Ann: ${MARKS}`)
  })

  it.each([
    [`Ann: ${MARKS} 168`, 'Line 1, Ann: The total is 168, but the balls make 167.'],
    [`Ann: ${MARKS} 67`, 'The total is 67'],
    [`Ann: ${MARKS} 7`, 'The tenth frame is finished'],
    ['Ann,72,81,,,,,,,,,45', 'The total is 45, but the balls make 18.'],
    ['Ann: X X 130', 'The total is 130'],
    ['Ann: 181', '181 looks like a total'],
    ['Ann: X 77 56', 'frame 2, mark "7"'],
  ])('refuses %j', (text, cause) => expect(why(text)).toContain(cause))
})

describe('blank cells', () => {
  it.each([
    ['Ann,10,,6,4,8', 'Ann: X 6/ 8'],
    ['Ann,,10,6,4', 'Ann: X 6/'],
    ['Ann\t\tX\t6\t/', 'Ann: X 6/'],
    ['Ann\t\tX 7/ 9-', 'Ann: X 7/ 9-'],
    ['\tX\t7/', 'X 7/'],
    ['Ann,10.0,,6.0,3.0', 'Ann: X 63'],
  ])('stand for nothing in %j', (text, sheet) => expect(read(text)).toBe(sheet))

  it.each([
    ['Ann,X,,9-,X', 'Line 1, Ann, frame 2: Later frames follow, but this one is blank.'],
    ['Ann,,,X,7/', 'frame 1: Later frames follow'],
    ['| Ann | | X | 9- |', 'frame 1: Later frames follow'],
    ['|Ann||X|9-|', 'frame 1: Later frames follow'],
    ['Ann,7,,8,1', 'this one lacks a ball'],
    ['Ann,X,,X,X', 'frame 2: The frame is finished, but "X" follows.'],
    ['Ann,X,,,7', 'The ball before it is blank'],
  ])('never move a frame in %j', (text, cause) => expect(why(text)).toContain(cause))
})

describe('10', () => {
  it.each([
    ['10 72 F6', '1- 72 F6'],
    ['X 10 72', 'X 1- 72'],
    ['10 90 10 7/', '1- 9- 1- 7/'],
    ['10 10 9/ 9- 1081', 'X X 9/ 9- X 81'],
    ['10 6 4 F 7', 'X 6/ F7'],
    ['X F 10', 'X F/'],
    ['10 F', 'X F'],
  ])('in %j gives %j', (text, marks) => expect(read(text)).toBe(marks))

  it.each(['72 10 10 81', '72 10 7/', 'X 10 9-', '90 10 10 10 72 81'])('is in doubt in %j', (text) => {
    expect(why(text)).toBe('Line 1, frame 2, mark "10": This could be a strike, or 1 and a miss. Write X or 1-.')
  })

  it.each(['10, 10, 10, 19, 10', '10, 7, 3, 9, 0, 12, 5, 4', '7,2,9,0,1,1,12'])(
    'leaves the blame on the slip in %j',
    (text) => {
      expect(why(text)).toMatch(/^Line 1, frame 4, mark "1[29]": Only 10 pins/)
    },
  )
})

describe('a ball or a frame a line', () => {
  it.each([
    'Ann\t10\nBo\t5\nBo\t3\nAnn\t6\nAnn\t4',
    'Ann 10\nBo 5\nbo 3\nAnn 6\nAnn /',
    'Player Pins\nAnn 10\nBo 5\nBo 3\nAnn 6\nAnn 4',
    'Ann: X\nBo: 5\nBo: 3\nAnn: 6\nAnn: 4',
    'Ann,X\nBo,53\nAnn,6/',
    'Ann,10\nBo,5-3\nAnn,6-4',
  ])('reads %j', (text) => expect(read(text)).toBe(`Ann: X 6/\nBo: 53`))

  it('tells namesakes from one bowler', () => {
    expect(read('Bo: X\nBo: 7\nBo: 2')).toBe('Bo: X\nBo: 7\nBo: 2')
    expect(read('Bo: 10\nBo: 7\nBo: 2')).toBe('Bo: X 72')
    expect(read('Bo: X\nBo: 7\nBo: 2\nBo: X')).toBe('Bo: X 72 X')
    expect(read('Bo: 1\nBo: 2\nBo: 3\nBo: 4', { players: ['Bo', 'Bo', 'Bo', 'Bo'] })).toBe('Bo: 1\nBo: 2\nBo: 3\nBo: 4')
  })

  it.each([
    ['Ann\t10\nAnn\t6\nAnn\t5', 'Line 3, Ann, frame 2, mark "5": Only 4 pins'],
    ['Ann\t10\n'.repeat(13), 'Line 13, Ann: These balls follow a finished game'],
    ['Ann\t10\n'.repeat(24), 'Line 13: This is a second game for Ann.'],
    [`${'Ann\t10\n'.repeat(5)}7`, 'Line 6: There is no name.'],
    ['Ann,72\nAnn,8\nAnn,9-', 'Line 3, Ann, frame 2: Later frames follow'],
  ])('refuses %j', (text, cause) => expect(why(text)).toContain(cause))
})

describe('the marks of other variants', () => {
  it.each([
    ['candlepin', '72X 8/ 7 2 X', '721 8/ 721'],
    ['candlepin', 'Ann: 121', 'Ann: 121'],
    ['candlepin', 'Ann,7,2,X,X,,,5,/,,3', 'Ann: 721 X 5/ 3'],
    ['five-pin', 'S 5 2', '(8) 5 2'],
    [
      'five-pin',
      'HP 5 3 | hs 5 - | A 2 2 | L / | R - 2 | C 3 - | CO / | H',
      '5 5 3 | (8) 5 - | 11 2 2 | 13 / | 13 - 2 | 10 3 - | 10 / | 5',
    ],
    ['five-pin', 'S5 2 - | S 10', '(5) 2 - | (10)'],
  ])('reads %s %j', (variant, text, marks) => expect(read(text, { variant })).toBe(marks))

  it.each([
    ['five-pin', 'X | 5 H', 'stands for a first ball'],
    ['five-pin', 'A,2,2,X', 'could be a name or a first ball'],
    ['candlepin', '72 X', 'The separators disagree'],
  ])('refuses %s %j', (variant, text, cause) => expect(why(text, { variant })).toContain(cause))
})

describe('a sheet with headers', () => {
  it.each([
    'Name,1,2,3\nAnn,X,7/,9-',
    'Week 3: Owls,,,\nLane: 7\nName,F1,F2,F3\nAnn,X,7/,9-\n,20,39,48',
    '| Player | 1 | 2 | 3 | Total |\n|:--|:-:|--|--|--:|\n| Ann | X | 7/ | 9- | 48 |\n| Total | | | | 48 |',
    'Exported,2026-01-15 10:30\nPrinted: 2026-01-15\nName,1,2,3\nAnn,X,7/,9-',
    '| **Name** | 1 | 2 | 3 | TTL |\n|-|-|-|-|-|\n| **Ann** | X | 7/ | 9- | **48** |\n| **Total** | | | | 48 |',
    'Frame,1,2,3\nAnn,X,7/,9-\nScore,20,39,48',
    ',1,2,3\nAnn,X,7/,9-',
    `Wer,${ONE_TO_TEN}\nAnn,X,7/,9-`,
    'sep=;\nAvg;Name;Marks\n171,5;Ann;X 7/ 9-',
    'Name,Pins\nAnn,10\nAnn,7\nAnn,3\nAnn,9\nAnn,0',
  ])('reads %j', (text) => expect(read(text)).toBe('Ann: X 7/ 9-'))

  it('keeps the line of a bowler who has not begun, and one whose counts look like headers', () => {
    expect(read('Name,1,2\nAnn,X\nBo,,')).toBe('Ann: X\nBo:')
    expect([read('Lane,1,2,X'), read('1,2,3,4,5'), read('Ann,F1,F2,F3,F4,F5,F6')]).toEqual([
      'Lane: 12 X',
      '12 34 5',
      'Ann: F1 F2 F3 F4 F5 F6',
    ])
  })

  it('takes any name without balls for a bowler once the options list it', () => {
    expect(read('Name,1,2\nAnn,X\nOur lot,,', { players: ['Ann', 'Our lot'] })).toBe('Ann: X\nOur lot:')
  })

  it.each(['H/C', 'Handicap (90%)', 'Hndcap', 'hndcp'])('finds the handicap under %s', (header) => {
    expect(parseSheet(`Name,${header},1,2\nAnn,22,X,9-`).players[0]!.handicap).toBe(22)
  })

  it('takes a handicap from its column, unless the options give one', () => {
    const text = 'Name,Hdcp,1,2,Total\nAnn,22,X,9-,50\nBo,7,X,9-,28\nCy,-,X,9-,\nDi,9,X,X,'
    const handicaps = (options?) => parseSheet(text, options).players.map(({ handicap }) => handicap)
    expect(handicaps()).toEqual([22, 7, 0, 9])
    expect(
      handicaps({ players: ['Bo', { name: 'Ann', handicap: 0 }, { name: 'Cy', handicap: 3 }, { name: 'Di' }] }),
    ).toEqual([7, 0, 3, 9])
  })

  it.each([
    ['Name,1,2,Total\nAnn,X,9-,29', 'Line 2, Ann: The total is 29, but the balls make 28.'],
    ['Name,1,2,Score,Hdcp,Total\nAnn,X,9-,28,10,39', 'make 28, or 38 with the handicap.'],
    ['Name,1,2,Total\nAnn,X,9-,won', 'The total is "won"'],
    ['Name,Hdcp,1,2\nAnn,lots,X,9-', 'A handicap is a whole number from 0 to 1,000; got "lots".'],
    ['Name,Hdcp,1,2\nAnn,1001,X,9-', 'got "1001"'],
    ['Name,Total\nAnn,81', 'There is a total, but there are no balls.'],
    ['Name,1,2\nAnn,X,9-\nAnn,X,X', 'Line 3: This is a second game for Ann.'],
    ['Name,1,2\nAnn,X\nName,1,2\nBo,X', 'Line 3: A sheet has one row of headers.'],
    ['Bo: X 7/\nName,1,2\nAnn,X', 'Line 1: There are marks above the row of headers.'],
    ['Name,1,2,3,Total\nAnn,72,81,18', 'frame 3: The row is short of cells'],
    [`Wer,Wo,${ONE_TO_TEN}\nAnn,Bonn,X`, 'Rename "Wer" if it is that'],
  ])('refuses %j', (text, cause) => expect(why(text)).toContain(cause))
})

it('refuses a line of more than 2,000 characters', () => {
  expect(read(`X${' '.repeat(1998)}X${' '.repeat(9000)}`)).toBe('X X')
  expect(refusal(() => parseSheet(`X${' '.repeat(1999)}X`)).code).toBe('too-large')
})
