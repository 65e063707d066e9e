// Each pair of cases stands on either side of a line that the reader draws.
import { describe, expect, it } from 'vitest'
import { times } from '../testing/play'
import { boxes, CELLS, eachBall, eachBox, eachFrame, MARKS, ONE_TO_TEN, RUNNING, readBack } from '../testing/tables'
import { parseScores } from '.'

const ANN = `Ann: ${MARKS}`
const NO_TABLE = /There is no table of scores/
const TWO_WAYS = /can be read in 2 ways/
const CANDLEPIN = { variant: 'candlepin' }
const numbered = (count, header = (number) => number) => Array.from({ length: count }, (_, at) => header(at + 1)).join()
const BOXES = eachBox((frame, ball) => `F${frame}B${ball}`)

/** What is read, or else the message that refuses the whole text. */
function read(lines, options) {
  try {
    return readBack(lines, options)
  } catch (error) {
    expect(error.code).toBe('invalid-notation')
    return [error.message]
  }
}

const reads = (cases) =>
  it.each(cases)('%s', (_, lines, expected, options = undefined) => {
    expect(read(lines, options)).toEqual(
      [expected].flat().map((item) => (item instanceof RegExp ? expect.stringMatching(item) : item)),
    )
  })

describe('a row of headers', () =>
  reads([
    ['may have two numbers beside a name', 'Name,1,2\nAnn,X,72', 'Ann: X 72'],
    ['needs more than one', 'Name,1\nAnn,X', NO_TABLE],
    ['has no marks beside those two', 'Name,1,2,X\nAnn,X,72', NO_TABLE],
    ['may have one beside two words', 'Name,Lane,1\nAnn,3,150', 'Ann = 150'],
    ['needs a word for a score or a number', 'Name,Lane\nAnn,3', NO_TABLE],
    ['may be six bare numbers', '1,2,3,4,5,6\nX,72', 'X 72'],
    ['may be three after a blank corner', ',1,2,3\nAnn,X,72', 'Ann: X 72'],
    ['is not five', '1,2,3,4,5\nX,72', NO_TABLE],
    ['is not six out of order', '2,1,3,4,5,6\nX,72', NO_TABLE],
    ['may be ten fouls', `${numbered(10, (frame) => `F${frame}`)}\nX,72`, 'X 72'],
    ['is not nine', `${numbered(9, (frame) => `F${frame}`)}\nX,72`, NO_TABLE],
    ['may repeat each bare number', `${eachBox((frame) => frame)}\n${boxes()}`, MARKS],
    ['has no frame 0 among a few', 'Name,0,1,2,3\nAnn,5,X,72', 'Ann: X 72'],
    ['may follow fifty titles', `${'title\n'.repeat(50)}Name,Score\nAnn,150`, 'Ann = 150'],
    ['may be named with other spacing', 'Name,"My   Pins"\nAnn,150', 'Ann = 150', { columns: { score: 'my pins' } }],
    ['gives way to the named games', 'Name,G1,A\nAnn,99,150', 'Ann = 150', { columns: { games: ['A'] } }],
    ['must have what is named', 'Name,Score\nAnn,150', /with "Plus"/, { columns: { handicap: 'Plus' } }],
    ['is cut where the text says', 'sep=;\nName;Score\nLee, Ann;150', 'Lee, Ann = 150'],
    ['is cut so that it has names', 'Week;Score\nName,Score\nAnn,150', 'Ann = 150'],
    ['is the first that has them', 'Name,Score\nAnn,150\nName;Score\nBo;140', ['Ann = 150', /Line 4/]],
    ['is the first without, if none has', 'Date,Score\n3/4,150\nDate;Score\n3/5;140', ['Player 1 = 150', /Line 4/]],
  ]))

