// Each pair of cases stands on either side of a line that the reader draws.
import { describe, expect, it } from 'vitest'
import { formatSheet, parseSheet } from '..'
import { times } from '../testing/play'
import { boxes, CELLS, MARKS } from '../testing/tables'

/** The sheet as it is written back, or else the message that refuses it. */
function read(text, options?) {
  try {
    return formatSheet(parseSheet(text, options))
  } catch (error) {
    expect(error.code).toBe('invalid-notation')
    return error.message
  }
}

const reads = (cases) =>
  it.each(cases)('in %j gives %s', (text, expected, options = undefined) => {
    if (expected instanceof RegExp) expect(read(text, options)).toMatch(expected)
    else expect(read(text, options)).toBe(expected)
  })

const FIVE_PIN = { variant: 'five-pin' }
const CANDLEPIN = { variant: 'candlepin' }
const NINE = times(9, 'X').join(' ')

describe('a line without a name, under one with', () =>
  reads([
    ['Ann: X\n---', /could be a rule/],
    ['Ann: X\n  +---+ ', /could be a rule/],
    ['Ann: X\n: ----', 'Ann: X\nPlayer 2: -- --'],
    ['Ann: X\n1 2 10', /could be a row of headers/],
    ['Ann: X\n12 12 16', /could be running totals/],
    ['Ann: X\n  12-25-26', /could be a date/],
    ['Ann:\nX 7/', /may or may not be those of Ann/],
    ...['--', '1 2', '27 16', 'X3/4', '     81 72'].map((marks) => [
      `Ann: X 7/\n${marks}`,
      /^Line 2: These marks have no name/,
    ]),
    ['Ann: X\n81 72', 'Ann: X\nBo: 81 72', { players: ['Ann', 'Bo'] }],
    ['Ann: X\nHP 5', 'Ann: X\nBo: 5 5', { ...FIVE_PIN, players: ['Ann', 'Bo'] }],
  ]))

describe('a name with no colon', () =>
  reads([
    ...['Maria', 'maria', 'Gus', 'Ann Fox', 'Ann G. Fox', 'Ana de Wit', 'Player 2', '李'].map((name) => [
      `${name} X 7/ 9-`,
      `${name}: X 7/ 9-`,
    ]),
    ['Ann: X\n  Bo 7/', 'Ann: X\nBo: 7/'],
    ['Ann 10 7 3 9 0\nBo XX = 30', 'Ann: X 7/ 9-\nBo: X X'],
    ['Ann HP 5 3 | X', 'Ann: 5 5 3 | X', FIVE_PIN],
    ['X | L / | HP', 'X | 13 / | 5', FIVE_PIN],
    ['HP--|X|X', '5 - - | X | X', FIVE_PIN],
    ...['Malcolm X', 'Ann 72', 'Owls 3-1', 'nice one X X', 'I got X X', 'Total X X', 'Ann X 7/ wow'].map((line) => [
      `Bo: X\n${line}`,
      /^Line 2/,
    ]),
  ]))

describe('a list', () =>
  reads([
    ...['- ', '* ', '• ', '1. ', '12) '].map((bullet) => [`${bullet}Ann: X\n${bullet}Bo 7/ 9-`, 'Ann: X\nBo: 7/ 9-']),
    ['**Ann**: X\n- *Bo:* 7/', 'Ann: X\nBo: 7/'],
    ['- F X', '-F X'],
    ['1. Ann: X', '1. Ann: X', { players: ['1. Ann'] }],
  ]))

