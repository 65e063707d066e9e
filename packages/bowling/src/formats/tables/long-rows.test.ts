import { describe, expect, it } from 'vitest'
import { guessLayouts, parseScores } from '../../league'
import { accounts, given, reads, TWO_WAYS } from '../../testing/table-cases'
import { CELLS, eachBall, eachFrame, MARKS, ONE_TO_TEN, RUNNING, readBack } from '../../testing/tables'

const ANN = `Ann: ${MARKS}`

describe('rows that are frames or balls', () => {
  const frames = (before = () => 'Ann') => eachFrame((balls, frame) => `${before(frame)},${frame},${balls}`)
  const HEADER = 'Name,Frame,B1,B2,B3'

  reads([
    ...['Game', 'Week', 'Date', 'Team', 'Opponent', 'League'].map((column) => [
      `are told apart by ${column}`,
      [`${column},${HEADER}`, '1,Ann,1,10', '2,Ann,1,7,2', '1,Ann,2,9,0'],
      ['Ann: X 9-', 'Ann: 72'],
    ]),
    [
      'share a date that has a time',
      [`Date,${HEADER}`, '2026-03-04T9:59,Ann,1,10', '2026-03-04T10:01,Ann,2,10'],
      'Ann: X X',
    ],
    ['share a game that is written once', [`Game,${HEADER}`, '1,Ann,1,10', ',Ann,2,10'], 'Ann: X X'],
    ['share a name in any case', [HEADER, 'Zoë,1,10', 'ZOE\u0308,2,10'], 'Zoë: X X'],
    ['may be numbered in words', [HEADER, 'Ann,Frame 1,10', 'Ann,frame2,10'], 'Ann: X X'],
    ['may number their balls by bare numbers', ['Name,Frame,1,2', 'Ann,1,7,2'], 'Ann: 72'],
    ['may come in any order in a numbered game', [`Game,${HEADER}`, '1,Ann,2,7,2', '1,Ann,1,10'], 'Ann: X 72'],
    ['may not without the number', [HEADER, 'Ann,3,7,2', 'Ann,1,10'], ['Ann: X', /Another game begins/]],
    ['may begin a second game out of order', [HEADER, ...frames(), 'Ann,2,7,2'], [ANN, /Line 12, Ann, frame 1/]],
    ['may not repeat the tenth', [HEADER, ...frames(), 'Ann,10,7,2'], /Frame 10 is given twice/],
    ['have no frame 0 beside a frame 10', [HEADER, ...frames(), 'Ann,0,7,2'], /There is no frame "0"/],
    ['have no frame in words', [HEADER, 'Ann,1,10', 'Ann,last,7,2'], /There is no frame "last"/],
    ['have no ball 0 beside a ball 2', ['Name,Frame,Ball,Pins', 'Ann,1,1,7', 'Ann,1,2,2', 'Ann,2,0,3'], /out of order/],
    [
      'may not go back a frame',
      ['Name,Frame,Pins', 'Ann,1,10', 'Ann,2,10', 'Ann,3,10', 'Ann,2,7'],
      /Frame 2 is given twice/,
    ],
    ['take no bonus in points for a fill ball', ['Name,Frame,B1,B2,Bonus', 'Ann,1,10,,9', 'Ann,2,7,2,0'], 'Ann: X 72'],
    [
      'take a fill ball in frame 9 of 0 to 9',
      ['Name,Frame,B1,B2,Fill', ...eachFrame((balls, frame) => `Ann,${frame - 1}.0,${balls}`)],
      ANN,
    ],
    ['take a fill ball where frames have no number', ['Name,B1,B2,Fill', ...eachFrame((balls) => `Ann,${balls}`)], ANN],
    ...['Pins', 'Score'].map((column) => [
      `may have marks under ${column}`,
      [`Name,Frame,${column}`, 'Ann,1,7/', 'Ann,2,9-'],
      'Ann: 7/ 9-',
    ]),
    ['may have counts under Marks', ['Name,Frame,Marks', 'Ann,1,72', 'Ann,2,81'], 'Ann: 72 81'],
    ['may have a ball under Marks', ['Name,Frame,Marks', 'Ann,1,7', 'Ann,1,/'], 'Ann: 7/'],
    ['may have a ball under Ball alone', ['Name,Ball', 'Ann,X', 'Ann,7'], 'Ann: X 7'],
    ['may have a split beside a frame', ['Name,Frame,B1,B2,Split', 'Ann,1,8,1,y'], 'Ann: (8)1'],
    ['may have their counts under Score', ['Name,Frame,Score', 'Ann,1,7', 'Ann,1,2'], 'Ann: 72'],
    ['are in doubt if they are a few low scores', 'Name,Score\nAnn,7\nAnn,2\nAnn,5', TWO_WAYS],
    ['are games beside a high score', 'Name,Score\nAnn,7\nBo,150', ['Ann = 7', 'Bo = 150']],
    ['are in doubt if pins are both', 'Name,Pins\nAnn,7\nBo,150', TWO_WAYS],
    ...['Scratch', 'Score', 'Total'].flatMap((total) => [
      [`are games if a low ball is beside a ${total}`, `Name,Ball,${total}\nAnn,8,150`, 'Ann = 150'],
      [`are checked by a ${total}`, [`${total},${HEADER}`, ...frames(() => '168,Ann')], /The total is 168/],
    ]),
    ['are checked by their first line', [HEADER, ...frames().with(0, 'Ann,1,11').reverse()], /^Line 11, Ann, frame 1/],
    ['may end in a fault, and no more', ['Name,Pins', 'Ann,7', 'Ann,7'], /Line 3, Ann, frame 1/],
    ['may not skip a frame’s last ball', ['Name,B1,B2', 'Ann,7,', 'Ann,2,1'], /lacks a ball/],
    [
      'may count their balls from 0',
      ['Name,Roll,Pins', ...eachBall((pins, _, __, nth) => `Ann,${nth - 1},${pins}`)],
      ANN,
    ],
  ])

  it('keep a field that they write in two cases', () => {
    expect(parseScores(`Team,${HEADER}\nOwls,Ann,1,10\nOWLS,Ann,2,10`).games[0].fields).toEqual({ Team: 'Owls' })
  })

  it('keep no column of the game among its fields', () => {
    const text = ['Name,Lane,Frame,Ball,Pins,Foul,Split,Total', 'Ann,3,1,1,7,no,no,7'].join('\n')
    expect(parseScores(text).games[0].fields).toEqual({ Lane: '3' })
  })

  it('may have running totals under a card', () => {
    expect(readBack([`Name,${ONE_TO_TEN}`, `Ann,${CELLS}`, `,${RUNNING}`])).toEqual([ANN])
  })
})