describe('the lines of a table', () =>
  reads([
    ['may be fenced', '```\nName,Score\nAnn,150\n~~~\nsep=\n```', 'Ann = 150'],
    ['may be boxed', '+--+--+\n|Name|Score|\n+==+==+\n|Ann|150|\n+--+--+', 'Ann = 150'],
    ['may be ruled', '|Name|Score|\n|:---|---:|\n|**Ann**|**150**|', 'Ann = 150'],
    ['keep stars that are not bold', '|Name|Score|\n|**A** B|150|\n|A **B**|140|', ['**A** B = 150', 'A **B** = 140']],
    ['keep stars outside Markdown', 'Name,Score\n**Ann**,150', '**Ann** = 150'],
    ['keep a name that begins like a fence', 'Name,Score\n~~~,150', '~~~ = 150'],
    ['keep misses under the headers', '1,2,3,4,5,6\n--,-7\n--,--', ['-- -7', '-- --']],
    ['keep a bowler called Name', 'Name,Note,Score\nName,Total,150', 'Name = 150'],
    ['keep a row above new headers', 'Name,Score\nAnn,150\nName,Score\nBo,140', ['Ann = 150', 'Bo = 140']],
    ['keep marks above new headers', 'Name,Score\nX 7/\nName,Score\nBo,140', ['Bo = 140', /Line 2/]],
    [
      'may have new headers and no names',
      'Date,Score\n3/4,150\nScore,Date\n140,3/5',
      ['Player 1 = 150', 'Player 1 = 140'],
    ],
    ['lose no marks above the headers', 'XX,-7\nName,Score\nAnn,150', ['Ann = 150', /marks above/]],
    ['may have one mark in a title', 'Owls,X\nMax,Xena,3/4,17-\nName,Score\nAnn,150', 'Ann = 150'],
    ['may end in empty cells', 'Name,Score\nAnn,150,,', 'Ann = 150'],
  ]))

describe('a text without headers', () =>
  reads([
    ['has scores of 50 or more', 'Ann: 50\nBo: 150\nCy: 20', ['Ann = 50', 'Bo = 150', 'Cy = 20']],
    ['needs one so', 'Ann,40\nBo,20', NO_TABLE],
    ['may have a title, and an absence', 'Week 3\nAnn: 150\nBo,abs\nCy 140', ['Ann = 150', 'Cy = 140']],
    ['is not under other headers', 'Name,Avg\nAnn,150', NO_TABLE],
    ['may not be both', ['Bo: 150', ANN], TWO_WAYS],
    ['begins with one', 'Ann,oops\nBo,150\nCy,150', NO_TABLE],
    ['may have faults', [ANN, 'Bo: 77', 'Cy: 77'], [ANN, /Line 2, Bo/, /Line 3, Cy/]],
    ['has one whole game', [ANN, 'Bo: X'], [ANN, 'Bo: X']],
    ['names no columns', [ANN], /with "Wer"/, { columns: { name: 'Wer', score: null } }],
  ]))

describe('the column of names', () =>
  reads([
    ['may be a blank corner', ',Week,Score\nAnn,1,150', 'Ann = 150'],
    ['is the first under a blank', ',,Week,Score\nAnn,Owls,1,150', 'Ann = 150'],
    ['may be headed Frame', 'Frame,1,2,3\nAnn,X,72', 'Ann: X 72'],
    ['is not one of numbers or marks', 'Zq,Zr,Week,Score\n1.5,XX,1,150', 'Player 1 = 150'],
    ['is whole beside its parts', 'Name,First Name,Last Name,Score\nAnn Lee,Ann,Lee,150', 'Ann Lee = 150'],
    ['may lack a part', 'First Name,Last Name,Score\n,Lee,150', 'Lee = 150'],
    ['is not headed First alone', 'Name,First,Second\nAnn,150,140', ['Ann = 150', 'Ann = 140']],
    ['may guard a label', "Name,Score\n'Total,150", 'Total = 150'],
    ['may leave a label to another cell', 'Team,Name,Lane,Score\nOwls,,Total,150\nOwls,Ann,Total,140', 'Ann = 140'],
    ['holds no tab', 'Name,Score\n"Ann\tLee",150', 'Ann Lee = 150'],
  ]))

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

