import { describe, expect, it } from 'vitest'
import { guessLayouts } from '../../league'
import { times } from '../../testing/play'
import { guesses, numbered, reads, readsAsSheet, TWO_WAYS } from '../../testing/table-cases'
import { CELLS, ONE_TO_TEN, RUNNING } from '../../testing/tables'

const CANDLEPIN = { variant: 'candlepin' }

describe('cells under bare numbers', () =>
  reads([
    ...['X', '7/', '7-', '-7', '7 2'].map((mark) => [
      `are frames beside ${mark}`,
      `Name,1,2\nAnn,72,${mark}`,
      /^Ann: 72 /,
    ]),
    ['are in doubt without marks', 'Name,1,2\nAnn,72,81', TWO_WAYS],
    ['are games beside one that is no frame', 'Name,1,2\nAnn,72,85', ['Ann = 72', 'Ann = 85']],
    ['are not shown to be games by a low one', 'Name,1,2\nAnn,7,85', TWO_WAYS],
    ['are what their total says', 'Name,1,2,Total\nAnn,72,81,153', ['Ann = 72', 'Ann = 81']],
    ['are in doubt with a row for each', 'Name,1,2\nAnn,X,X\nBo,150,160\nCy,150,160', TWO_WAYS],
    ['are in doubt with a table for each', 'Name,1,2\nAnn,X,X\nLane,Name,1,2\n3,Bo,150,160', TWO_WAYS],
    ['are frames if there are twelve', `Name,${numbered(12)}\nAnn,72,18`, 'Ann: 72 18'],
    ['are frames if there are twelve of one ball', `Name,${numbered(12)}\nAnn,X,7,2`, /lacks a ball/],
    ['are balls if there are thirteen', `Name,${numbered(13)}\nAnn,7,2`, 'Ann: 72'],
    ['are games if they are high', `Name,${ONE_TO_TEN}\nAnn,250,150`, ['Ann = 250', 'Ann = 150']],
    ['may be candlepin frames or games', `Name,${ONE_TO_TEN}\nAnn,105,112`, TWO_WAYS, CANDLEPIN],
    [
      'are candlepin games beside one that is no frame',
      `Name,${ONE_TO_TEN}\nAnn,105,148`,
      ['Ann = 105', 'Ann = 148'],
      CANDLEPIN,
    ],
    ['are running totals that may stand still', `Name,${ONE_TO_TEN}\nAnn,0,0,9,18,27,27,36,45,54,63.0`, 'Ann = 63'],
    [
      'are balls if the first is past 30',
      `Name,${numbered(10, (frame) => `F${frame}`)}\nAnn,31,32,33,34,35,36,41,42,43,44`,
      /^Ann: 31 32/,
    ],
    ['are balls if they fall', `Name,${ONE_TO_TEN}\nAnn,11,32,13,14,15,16,17,18,21,44`, /^Ann: 11 32/],
    ['are balls if one has a leading zero', `Name,${ONE_TO_TEN}\nAnn,09,12,13,14,15,16,17,18,21,44`, /^Ann: -9 12/],
    [
      'are frames if only some rows rise',
      `Name,${ONE_TO_TEN}\nAnn,11,12,13,14,15,16,17,18,21,44\nBo,18,${times(9, 72)}`,
      [/^Ann: 11/, /^Bo: 18/],
    ],
    [
      'are points up to 30, with one below 10',
      `Name,${ONE_TO_TEN},Total\nAnn,30,20,9,${times(7, 11)},136`,
      'Ann = 136',
    ],
    ['may mark an absence', 'Name,G1,G2,G3,G4,G5,G6\nAnn,150,--,Abs. 140,blind,140 a,120b', 'Ann = 150'],
    ...['Cab', 'about', 'x140a'].map((cell) => [
      `mark no absence by ${cell}`,
      `Name,G1,G2\nAnn,150,${cell}`,
      /A score is/,
    ]),
  ]))

