import { describe } from 'vitest'
import { times } from '../../testing/play'
import { accounts, numbered, reads, readsAsSheet } from '../../testing/table-cases'
import { CELLS, MARKS, ONE_TO_TEN, RUNNING } from '../../testing/tables'

const ANN = `Ann: ${MARKS}`

describe('a row that is a game', () =>
  reads([
    ...['Scratch', 'Score', 'Total', 'Pins'].flatMap((total) => [
      [`is checked by its ${total}`, `Name,1,2,3,${total}\nAnn,10,X,9-,57\nBo,72,,,8`, ['Ann: X X 9-', /total is 8/]],
      [`of games is checked by its ${total}`, `Name,G1,G2,${total}\nAnn,100,101,202`, /The total is 202/],
    ]),
    [
      'may not slip its total under a frame',
      'Name,F1,F2,F3,F4,Total\nAnn,72,81,18',
      /18 could be this frame or the total/,
    ],
    ['may have that frame and all its cells', 'Name,F1,F2,F3,F4,Total\nAnn,72,81,18,,', 'Ann: 72 81 18'],
    ['may have it with no column of totals', 'Name,F1,F2,F3,F4\nAnn,72,81,18', 'Ann: 72 81 18'],
    ['may have it beside a total', 'Name,Total,F1,F2,F3,F4\nAnn,27,72,81,18', 'Ann: 72 81 18'],
    [
      'may be short of cells',
      'Name,F1,F2,F3,F4,Total\nAnn,72,81,17\nBo,72,9\nCy,72,81,X',
      ['Ann: 72 81 17', 'Bo: 72 9', 'Cy: 72 81 X'],
    ],
    ['has no fill ball before ten frames', 'Name,1,2,3,Bonus\nAnn,X,X,X,7', 'Ann: X X X'],
    [
      'pads only the frames after the tenth',
      `Name,${ONE_TO_TEN},11\nAnn,${CELLS}-,\nBo,${CELLS},7`,
      [/more than one/, /more than one/],
    ],
    [
      'pads a strike with nothing but a miss',
      'Name,1,2\nAnn,X-0,10 - -\nBo,X-7\nCy,72X-',
      ['Ann: X X', /Bo.*more than one/, /Cy.*more than one/],
    ],
    [
      'may have running totals under it',
      'Name,1,2,3\nAnn,X,72,\n,19,28,\nScore,19,28,\nBo,X,X,X',
      ['Ann: X 72', 'Bo: X X X'],
    ],
    ['is not running totals if it has a name', 'Name,1,2\nAnn,X,36\nBo,19,28', ['Ann: X 36', 'Bo: 1/ 2/']],
    ['is passed over if it has averages', 'Name,1,2\nAnn,X,7/\nAverage,12.5,"9,5"', 'Ann: X 7/'],
    ['is refused if a label has marks', 'Name,F1,F2\nTotal,72,7/', /"Total" could label figures/],
    ['may have a series beside its score', 'Name,1,2,Score,Total\nAnn,X,72,28,400', 'Ann: X 72'],
    ['is no sum of one other cell', 'Name,Zq,Total\nAnn,150,150', 'Ann = 150'],
    ['is no sum of small cells', 'Name,Zq,Zr,Total\nAnn,20,130,150', 'Ann = 150'],
    ['is no sum if it is a score', 'Name,Games,Score\nAnn,3,150', 'Ann = 150'],
    ['is not dashed out by its handicap', 'Name,Hdcp,1,2,Total\nAnn,20,-,,20\nBo,0,X,72,28', ['Ann: -', 'Bo: X 72']],
    [
      'takes no tenth of 30 for a running total',
      `Name,${numbered(10, (at) => `F${at} Score`)}\nAnn,${times(10, 30)}`,
      /no total/,
    ],
    ['may be in a column of marks', 'Name,Result,Frames\nAnn,Won X,X 72', 'Ann: X 72'],
    ['may be a five-pin letter there', 'Name,Frames\nAnn,X HP', /^Ann: X/, { variant: 'five-pin' }],
  ]))