describe('boxes', () =>
  reads([
    ['may have a strike in the second', `Name,${BOXES}\nAnn,,X,7,2`, 'Ann: X 72'],
    ['may not in the tenth', `Name,${BOXES}\nAnn,${times(9, 'X,')},,X`, /ball before it is blank/],
    ['may not have a count there', `Name,${BOXES}\nAnn,,7`, /ball before it is blank/],
    [
      'may not have a strike and more',
      `Name,${eachBox((frame) => `F${frame}`).replace('F1,', 'F1,F1,')}\nAnn,,X,7`,
      /ball before it is blank/,
    ],
    ['may be fewer than a card has', 'Name,F1B1,F1B2,Bonus\nAnn,7,2,5', 'Ann: 72'],
    [
      'are those that finish the game, if counted',
      `Name,${numbered(21, (at) => `B${at}`)}\nAnn,10,0,${times(16, 3)},3`,
      `Ann: X -3 ${times(8, 33).join(' ')}`,
    ],
    ['are not merged if the first frame is not', 'Name,1,2,,3\nAnn,X,72,note,X', 'Ann: X 72 X'],
    ['may have four cells under the tenth', `Name,${ONE_TO_TEN},,,\nAnn,${CELLS},a,b,c`, ANN],
  ]))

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

it('carries the word of the first game over the bare numbers after it', () => {
  const { games } = parseScores('Name,Game 1,2,3\nAnn,150,160,170')
  expect(games.map(({ score }) => score)).toEqual([150, 160, 170])
})

describe('a score under an unknown header, beside the games', () => {
  const TWO = ['Ann = 150', 'Ann = 160']
  const stray = (header) => new RegExp(`^Line 2, Ann: There seems to be a game under "${header}"`)
  reads([
    ['with the next number', ['Name,Game 1,Gmae 2', 'Ann,150,160'], stray('Gmae 2')],
    ['that repeats the one game', ['Name,Game 1,Gmae 2', 'Ann,150,150'], stray('Gmae 2')],
    ['further along', ['Name,G1,Pts,G2,Pts,H3,Pts', 'Ann,150,1,160,0,170,1'], stray('H3')],
    ['with a number that is left out', ['Name,G1,Gn 2,G3,Total', 'Ann,150,160,170,'], stray('Gn 2')],
    ['that a spreadsheet has rewritten', ['Name,1,2,3E+00', 'Ann,150,160,170'], stray('3E\\+00')],
    ['that is blank', ['Name,Game 1,Game 2,', 'Ann,150,160,170'], stray('')],
    ['that lacks its number', ['Name,Game 1,Game 2,Game', 'Ann,150,160,170'], stray('Game')],
    ['beside an absence', ['Name,Game 1,Game 2,Game Thre,Total', 'Ann,150,abs,170,460'], stray('Game Thre')],
    ['that is the sum', ['Name,Game 1,Game 2,', 'Ann,110,120,230'], ['Ann = 110', 'Ann = 120']],
    ['that the total leaves out', ['Name,Game 1,Game 2,Top 3,Total', 'Ann,150,160,170,310'], TWO],
    ['that is too low', ['Name,Game 1,Game 2,', 'Ann,150,160,20'], TWO],
    ['that is too high', ['Name,Game 1,Game 2,', 'Ann,150,160,301'], TWO],
    ['that says what it is', ['Name,Game 1,Game 2,Game avg,High', 'Ann,150,160,155,160'], TWO],
    ['with the number of a game', ['Name,Game 1,Game 2,With hdcp 2', 'Ann,150,160,180'], TWO],
    ['where the games are named', ['Name,G1,G2,G3', 'Ann,150,160,170'], TWO, { columns: { games: ['G1', 'G2'] } }],
  ])
})