describe('a label or a year', () =>
  reads([
    ['Frame 1: X\nFrame 2: 7/\nFrame 3: 9-', 'X 7/ 9-'],
    ['F1: X\nF2: 7/', 'X 7/'],
    ['1: X\n2: 7/', /could be frames, or bowlers/],
    ['1: X 7/ 9-\n2: X X X', '1: X 7/ 9-\n2: X X X'],
    ['Frame 1: X\nFrame 3: 9-', /Frame 1: This could be a figure/],
    ['Ann: X 7/ 9-\nHCP: 20', /HCP: This could be a figure/],
    ['Ann: 9- 9- 2-\nHCP: 20', /HCP: This could be a figure/],
    ['2026\nAnn: X 7/', 'Ann: X 7/'],
    ['Name,1,2\nAnn,X,9-\nHCP,20,', /"HCP" could label figures/],
    ['Name,1,2\nMark,X,9-\nJoe Average,X', 'Mark: X 9-\nJoe Average: X'],
    ["Name,1,2\n'Total,X,9-", 'Total: X 9-'],
    ['Name,1,2\nTotal,X,9-', 'Total: X 9-', { players: ['Total'] }],
    ['Name,1,2,Note\nAnn,X,9-,blind', /Ann is marked absent/],
  ]))

describe('counts between dashes', () =>
  reads([
    ['10-7-3-9-0', 'X 7/ 9-'],
    ['Ann: 7-2-9-0', 'Ann: 72 9-'],
    ['7-2-8-1', /could be misses, or only divide the counts/],
    ['9-9-9', '9- 9- 9'],
    ['9-9-9-', '9- 9- 9-'],
    ['10-7-4', /Only 3 pins/],
  ]))

describe('an unknown column', () =>
  reads([
    [
      'Name,Zq,1,2\nAna,22,X,9-\nBo,0,X,X',
      /"Zq" could be the handicap. Head it Handicap or Note, or give columns: { handicap: "Zq" }/,
    ],
    ['Name,1,2,3,\nAna,X,9-,X,22', /column 5 could be the handicap/],
    ['Name,Zq,1,2\nAna,22,X,9-', 'Ana: X 9-', { columns: { handicap: null } }],
    ['Name,Zq,1,2\nAna,22,X,9-', 'Ana: X 9-', { players: [{ name: 'Ana', handicap: 5 }] }],
    ...['10', '28', '22.5', 'red', '2026'].map((cell) => [`Name,Zq,1,2\nAna,${cell},X,9-`, 'Ana: X 9-']),
    ['Name,Zq,Hándicap,1,2\nAna,22,5,X,9-', 'Ana: X 9-'],
    ['Ana: X', /No row has the headers/, { columns: { name: 'Wer' } }],
    ['Name,1,2,3,4,5,6,7,8,9,10\nAna,12,18,27,36,44,53,61,70,72,81', /in more than one way/],
  ]))

describe('a row under a bowler', () =>
  reads([
    ['Ann: 72 81\n9 18\nBo: 9-', 'Ann: 72 81\nBo: 9-'],
    ['Ann: 72 81\nScore: 9 18', 'Ann: 72 81'],
    ['Ann: 72 81\nBo: 9 18', /Line 2, Bo/],
    ['Ann: X 72\nTotal: 19 28', 'Ann: X 72\nTotal: 1/ 2/', { players: ['Ann', 'Total'] }],
    ['X 72\n19 28', 'Player 1: X 72\nPlayer 2: 1/ 2/'],
    ['Ann: 72\n|---|\nBo: 9-', 'Ann: 72\nBo: 9-'],
    ['72\n|----|', /Player 2: -- --/],
    ['Ann: 72\nBo: 81\nSum: 18', 'Ann: 72\nBo: 81'],
    ['Ann: 72\nBo: 81\nTotal: 17', /could be a figure/],
    ['Ann: 72\nBo: 81\nLane: 18', /could be a figure/],
    ['Ann: 72\nBo: 81\nTotal: 18 X', /could be a figure/],
  ]))