describe('numbered columns', () => {
  const FRAME_SCORES = numbered(10, (frame) => `F${frame} Score`)
  const POINTS = `20,19,9,${times(7, 11)}`
  guesses([
    ['of games are notes beside frames', 'Name,F1,F2,G1', 'frame-columns: name marks1 marks2 note'],
    [
      'of games are notes where rows are frames',
      'Name,Frame,B1,B2,G1',
      'frame-rows: name frame-number marks1 marks2 note',
    ],
    [
      'that the caller leaves out are notes',
      'Name,A,B,Zq 3',
      'game-columns: name score1 score2 note',
      { columns: { games: ['A', 'B'] } },
    ],
    ['may not repeat a number', 'Name,1,2,3,02', /The columns "2" and "02" mean the same/],
    ['are balls if thirteen hold marks and unused boxes', `Name,${numbered(13)}\nAnn,X,-1,7,2`, /^ball-columns/],
    ['are games if thirteen hold scores', `Name,${numbered(13)}\nAnn,150,160`, /^game-columns/],
    [
      'may be either if thirteen hold low numbers',
      `Name,${numbered(13)}\nAnn,7,2\nBo,150`,
      [/^ball-columns/, /^game-columns/],
    ],
    ['are games beside dashes', 'Name,1,2,3\nAnn,150,160,---', /^game-columns/],
    ...['7-', '-7'].map((cell) => [
      `are no games beside ${cell}`,
      `Name,1,2,3\nAnn,72,81,${cell}\nBo,X,X`,
      /^frame-columns/,
    ]),
    ['are not shown to be games by a 20', 'Name,1,2\nAnn,20,85', [/^frame-columns/, /^game-columns/]],
    [
      'are running totals, in place of any others',
      [`Name,${ONE_TO_TEN},${FRAME_SCORES}`, `Ann,${RUNNING}`],
      /^totals: name running-total1 .* running-total10( note){10}$/,
    ],
    ...['Score', 'Pins'].map((header) => [
      `are frames if their ${header} is not their sum`,
      [`Name,${ONE_TO_TEN},${header}`, `Ann,${times(10, 11)},20`],
      /^frame-columns/,
    ]),
    ['are running totals in one person’s table', [`Date,${ONE_TO_TEN}`, `3/4,${RUNNING}`], /^totals/],
    [
      'are running totals and frames if both have a name',
      [`Name,${ONE_TO_TEN}`, `Ann,${CELLS}`, `Bo,${RUNNING}`],
      [/^frame-columns/, /^totals/],
    ],
    ['may be points with no total', [`Name,${ONE_TO_TEN}`, `Ann,${POINTS}`], /^totals/],
    ['are the balls of a frame if they are three', 'Name,B1,B2,B3', 'frame-rows: name marks1 marks2 marks3'],
    [
      'are bare numbers beside one worded ball',
      'Name,Frame,Ball 1,Zq,1,2',
      'frame-rows: name frame-number note unknown marks1 marks2',
    ],
    ['are no frame if there is one', 'Name,Ball 1,Score\nAnn,7,150', 'totals: name note score'],
  ])

  it('have no style of frames unless they are frames', () => {
    expect(guessLayouts('Name,1,2\nAnn,150,160')[0].layout).not.toHaveProperty('frames')
  })
})