describe('the rows of a game', () => {
  const FRAME_ROWS = 'Name,Frame,B1,B2'
  const BALL_ROWS = 'Name,Frame,Ball,Pins'
  const OUT_OF_ORDER = /The balls are out of order/
  const balls = (...rows) => [BALL_ROWS, ...rows.map((row) => `Ann,${row}`)]
  accounts([
    ...['Match', 'Venue'].map((column) => [
      `are told apart by ${column}`,
      [`${column},${FRAME_ROWS}`, '1,Ann,1,10', '2,Ann,1,7,2'],
      ['Ann: X', 'Ann: 72'],
    ]),
    ['share a name and a team under ditto marks', [`Team,${FRAME_ROWS}`, 'Owls,Ann,1,10', '〃,〃,2,10'], 'Ann: X X'],
    ['share a date with and without a time', [`Date,${FRAME_ROWS}`, '3/4 19:30,Ann,1,10', '3/4,Ann,2,10'], 'Ann: X X'],
    ['need a name', [FRAME_ROWS, ',1,10'], /There is no name/],
    ['have no frame with a word after its number', [FRAME_ROWS, 'Ann,1,10', 'Ann,of2,10'], /There is no frame "of2"/],
    ['may have a row of sums after them', [FRAME_ROWS, 'Ann,1,7,2', 'Total,,7,2'], ['Ann: 72', 'sums']],
    ['may have a blank row among them', [FRAME_ROWS, 'Ann,1,10', 'Ann,,,', 'Ann,2,10'], ['Ann: X X', 'no-games']],
    ['may have one among balls with no frames', ['Name,Pins', 'Ann,7', 'Ann,', 'Ann,2'], ['Ann: 72', 'no-games']],
    [
      'may not have one among frames with no numbers',
      ['Name,B1,B2', 'Ann,7,2', 'Ann,,'],
      ['Ann: 72', /^Line 3: This frame is blank/],
    ],
    [
      'may not have a line that is not divided',
      [FRAME_ROWS, 'Ann,1,10', 'Bo X 7/'],
      ['Ann: X', /^Line 3: This line is not divided/],
    ],
    ['may not lack a frame', ['Name,Frame,Marks', 'Ann,1,7/', 'Ann,3,72'], /frame 2/],
    ['may not lack a frame of balls', balls('1,1,10', '3,1,10'), /frame 2/],
    ['take no foul for a whole frame', [`${FRAME_ROWS},Foul`, 'Ann,1,7,2,yes'], 'Ann: 72'],
    ['are checked by a Series', [`${FRAME_ROWS},Series`, 'Ann,1,7,2,20'], /The total is 20/],
    [
      'may have the handicap of their card in a total',
      [`${FRAME_ROWS},Card handicap,Total`, 'Ann,1,7,2,20,29'],
      'Ann: 72',
    ],
    ['may number their balls in any order', balls('1,2,2', '1,1,7'), 'Ann: 72'],
    ['may not give a ball twice', balls('1,1,10', '2,1,7', '2,2,2', '2,2,1'), /Frame 2 is given twice/],
    [
      'may not give a frame twice under other ball numbers',
      [`${FRAME_ROWS},Ball No`, 'Ann,1,10,,1', 'Ann,2,7,2,2', 'Ann,2,8,1,4'],
      /Frame 2 is given twice/,
    ],
    ['may count their balls through the game', balls('1,1,7', '1,2,2', '2,3,8', '2,4,1'), 'Ann: 72 81'],
    ['may count the ball that a strike saves', balls('1,1,10', '2,3,8', '2,4,1'), 'Ann: X 81'],
    [
      'may not begin each frame at ball 2',
      balls('1,2,7', '1,3,2', '2,2,8', '2,3,1'),
      OUT_OF_ORDER,
      given(balls('1,1,7').join('\n')),
    ],
    ['may not skip a ball in a frame', balls('1,1,7', '1,3,2'), OUT_OF_ORDER],
    [
      'are one absence if they are marked so',
      [`${FRAME_ROWS},Note`, 'Ann,1,,,absent', 'Ann,2,,,', 'Bo,1,10,,'],
      ['Ann absent', 'Bo: X'],
    ],
    [
      'are one absence if each has balls and the mark',
      [`${FRAME_ROWS},Note`, 'Ann,1,7,2,absent', 'Ann,2,7,2,absent'],
      'Ann absent',
    ],
    ['are one absence in a row with nothing else', [FRAME_ROWS, 'Ann (abs),,,', 'Bo,1,10'], ['Ann absent', 'Bo: X']],
    [
      'are refused if only some are marked',
      [`${FRAME_ROWS},Note`, 'Ann,1,10,,', 'Ann,2,,,absent'],
      /Only some of this bowler's rows/,
    ],
    [
      'read 10 as the layout says',
      'Name,Frame,Marks\nAnn,1,10\nAnn,2,72',
      'Ann: 1- 72',
      () => ({ layout: { ...guessLayouts('Name,Frame,Marks\nAnn,1,72')[0].layout, frames: { ten: 'one-and-miss' } } }),
    ],
  ])

  it('give an absence the fields beside its frame', () => {
    const { absences } = parseScores([`Team,${FRAME_ROWS}`, 'Owls,Ann (abs),1,7,2'].join('\n'))
    expect(absences).toEqual([{ line: 2, name: 'Ann', fields: { Team: 'Owls' } }])
  })
})