describe('a name that may be a label', () =>
  reads([
    ['Ann: X\nLane: 11-12', /could be a figure/],
    ['Ann: X\nLane: X7', 'Ann: X\nLane: X 7'],
    ['Ann: X\nLane: 7/X', 'Ann: X\nLane: 7/ X'],
    ['Ann: X\nOur lot: 12/25', /could be a date/],
    ['Ann: X\nLast night: X3/4', 'Ann: X\nLast night: X 3/ 4'],
    ['Ann: X\nLast night: 3/4/', 'Ann: X\nLast night: 3/ 4/'],
    ['Ann: X\nLast night: 3/4/ X', 'Ann: X\nLast night: 3/ 4/ X'],
    ['Ann: X\nLast night: 3/4 5', /separators disagree/],
    ['Ann: X\nBo: 3/4', 'Ann: X\nBo: 3/ 4'],
    ['Name: 1 2 4', 'Name: 12 4'],
    ['Name,X,7/', 'Name: X 7/'],
    ['Name,1,2,4', /leave out a frame/],
    ['Ann,1,2,4', 'Ann: 12 4'],
    ['Ann: X\nLast night:', 'Ann: X\nLast night:'],
    ['Ann: X X\nLast night:', /could be a heading/],
    ['Ann: 5 5\nLast night:', 'Ann: 5 5\nLast night:', FIVE_PIN],
    ['Ann: X | X\nLast night:', /could be a heading/, FIVE_PIN],
    ['HP,5', /name or a first ball/, FIVE_PIN],
    ['HP: X', 'HP: X', FIVE_PIN],
    ['HP,X', 'HP: X'],
  ]))

describe('a line about the occasion', () =>
  reads([
    ['Date: 12/25/2026\nAnn: X', 'Ann: X'],
    ['Date: 20261225\nAnn: X', 'Ann: X'],
    ['Lanes: 11-12\nAnn: X', 'Ann: X'],
    ['Wk: 12\nAnn: X', 'Ann: X'],
    ['Venue: Lanes 12\nAnn: X', 'Ann: X'],
    ['Ann: X\nAlley: X7', 'Ann: X\nAlley: X 7'],
    ['Ann: X\nAlley: X72', 'Ann: X\nAlley: X 72'],
    ['Ann: X\nAlley: 72X', 'Ann: X\nAlley: 72 X'],
    ['Ann: X\nAlley: 72', /could be a figure/],
    ['Date: 3/4', 'Date: 3/ 4', { players: ['Date'] }],
    ['Ann: X\n```\n~~~text\nsep=;\nsep=\n ____ \n| :--: |', 'Ann: X'],
    ['Ann: X\nBo: 7 ***', /Line 2, Bo/],
    ['Ann: X\n*** 7', /Line 2/],
    ['Ann: X\n*', /Line 2/],
    ['2026-03-04', /no bowler and no ball/],
    ['Owls\n---\nAnn: X', 'Ann: X'],
    ['Owls\n----', '-- --'],
    ['----\nX', 'Player 1: -- --\nPlayer 2: X'],
  ]))

describe('headers that only spaces divide', () =>
  reads([
    ['Name  1  2  3  Total\nAnn Lee  X  7/  9-  48', 'Ann Lee: X 7/ 9-'],
    ['Name 1 2 3 Score\nAnn 72 81 9- 36', /The total is 36/],
    ['Name 1 2 3\n-----\nAnn 72 81 36', 'Ann: 72 81 36'],
    ['Name Frame 1 Frame 2 Frame 3\nAnn X 7/', 'Ann: X 7/'],
    ['F1 F2 F3 F4 F5 F6 F7 F8 F9 F10\nX 7/', 'X 7/'],
    ['Frame:  1  2  3\nAnn X 7/', 'Ann: X 7/'],
    ['Name Pins\nAnn 7\nAnn 2', 'Ann: 72'],
    ['Name Hdcp 1 2 3\nAnn 20 X', /need commas or tabs/],
    ['Name 1 2 3 Total Hdcp\nAnn X', /need commas or tabs/],
    ['Name Hdcp\nAnn 20 X', /No header stands over the balls/],
    ['Name Average\nAnn 20 X', /No header stands over the balls/],
    ['Name Lane\nAnn: X', 'Ann: X'],
    ['Hdcp Average\nAnn: X', 'Ann: X'],
  ]))