describe('a score with no balls', () => {
  const SEVERAL = /The total is that of several games/
  accounts([
    ['is refused if cells side by side add up to it', 'Name,Zp,Zq,Zr,Zs,Total\nAnn,99,70,80,90,240', SEVERAL],
    ['is refused if they do with the handicap', 'Name,Hdcp,Zq,Zr,Score\nAnn,30,70,80,180', SEVERAL],
    ['is read if they add up to another', 'Name,Zq,Zr,Total\nAnn,70,81,150', 'Ann = 150'],
    ['is read if they would without the handicap', 'Name,Hdcp,Zq,Zr,Score\nAnn,30,70,80,120', 'Ann = 120'],
    ['is read if only cells apart add up to it', 'Name,Zp,Zq,Zr,Total\nAnn,70,33,80,150', 'Ann = 150'],
    ['is refused if it is a series', 'Name,Serie\nAnn,290', SEVERAL],
    ['is read beside a number under a header', 'Name,Score,Zq\nAnn,150,160', 'Ann = 150'],
    ['is read beside a low number under none', 'Name,Score,\nAnn,150,3', 'Ann = 150'],
    ['has one column', 'Name,Score,Scores\nAnn,150,160', /^Line 1: The columns "Score" and "Scores" mean the same/],
    ['may have a total beside it', 'Name,Score,Total\nAnn,150,160', 'Ann = 150'],
    [
      'is refused if it and the handicap add up those above',
      'Name,Hdcp,Score\nAnn,20,110\nBo,30,120\nRazem,50,230',
      ['Ann = 110', 'Bo = 120', /sum of the 2 rows/],
    ],
    [
      'is refused if it and the average do',
      'Name,Avg,Score\nAnn,100,110\nBo,105,120\nRazem,205,230',
      ['Ann = 110', 'Bo = 120', /sum of the 2 rows/],
    ],
    [
      'may be the sum of those above by itself',
      'Name,Score\nAnn,110\nBo,120\nCy,230',
      ['Ann = 110', 'Bo = 120', 'Cy = 230'],
    ],
    ['may be blank', 'Name,Score\nAnn,\nBo,150', ['no-games', 'Bo = 150']],
    ['may be blank beside a mark of absence', 'Name,Score,Note\nAnn,,absent', 'Ann absent'],
    ['may be a dash, which marks nothing', 'Name,Score,Note\nAnn,-,\nBo,-,absent', ['Ann blank', 'Bo absent']],
    [
      'may be the last of ten running totals',
      [`Name,${numbered(10, (at) => `F${at} Score`)}`, `Ann,${RUNNING}`, 'Bo'],
      ['Ann = 167', 'no-games'],
    ],
  ])
})

describe('the balls of a row', () => {
  const GO_ON = /The marks seem to go on under/
  accounts([
    ['may be blank', 'Name,F1,F2\nAnn,,\nBo,X,X', ['no-games', 'Bo: X X']],
    ['may have two columns of scores', 'Name,F1,F2,Score,Scores\nAnn,X,72,28,28', 'Ann: X 72'],
    ['have their running totals skipped', 'Name,F1,F2\nAnn,X,72\n,19,28', ['Ann: X 72', 'sums']],
    ...['XX', 'X7/', 'X-', '7/', '7/X', '7-', '-7', '-/'].map((cell) => [
      `do not go on as ${cell} under another header`,
      `Name,F1,F2,Zq\nAnn,X,X,${cell}`,
      GO_ON,
    ]),
    ...['Max', 'Xe', 'a/', 'a-', '-a', '72', ''].map((cell) => [
      `may have "${cell}" after them`,
      `Name,F1,F2,Zq\nAnn,X,X,${cell}`,
      'Ann: X X',
    ]),
    [
      'do not go on under a misspelt frame',
      `Name,${numbered(9, (at) => `F${at}`)},Frme 10\nAnn,${times(10, 72)}`,
      GO_ON,
    ],
    ['do not go on under a misspelt ball', 'Name,B1,B2,B3,B4,Bal 5\nAnn,7,2,8,1,9', GO_ON],
    ['may stop before a misspelt header', 'Name,F1,F2,Frme 3\nAnn,72,81,', 'Ann: 72 81'],
    ['may have a header with another number after them', 'Name,F1,F2,Top 3 of 8\nAnn,72,81,5', 'Ann: 72 81'],
    ['may have anything after a whole game', `Name,${numbered(10, (at) => `F${at}`)},Zq\nAnn,${CELLS},X`, ANN],
  ])
})

describe('a name alone on a sheet', () =>
  readsAsSheet([
    ['has not bowled', 'Name,F1,F2\nAnn,X,X\nRe:Bo,,', ['Ann: X X', /^Re:Bo/]],
    ['could be a heading if it ends in a colon', 'Name,F1,F2\nAnn,X,X\nOwls:,,', /could be a heading/],
    ['is a bowler with any name, once there are balls', 'Name,F1,F2\nLast night,X,X', 'Last night: X X'],
  ]))