describe('rows with a frame’s number', () => {
  const rows = (header, ...cells) => [`Name,Frame,${header}`, ...cells]
  guesses([
    [
      'are frames or balls if a frame goes on in the next row',
      rows('Marks', 'Ann,1,72', 'Ann,2,7', 'Ann,2,2'),
      [/^frame-rows/, /^ball-rows/],
    ],
    ['are frames if the next row is another bowler’s', rows('Marks', 'Ann,1,72', 'Ann,2,X', 'Bo,2,X'), /^frame-rows/],
    ['are balls if each is numbered', rows('Ball No,Marks', 'Ann,1,1,7', 'Ann,1,2,72'), /^ball-rows/],
    ['are frames with a count after a mark', rows('Pins', 'Ann,1,-7'), /^frame-rows/],
    ['have their balls under Pins though one is too high', rows('Pins', 'Ann,1,7', 'Ann,1,11'), /^ball-rows/],
    [
      'have none under a Score that goes past the rack',
      rows('Score', 'Ann,1,7', 'Ann,2,16'),
      /no column has their balls/,
    ],
    ['have none under a column of words', rows('Result', 'Ann,1,won'), /no column has their balls/],
    ['have none under Scratch', rows('Scratch', 'Ann,1,7'), /no column has their balls/],
    ['have none under the ball’s number', rows('Ball No', 'Ann,1,1', 'Ann,1,2'), /no column has their balls/],
    [
      'have them under Ball, if there is no other',
      rows('Ball', 'Ann,1,1', 'Ann,1,2'),
      'ball-rows: name frame-number marks',
    ],
    [
      'have them under the later of Ball and Roll',
      rows('Ball,Roll', 'Ann,1,8,7', 'Ann,1,8,2'),
      'ball-rows: name frame-number note marks',
    ],
    [
      'have them under the one that does not count',
      rows('Ball,Roll', 'Ann,1,7,1', 'Ann,1,2,2'),
      'ball-rows: name frame-number marks ball-number',
    ],
    [
      'have them under the one with marks',
      rows('Ball,Roll', 'Ann,1,1,1', 'Ann,1,/,2'),
      'ball-rows: name frame-number marks ball-number',
    ],
    [
      'have them under Ball beside a running Score',
      rows('Ball,Score', 'Ann,1,7,7', 'Ann,1,2,9'),
      'ball-rows: name frame-number marks score',
    ],
  ])

  it('come latest first, whatever a row of sums says', () => {
    const text = rows('B1,B2', 'Total,,14,4', 'Ann,2,7,2', 'Ann,1,7,2').join('\n')
    expect(guessLayouts(text)[0].layout.newestFirst).toBe(true)
  })
})

describe('rows with no frame', () => {
  const lows = (count, name = () => 'Ann') => Array.from({ length: count }, (_, at) => `${name(at)},4`)
  const [TOTALS, BALLS] = [/^totals/, /^ball-rows/]
  guesses([
    ...['150', '3-1', '12 - 10', '12/4'].map((cell) => [
      `have no marks in a Result of ${cell}`,
      `Name,Result,Score\nAnn,${cell},150`,
      'totals: name note score',
    ]),
    ['have marks that begin with a count', 'Name,Result,Score\nAnn,72 X,', 'marks-column: name marks score'],
    ['need some scores or balls', 'Name,Result\nAnn,won', /No column has scores or marks/],
    ['are scores if they are all 0', 'Name,Score\nAnn,0\nAnn,-', TOTALS],
    ['may be balls if one is 10', 'Name,Score\nAnn,10', [TOTALS, BALLS]],
    ['are balls if one is a strike', 'Name,Score\nAnn,X\nAnn,7', BALLS],
    ['are not shown to be balls by a word', 'Name,Score\nAnn,7\nAnn,Max\nAnn,Xe', [TOTALS, BALLS]],
    ['are scores if one is high, beside a strike', 'Name,Score\nAnn,X\nAnn,150', TOTALS],
    ['are balls if they are numbered', 'Name,Ball No,Score\nAnn,1,7\nAnn,2,2', BALLS],
    ['are balls with a total under them', 'Name,Pins\nAnn,7\nTotal,150', BALLS],
    ['are balls if one bowler has eleven', ['Name,Score', ...lows(11), 'Bo,4'], BALLS],
    ['may be scores if one bowler has ten', ['Name,Score', ...lows(10)], [TOTALS, BALLS]],
    ['may be scores if two have eleven', ['Name,Score', ...lows(11, (at) => (at % 2 ? 'Ann' : 'Bo'))], [TOTALS, BALLS]],
    ['may be scores if one of eleven is no count', ['Name,Score', ...lows(10), 'Ann,15'], [TOTALS, BALLS]],
  ])

  readsAsSheet([
    ['of a sheet are balls if they are low', 'Name,Score\nAnn,7\nAnn,2', 'Ann: 72'],
    ['of a sheet are scores if one is high', 'Name,Score\nAnn,7\nBo,150', /There is a total, but there are no balls/],
    ['of a sheet are balls under Pins', 'Name,Pins\nAnn,7\nBo,150', /^Line 3, Bo, frame 1/],
  ])
})