describe('names that come round again', () =>
  reads([
    ['Ann 7\nAnn 2', 'Ann: 72'],
    ['Ann 7\nann 2\nAnn X', 'Ann: 72 X'],
    ['Ann: 7\nAnn: 2', 'Ann: 7\nAnn: 2'],
    ['Ann: 7\nAnn: 2\nAnn: 1', 'Ann: 7\nAnn: 2\nAnn: 1'],
    ['Ann: 7\nAnn: 2\nAnn: 1\nAnn: 1', 'Ann: 72 11'],
    ['Ann: 7\nAnn: 0\nAnn: 1', 'Ann: 7- 1'],
    ['Ann: 7\nAnn: /\nAnn: 1', 'Ann: 7/ 1'],
    ['Ann: 7/\nAnn: 90\nAnn: 09', 'Ann: 7/\nAnn: 9-\nAnn: -9'],
    ['Ann: X\nBo: 72\nAnn: 9-\nBo: 8/', 'Ann: X 9-\nBo: 72 8/'],
    ['Ann: X\nBo: X\nAnn: X\nBo: 8/', 'Ann: X X\nBo: X 8/'],
    ['Ann,,7\nAnn,,2', 'Ann: 72'],
    ['Ann 7\nAnn 2\nAnn 1\nAnn 1\n5', /Line 5: There is no name/],
    ['Ann: 7\nAnn: 2\nAnn: 1\nAnn: 1\nBo: X X\nCy: X X', /^Ann: 7\nAnn: 2\n/],
    [times(24, 'Ann X').join('\n'), /Line 13: This is a second game for Ann/],
    [times(13, 'Ann X').join('\n'), /do not finish another/],
    ['Ann:\nX 7/\nBo:\n9-', 'Ann: X 7/\nBo: 9-'],
    ['Ann:\nX 7/\nBo:\n9-\nCy:', /may or may not be those of Ann/],
    ['Ann: X\nX 7/\nBo: X\n9-', /have no name/],
  ]))

describe('bowlers with a column each', () =>
  reads([
    ['Ann,Bo\nX,7/\n9-,X', /a column each/],
    ['Ann,Bo\nX,7/', 'X 7/'],
    ['Ann,Bo\nX,7/,X\n9-,X', 'Player 1: X 7/ X\nPlayer 2: 9- X'],
    ['Ann,Bo\nX,7/\nCy,X', /have no name/],
  ]))

describe('a run of marks', () =>
  reads([
    ['7 2 X', '72 X'],
    ['7 2X', /separators disagree/],
    ['X7 2', /separators disagree/],
    ['7|2 X', /separators disagree/],
    ['7|2|10', '72 X'],
    ['7 2|10', '72 X'],
    ['X||7/||9-', 'X 7/ 9-'],
    ['X|7/||9-', /separators disagree/],
    [`${NINE.replaceAll(' ', '|')}|X||81`, `${NINE} X81`],
    ['|| 10 || 7 / 3 ||', 'X 7/'],
    ['F/3 || G/- || X', 'F3 -- X'],
    ['72 || 81', '72 81'],
    ['10 || 7/3 || 9', 'X 7/ 9'],
    ['10 X 7 2', 'X X 72'],
    ['10 X', '1- X'],
    ['10 7 /', 'X 7/'],
    ['10 9-', 'X 9-'],
    ['10 7/', /could be a strike/],
    ['X10 9-', 'X 1- 9-'],
    ['10X 9-', '1- X 9-'],
    ['10 7 11 2', /mark "11"/],
    ['10,7,72,2', /mark "72"/],
    ['10 10 11', /mark "11"/],
    ['10 72 81', '1- 72 81'],
    ['S 8 1', '(8)1'],
    ['( 8 )1 S8/', '(8)1 (8)/'],
    ['10 ( 8 )- S 8/', 'X (8)- (8)/'],
    ['10 (8) 1 S8 2', 'X (8)1 (8)/'],
    ['⑦2 ⑧/', '(7)2 (8)/'],
    ['72X', '721', CANDLEPIN],
    ['72 X', /separators disagree/, CANDLEPIN],
    ['7 2 X', '721', CANDLEPIN],
    ['72 1', '721', CANDLEPIN],
  ]))

describe('a run of cells', () =>
  reads([
    [boxes(), MARKS],
    [boxes(0), MARKS],
    [`${boxes()},167`, MARKS],
    [`Ann,${CELLS},167,,`, `Ann: ${MARKS}`],
    ['Ann,,10,7,2', 'Ann: X 72'],
    ['X,,7,2,,', 'X 72'],
    ['X,,7/', /frame 2: Later frames follow/],
    ['Ann\t\tX 7/ 9-', 'Ann: X 7/ 9-'],
    [`Ann,72,81${','.repeat(9)}18`, 'Ann: 72 81'],
    [`Ann,72${','.repeat(10)}9`, 'Ann: 72'],
    [`Ann,7,2${','.repeat(20)}9`, 'Ann: 72'],
    [`Ann,${times(5, 'X,').join()},9`, 'Ann: X X X X X 9'],
    ['Ann,2026-03-04,X', /"2026-03-04" looks like a date/],
    ['Ann,X, 12/25/2026 ,X', /"12\/25\/2026" looks like a date/],
    ['Ann,X,3/4/26', /"3\/4\/26" looks like a date/],
    ['Ann: X 3/4/26', 'Ann: X 3/ 4/ 26'],
    ['Ann,X3/4/26', 'Ann: X 3/ 4/ 26'],
    ['Ann,3/4/26X', 'Ann: 3/ 4/ 26 X'],
  ]))

describe('a last number', () =>
  reads([
    ['72 81 = 18', '72 81'],
    ['72 81=18 |', '72 81'],
    ['72 81 = 17', /The total is 17/],
    ['72 81 18', '72 81 18'],
    ['X 72 28', 'X 72 2/'],
    ['X X 9- 57', 'X X 9-'],
    ['X X 9- 58', /mark "8"/],
    [`${MARKS} (167)`, MARKS],
    [`${MARKS} [167]`, MARKS],
    [`${MARKS} 68`, /The total is 68/],
    [`${MARKS} 7`, /tenth frame is finished/],
    [`${MARKS} 10`, /tenth frame is finished/],
    [`${NINE} 191`, `${NINE} 1/1`],
    [`${NINE} XXX 300`, `${NINE} XXX`],
    ['150', /looks like a total/],
    ['300', /looks like a total/],
    ['X 150', /The total is 150/],
    ['X 1502', 'X 15 -2'],
    ['X 3150', 'X 31 5-'],
    ['150', '15-', CANDLEPIN],
  ]))

describe('a surname that is a header, with an initial', () =>
  reads([
    ['Lane, B: 1\nJones, A: X', 'Lane, B: 1\nJones, A: X'],
    ['Jones, A: X\nBall, T.: 9', 'Jones, A: X\nBall, T.: 9'],
    ['Marks;R: 9\nJones, A: 5', 'Marks;R: 9\nJones, A: 5'],
    ['7A|: 1', '7A|: 1'],
    ['Name,Frame: 1,Frame: 2\nAnn,X,7/', 'Ann: X 7/'],
    ['Name,1:1,1:2\nAnn,7,/', 'Ann: 7/'],
  ]))

describe('a title that ends in a figure', () =>
  reads([
    ['Tuesday, Game: 1\nAnn: X', /could be a figure/],
    ['Week 3, Lane: 7\nAnn: X', /could be a figure/],
    ['Lois Lane: 7\nAnn: X', 'Lois Lane: 7\nAnn: X'],
    ['Tuesday Weld: 7\nAnn: X', 'Tuesday Weld: 7\nAnn: X'],
    ['Tuesday Lane: X 7', 'Tuesday Lane: X 7'],
  ]))

describe('bare numbers after a worded header', () =>
  reads([
    [`Name,Frame 1,2,3,4,5,6,7,8,9,10\nAnn,${MARKS.replaceAll(' ', ',')}`, `Ann: ${MARKS}`],
    ['Name,F1,F2,3\nAnn,X,7/,9-', 'Ann: X 7/ 9-'],
    ['Name,Roll 1,2,3,4\nAnn,7,3,9,0', 'Ann: 7/ 9-'],
    ['Name,F1,F2,1,2\nAnn,X,7/,20,', 'Ann: X 7/'],
    ['Name,F1,2,F2\nAnn,X,20,7/', 'Ann: X 7/'],
  ]))

describe('marks under an unknown header, after the last known one', () =>
  reads([
    ['Name,F1,F2,Fram 3\nAnn,X,7/,9-', /Line 2, Ann: The marks seem to go on under "Fram 3"/],
    ['Name,1,2,\nAnn,X,7/,X', /seem to go on under ""/],
    ['Name,1a,1b,Next\nAnn,7,/,X', /seem to go on under "Next"/],
    ['Name,F1,F2,Paid\nAnn,X,,X', 'Ann: X'],
    ['Name,F1,F2,Due\nAnn,X,7/,3/4', 'Ann: X 7/'],
    ['Name,F1,F2,Notes\nAnn,X,7/,X', 'Ann: X 7/'],
    [`Name,1,2,3,4,5,6,7,8,9,10,Paid\nAnn,${MARKS.replaceAll(' ', ',')},X`, `Ann: ${MARKS}`],
  ]))

const UNCUT = /This line is not divided as the headers are/

describe('a line under headers that is not divided as they are', () =>
  reads([
    ['Name,1,2,3\nAnn: X 7/', UNCUT],
    ['Name,1,2,3\nAnn: 7', UNCUT],
    ['Name,1,2,3\nAnn:', /could be a heading/],
    ['Name | 1 | 2 | 3\nAnn X 7', UNCUT],
    ['Name | 1 | 2 | 3\nAnn X7/9-', UNCUT],
    ['Name;1;2;3\nAnn,X', UNCUT],
    ['Name,1,2,3\nBo,X,X,X\nAnn;X;7/;9-', /^Line 3: .*not divided/],
    ['Name,1,2,3\nBo,X,X,X\nAnn\tX', UNCUT],
    ['Name,1,2,3\nAnn 7/,,,', UNCUT],
    ['Name,1,2,3\nX 7/ 9-', UNCUT],
    ['Lane,1,2,3\nX 7/ 9-', UNCUT],
    ['Name,1,2,3\nMalcolm X', 'Malcolm X:'],
    ['Name,1,2,3\nAgent 47,,,', 'Agent 47:'],
    ['Name,1,2,3\nF G Smith', 'F G Smith:'],
    ['Name;1;2;3\nSmith, G', 'Smith, G:'],
    ['Name,1,2,3\nAnn 7/,,,', 'Ann 7/:', { players: ['Ann 7/'] }],
  ]))

describe('a name that is a row of headers', () =>
  reads([
    ['Team | Frame: 1\nAnn: X', UNCUT],
    ['Ball|1:\nAnn: 9-', UNCUT],
    ['Ball|1:\nAnn:', /could be a heading/],
    ['Team | Frame: 1\nAnn: X', 'Team | Frame: 1\nAnn: X', { players: ['Team | Frame', 'Ann'] }],
    ['Ann: 9-\nBall|1:', 'Ann: 9-\nBall|1:', { players: ['Ann', 'Ball|1'] }],
    ['Name:,1,2\nName,X,7/', 'Name: X 7/', { players: ['Name'] }],
  ]))
