import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { parseSheet } from '..'
import { fault, times } from '../testing/play'
import {
  boxes,
  CELLS,
  eachBall,
  eachBox,
  eachFrame,
  FRAMES,
  MARKS,
  ONE_TO_TEN,
  RUNNING,
  readBack,
} from '../testing/tables'
import { parseScores } from '.'

const ANN = `Ann: ${MARKS}`
const numbered = (count, header) => Array.from({ length: count }, (_, at) => header(at + 1)).join()
const fieldsOf = (text, options?) => parseScores([text].flat().join('\n'), options).games.map(({ fields }) => fields)

it('gives each game with its line, its state and its other cells', () => {
  const text = `Spring league\n\nDate,Name,Hdcp,${ONE_TO_TEN},Total,Note,Note,\n3/4,Ann,20,${CELLS},187,"late,\nagain",b,c\n3/4,Bo,${','.repeat(11)}144\n3/4,Cy,,X,77`
  expect(parseScores(text)).toEqual({
    absences: [],
    skipped: [
      { line: 1, reason: 'title' },
      { line: 3, reason: 'headers' },
    ],
    layout: expect.objectContaining({ kind: 'frame-columns', separator: ',' }),
    games: [
      {
        line: 4,
        lines: [4, 5],
        name: 'Ann',
        score: 167,
        state: parseSheet(MARKS, { players: [{ name: 'Ann', handicap: 20 }] }),
        fields: { Date: '3/4', Hdcp: '20', Note: 'late,\nagain', 'Note (2)': 'b' },
      },
      { line: 6, name: 'Bo', score: 144, state: null, fields: { Date: '3/4' } },
    ],
    refused: [{ line: 7, message: 'Line 7, Cy, frame 2, mark "7": Only 3 pins are standing in frame 2; got 7.' }],
  })
})

describe('a cell a frame', () => {
  it.each([',', ';', '\t', '|'])('may be parted by %j', (separator) => {
    expect(readBack(`\ufeffName,${ONE_TO_TEN}\r\nAnn,${CELLS}\r\n,,,\r\n`.replaceAll(',', separator))).toEqual([ANN])
  })

  it.each(['F#', 'Frame #', 'frame_#', 'Box #', '#th', '#th frame', '#.0'])(
    'may be headed %s, in any order',
    (header) => {
      const headers = numbered(10, (frame) => header.replace('#', `${11 - frame}`))
      expect(readBack([`${headers},BOWLER`, `${MARKS.split(' ').reverse()},Ann`])).toEqual([ANN])
    },
  )

  it.each([
    ...['/', ' / ', '-', ' ', ''].map((divider) => FRAMES.map((balls) => balls.join(divider)).join()),
    FRAMES.map((balls) => `"${balls}"`).join(),
    '10,7-/,9-0,10,0-8,8-2,0-6,X,X,10-8-1',
    'X,7/,9/0,10,0/8,8/2,0/6,X,X,X/8/1',
    CELLS.replaceAll('X', '10'),
    CELLS.replaceAll('X,', 'X-,'),
    CELLS.toLowerCase().replaceAll('-', '\u2013'),
    CELLS.replace(/[^,]+/g, "'$&"),
    CELLS.replace(/[^,]+/g, '="$&"'),
    CELLS.replace('X', '×').replace('-8', 'G8'),
  ])('may be written %s', (cells) => expect(readBack([`Name,${ONE_TO_TEN}`, `Ann,${cells}`])).toEqual([ANN]))

  it.each([
    ['11,12', 'X,8,1'],
    ['11,12', 'X,81,0'],
    ['Bonus', 'X8,1'],
    ['Fill 1,Fill 2', 'X,8,1'],
  ])('may have fill balls under %s', (headers, tenth) => {
    expect(readBack([`Name,${ONE_TO_TEN},${headers}`, `Ann,${CELLS.replace('X81', tenth)}`])).toEqual([ANN])
  })

  it('lets a total say what 10 is, and refuses a doubt', () => {
    expect(readBack(['Name,1,2,3,Total', 'Ann,10,X,9-,57', 'Bo,10,X,9-,29', 'Cy,10,X,9-,', 'Di,10,72,9-,'])).toEqual([
      'Ann: X X 9-',
      'Bo: 1- X 9-',
      'Di: X 72 9-',
      'Line 4, Cy, frame 1, mark "10": This could be a strike, or 1 and a miss. Write X or 1-.',
    ])
    const cy = (...rows) => readBack(['Name,F1,F2,F3', 'Cy,10,72,7/', ...rows]).find((game) => game.includes('Cy'))
    expect([cy('Ann,10,X,90'), cy('Bo,10,72,9-')]).toEqual(['Cy: 1- 72 7/', 'Cy: X 72 7/'])
    for (const rows of [[], ['Ann,X,90,X'], ['Bo,9-,9-,9-'], ['Ann,10,X,90', 'Bo,10,72,9-']])
      expect(cy(...rows)).toContain('This could be a strike')
  })

  it.each([
    ['X,,X', 'frame 2: Later frames follow, but this one is blank.'],
    ['X,7,X', 'frame 2: Later frames follow, but this one lacks a ball. Write a miss as - or 0.'],
    ['X,7/2,X', 'frame 2: "7/2" is more than one frame.'],
    ['X,X7,X', 'frame 2: "X7" is more than one frame.'],
    ['X,07-Feb,X', 'frame 2: "07-Feb" is more than one frame.'],
    ['X,n/a,X', 'is blank'],
    ['X,X,X,X', 'It has 5 cells under 4 headers.'],
    ['NA,NA,NA', 'Line 3, Ann: There is no score.'],
  ])('refuses %s', (cells, cause) => {
    expect(readBack(['Name,1,2,3', 'Bo,7/,8/,9-', `Ann,${cells}`])).toEqual([
      'Bo: 7/ 8/ 9-',
      expect.stringContaining(cause),
    ])
  })

  it('accepts the last running total of an unfinished game', () => {
    expect(readBack(['Name,1,2,3,Score', 'Ann,9-,X,X,9', 'Bo,9-,X,X,39'])).toEqual(['Ann: 9- X X', 'Bo: 9- X X'])
  })

  it.each([ONE_TO_TEN, numbered(10, (frame) => `Frame ${frame}`)])('takes no points under %s for balls', (headers) => {
    const read = (...rows) => readBack([`Name,${headers},Total`, ...rows])
    expect(read('Ann,30,60,90,120,150,180,210,240,270,300,')).toEqual(['Ann = 300'])
    expect(read(`Ann,${RUNNING},167`, 'Bo,12,18,27,36,44,53,61,70,72,81,')).toEqual(['Ann = 167', 'Bo = 81'])
    expect(read(`Ann,${RUNNING},170`)).toEqual(['Line 2, Ann: The total is 170, but the frames run up to 167.'])
    expect(readBack([`Name,Hdcp,${headers},Total`, `Ann,3,${RUNNING},170`])).toEqual(['Ann = 167'])
    expect(read('Ann,20,19,9,18,8,10,6,30,28,19,167', 'Bo,18,16,17,18,13,15,17,18,16,14,')).toEqual([
      'Ann = 167',
      'Line 3, Bo: The frames hold points and no balls, and there is no total.',
    ])
    expect(refusal(() => read(`Ann,${times(10, 11)},`)).message).toContain('can be read in 2 ways')
    expect(read(`Ann,${times(10, 11)},20`)).toEqual([`Ann: ${times(10, 11).join(' ')}`])
    expect(read(`Ann,${times(10, '7 2')},`, `Bo,${times(10, 0)},0`)[0]).toBe(`Ann: ${times(10, 72).join(' ')}`)
  })

  it.each(['10a,10b,10c', '10,10b,10c', '10,10,10', '10,,'])(
    'may have a cell a ball in the tenth, under %s',
    (tenth) => {
      const row = `Ann,${CELLS.replace('X81', 'X,8,1')},167`
      expect(readBack([`Name,${ONE_TO_TEN.replace('10', tenth)},Total`, row])).toEqual([ANN])
    },
  )

  it('may pad a strike with an underscore', () => {
    expect(readBack([`Name,${ONE_TO_TEN}`, `Ann,${CELLS.replaceAll('X,', 'X_,')}`])).toEqual([ANN])
  })
})

describe('a cell a ball', () => {
  it.each([
    (frame, ball) => `f${frame}_t${ball}`,
    (frame, ball) => `Frame ${frame} - Roll ${ball}`,
    (frame, ball) => `Frame${frame}Ball${ball}Pins`,
    (frame, ball) => `${frame}${'abc'[ball - 1]}`,
    (frame, ball) => `${frame}.${ball}`,
    (frame, ball) => `Frame${frame}${['First', 'Second', 'Third'][ball - 1]}Ball`,
    (frame, ball) => `ball${ball}_frame${frame}`,
    (frame, ball) => (ball === 1 ? frame : ''),
    (frame) => `Frame ${frame}`,
    (frame, ball) => (ball === 3 ? 'Fill' : `F${frame}B${ball}`),
  ])('finds its headers (%#)', (header) =>
    expect(readBack([`Name,${eachBox(header)},Total`, `Ann,${boxes()},167`])).toEqual([ANN]),
  )

  it('finds them in two rows', () => {
    const top = eachBox((frame, ball) => (ball === 1 ? `Frame ${frame}` : ''))
    const text = [
      `,${top},`,
      `Name,${eachBox((_, ball) => `Ball ${ball}`)},Total`,
      `Ann,${boxes()},167`,
      `Bo,${boxes()},168`,
    ]
    expect(readBack(text)).toEqual([ANN, 'Line 4, Bo: The total is 168, but the balls make 167.'])
  })

  it('takes two fill columns for the balls after the tenth', () => {
    const headers = eachBox((frame, ball) => (ball === 3 ? 'Bonus 1,Bonus 2' : `F${frame}B${ball}`))
    expect(readBack([`Name,${headers}`, `Ann,${boxes().replace(/8,1$/, ',8,1')}`])).toEqual([ANN])
  })

  it.each(['', 0, '-', 'NA', -1])('takes %j for an unused box', (padding) => {
    for (const header of [(ball) => `Roll ${ball}`, (ball) => ball]) {
      expect(
        readBack([
          `Name,${numbered(21, header)}`,
          `Ann,${boxes(padding)}`,
          `Ann,${FRAMES.flat()},${times(4, padding)}`,
        ]),
      ).toEqual([ANN, ANN])
    }
  })

  it('refuses counted balls that could be boxed or not', () => {
    expect(readBack([`Name,${numbered(21, (ball) => `B${ball}`)}`, 'Ann,10,0,3,4', 'Bo,3,4,,5', 'Cy,3,4'])).toEqual([
      'Cy: 34',
      expect.stringContaining('A 0 after a strike could be a miss or an unused box.'),
      expect.stringContaining('The ball before it is blank.'),
    ])
  })

  it('reads a total alone where the boxes are blank or dashed out, but not where they are 0', () => {
    const rows = ['', '-', '0'].map((cell) => `Ann,${eachBox(() => cell)},150`)
    expect(
      readBack([`Name,${eachBox((frame, ball) => `${frame}-${ball}`)},Score`, ...rows, `Bo,${eachBox(() => '-')},0`]),
    ).toEqual([
      'Ann = 150',
      'Ann = 150',
      `Bo: ${times(10, '--').join(' ')}`,
      'Line 4, Ann: The total is 150, but the balls make 0.',
    ])
  })

  it('takes splits and fouls from columns of their own', () => {
    const headers = ['', 'Split', 'Foul', 'Pins'].map((about) =>
      eachBox((frame, ball) => `Frame${frame}Ball${ball}${about}`),
    )
    const ticks = (...places) => eachBox((frame, ball) => places.includes(`${frame}.${ball}`))
    const row = ['Ann', boxes(), ticks('1.1', '2.1', '5.2', '10.2'), ticks('3.1', '7.2'), eachBox(() => '7-10')]
    expect(readBack([`Name,${headers}`, `${row}`])).toEqual(['Ann: X (7)/ F- X -8 8/ -F X X X(8)1'])
  })

  it('checks the scores of the frames, running or not, and takes the last for a total alone', () => {
    const headers = `Name,${eachBox((frame, ball) => `F${frame}B${ball}`)},${numbered(10, (frame) => `Frame${frame}Score`)}`
    const own = RUNNING.map((total, at) => total - (RUNNING[at - 1] ?? 0))
    const rows = [
      `${boxes()},${RUNNING}`,
      `${boxes()},${own}`,
      `${eachBox(() => '')},${RUNNING}`,
      `${boxes()},${RUNNING.with(9, 168)}`,
    ]
    expect(readBack([headers, ...rows.map((row) => `Ann,${row}`)])).toEqual([
      ANN,
      ANN,
      'Ann = 167',
      expect.stringContaining('The total is 168'),
    ])
  })

  it('names a game by the bowlers of its balls', () => {
    const headers = ['Bowler', ''].map((about) => eachBox((frame, ball) => `Frame${frame}Ball${ball}${about}`))
    const rows = [() => 'Ann', (frame) => (frame % 2 ? 'Al' : 'Bo')].map((bowler) => `${eachBox(bowler)},${boxes()}`)
    expect(readBack([`${headers}`, ...rows])).toEqual([ANN, `Al & Bo: ${MARKS}`])
  })
})

describe('a row a frame', () => {
  const HEADER = 'Bowler,Game,Frame,First Ball,Second Ball,Third Ball'
  const game = (name = 'Ann', number = 1) => eachFrame((balls, frame) => `${name},${number},${frame},${balls}`)

  it.each([
    [
      'Player,Frame,Roll 1,Roll 2,Roll 3,Score',
      ([a, b = 0, c = 0], frame) => `Ann,${frame},${a},${b},${c},${RUNNING[frame - 1]}`,
    ],
    [
      'Player,Frame,First,Second,Third,Total',
      ([a, b = '', c = ''], frame) => `${frame > 1 ? '' : 'Ann'},${frame - 1},${a},${b},${c},167`,
    ],
    [
      'Player,Frame,Roll 1,Roll 2,Fill,Score',
      ([a, b = 0, c = 0], frame) => `Ann,F${frame},${a},${b},${c},${a + b + c}`,
    ],
    ['Player,Frame,Bonus,Roll 1,Roll 2,Roll 3', (balls, frame) => `Ann,${frame},10,${balls}`],
    ['Player,Frame,Marks', (_, frame) => `Ann,${frame},${MARKS.split(' ')[frame - 1]}`],
    ['Player,Ball 1,Ball 2,Ball 3', (balls) => `Ann,${balls}`],
  ])('reads %s', (header, row) => expect(readBack([header, ...eachFrame(row)])).toEqual([ANN]))

  it.each([
    [['10,0', '8,1'], 'X81'],
    [['10,', '8,0', '1,0'], 'X81'],
    [['10,0', '10,0', '7,0'], 'XX7'],
    [['10,10', '7,'], 'XX7'],
    [['10,0', '0,0', '0,0'], 'X--'],
    [['8,2', '10,0', '0,0'], '8/X'],
    [['6,2', '0,0', '0,0'], '62'],
    [['10,8,1', '0,0', '0,0'], 'X81'],
  ])('takes frames 10 to 12 of %j for %s', (last, tenth) => {
    const rows = [...game().slice(0, 9), ...last.map((balls, at) => `Ann,1,${10 + at},${balls}`)]
    expect(readBack([HEADER, ...rows])).toEqual([ANN.replace('X81', tenth)])
  })

  it('sorts out games in turns, one after another, and in any order', () => {
    const turns = game().flatMap((row, at) => [row, game('Bo')[at]])
    const { games } = parseScores(
      [HEADER, ...turns, ...game(), ...game('Ann', 2).sort().reverse(), ',Total,,,,'].join('\n'),
    )
    expect(games.map(({ line, name, score, fields }) => [line, name, score, fields])).toEqual([
      [2, 'Ann', 167, { Game: '1' }],
      [3, 'Bo', 167, { Game: '1' }],
      [22, 'Ann', 167, { Game: '1' }],
      [32, 'Ann', 167, { Game: '2' }],
    ])
  })

  it('keeps the fields on which a game’s rows agree', () => {
    const rows = eachFrame(
      (balls, frame) =>
        `Ann,2026-01-05 19:0${frame - 1},${frame === 1 ? 'Owls' : ''},${frame % 2},12,${frame},${balls}`,
    )
    const [{ fields, state }] = parseScores(['Name,Date,Team,Lane,Hdcp,Frame,B1,B2,B3', ...rows].join('\n')).games
    expect([fields, state.players[0].handicap]).toEqual([{ Team: 'Owls', Hdcp: '12' }, 12])
  })

  it.each([
    [game().toSpliced(4, 1), 'Line 6, Ann, frame 5: Later frames follow, but this one is blank.'],
    [game().slice(1), 'frame 1: Later frames follow'],
    [game().toSpliced(3, 0, game()[2]), 'Line 5, Ann: Frame 3 is given twice.'],
    [game().slice(0, 4), 'Line 6, Ann: Another game begins here, but this one is unfinished.'],
    [game().with(3, 'Ann,1,13,1,1'), 'Line 5, Ann: There is no frame "13".'],
    [game().with(3, 'Ann,1,4,10,4'), 'Line 5, Ann, frame 4: The frame is finished, but "4" follows.'],
    [game().with(3, 'Ann,1,4,10,,,7'), 'It has 7 cells under 6 headers.'],
  ])('refuses a faulty game, and reads the next (%#)', (rows, cause) => {
    const next = rows[0].startsWith('Ann,1,1,') ? game() : game('Ann', 2)
    const { games, refused } = parseScores([HEADER, ...rows, ...next].join('\n'))
    expect([games.map(({ score }) => score), refused]).toEqual([
      [167],
      [{ line: 2, lines: rows.map((_, at) => at + 2), message: expect.stringContaining(cause) }],
    ])
  })

  it('refuses a running total that disagrees, and frames that have no balls', () => {
    const rows = eachFrame(([a, b = '', c = ''], frame) => `Ann,${frame},${a},${b},${c},${RUNNING[frame - 1] + 1}`)
    expect(readBack(['Name,Frame,B1,B2,B3,Cumulative', ...rows])).toEqual([expect.stringContaining('The total is 168')])
    const totals = ['Name,Frame,Score', ...eachFrame((_, frame) => `Ann,${frame},${RUNNING[frame - 1]}`)]
    expect(refusal(() => readBack(totals)).message).toMatch(
      /^Line 1: The rows are frames, but no column has their balls/,
    )
  })
})

describe('a row a ball', () => {
  it.each([
    ['Name,Frame,Throw,Pins Knocked Down', (pins, frame, ball) => `Ann,${frame},${ball},${pins}`],
    ['Name,frame_idx,ball_idx,pins', (pins, frame, ball) => `Ann,${frame - 1},${ball - 1},${pins}`],
    ['Name,frame_number,roll_number,pinfall', (pins, frame, _, nth) => `Ann,${frame},${nth},${pins}`],
    ['Name,Frame,Ball,Score', (pins, frame, ball) => `Ann,${frame},${ball},${pins}`],
    ['Name,Frame,Roll', (pins, frame) => `Ann,${frame},${pins}`],
    ['Name,Roll,Pins', (pins, _, __, nth) => `Ann,${nth},${pins}`],
    ['Name,Ball,Pins', (pins, _, ball) => `Ann,${ball},${pins}`],
    ['Name,Ball,Pins', (pins) => `Ann,Blue Hammer,${pins}`],
    ['Name,Score', (pins) => `Ann,${pins}`],
    ['', (pins) => `Ann ${pins}`],
  ])('reads two games under %j', (header, row) => {
    expect(readBack([header, ...eachBall(row), ...eachBall(row)])).toEqual([ANN, ANN])
  })

  it('takes fouls and splits from their columns', () => {
    const rows = ['Ann,1,1,7,yes,', 'Ann,1,2,10,no,', 'Ann,2,1,8,,1', 'Ann,2,2,1,,1', 'Ann,3,1,X,1,']
    expect(readBack(['Name,Frame,Ball,Pins,Foul,Split', ...rows])).toEqual(['Ann: F/ (8)1 F'])
    expect(readBack(['Name,Pins,Foul', 'Ann,7,TRUE', 'Ann,10,FALSE'])).toEqual(['Ann: F/'])
  })

  it.each([
    [
      ['Name,Roll,Pins', ...eachBall((pins, _, __, nth) => `Ann,${nth},${pins}`).reverse()],
      'The balls are out of order',
    ],
    [['Name,Frame,Ball,Pins', 'Ann,1,2,10', 'Ann,2,1,3'], 'The balls are out of order'],
    [['Name,Frame,Ball,Pins', 'Ann,1,1,1', 'Ann,1,2,1', 'Ann,2,4,3'], 'The balls are out of order'],
  ])('refuses balls that cannot be placed (%#)', (rows, cause) =>
    expect(readBack(rows)).toEqual([expect.stringContaining(cause)]),
  )

  it('does not guess where a game begins after a fault', () => {
    expect(readBack(['Name,Pins', 'Ann,7', 'Ann,7', ...eachBall((pins) => `Ann,${pins}`)])).toEqual([
      expect.stringContaining('Line 3, Ann, frame 1, mark "7"'),
      "Line 4: The rest of this bowler's balls cannot be placed after the fault in the game of line 2.",
    ])
  })
})

describe('totals only', () => {
  it('reads whole numbers up to a perfect game', () => {
    const scores = ['0', '300', '150.0', '"150,00"', '１５０', '301', '150.5', '-20', 'n/a', '']
    expect(readBack(['Name,Score', ...scores.map((score) => `Ann,${score}`), ',140'])).toEqual([
      ...[0, 300, 150, 150, 150].map((score) => `Ann = ${score}`),
      ...scores
        .slice(5, 9)
        .map((score, at) => `Line ${at + 7}, Ann: A score is a whole number from 0 to 300; got "${score}".`),
      expect.stringContaining('Line 12: There is no name.'),
    ])
    expect(readBack('Name,Score\nAnn,450', { variant: 'five-pin' })).toEqual(['Ann = 450'])
  })

  it.each([
    'Name,Hdcp,Total,Scratch\nAnn,20,170,150',
    'Name,Final Score,Score\nAnn,170,150',
    'Name,Frames,Result,Ball,Score\nAnn,10,W,8,150',
    'Name,Pins\nAnn,150',
    'Player,Bowler,Total\n7,Ann,150',
    ',Name,Score\n0,Ann,150\n1,Team Total,150\nAverage,,150',
    'Ann,150\nTotal,150',
    'Team,Score\nAnn,150',
    'player_id,score\nAnn,150',
  ])('finds the scratch score in %j', (text) => expect(readBack(text)).toEqual(['Ann = 150']))

  it('joins the parts of a name, and passes over no bowler', () => {
    for (const header of ['First Name,Last Name', 'First,Last', 'Name,Surname'])
      expect(readBack(`${header},Score\nAnn,Lee,150`)).toEqual(['Ann Lee = 150'])
    expect(readBack("Name,Score\nMax,150\nTotal Recall,140\n't Hart,130")).toEqual([
      'Max = 150',
      'Total Recall = 140',
      "'t Hart = 130",
    ])
  })

  it('reads one person’s log', () => expect(readBack('Date,Alley,Score\n3/4,Maple,150')).toEqual(['Player 1 = 150']))

  it('refuses a total that may include the handicap, unless it is named as the score', () => {
    const text = 'Name,Hdcp,Total\nAnn,20,170\nBo,0,160'
    expect(readBack(text)).toEqual(['Bo = 160', expect.stringContaining('may or may not include the handicap')])
    expect(readBack(text, { columns: { score: 'total' } })).toEqual(['Ann = 170', 'Bo = 160'])
  })

  it.each(['Game 1,Game 2,Game 3', 'G1,G2,G3', '1st game,2nd game,3rd game', '1,2,3'])(
    'reads several games under %s',
    (headers) => {
      const text = [
        `Team,Name,${headers},Series`,
        'Owls,Ann,180,165,72,417',
        'Owls,Bo,120,,133,253',
        ',Total,300,165,205,670',
      ]
      expect(readBack(text)).toEqual(['Ann = 180', 'Ann = 165', 'Ann = 72', 'Bo = 120', 'Bo = 133'])
      expect(fieldsOf(text).slice(3)).toEqual([
        { Game: '1', Team: 'Owls' },
        { Game: '3', Team: 'Owls' },
      ])
    },
  )

  it('checks their sum, with or without the handicap, unless a game was missed', () => {
    const rows = [
      'Ann,10,100,101,201',
      'Bo,10,100,101,201',
      'Cy,10,100,101,221',
      'Di,10,abs,101,250',
      'Ed,,b150,101,',
      'Flo,10,100,101,202',
      'Gil,,,,',
      'Hal,,oops,1,',
      'Ida,,1,1,two',
    ]
    expect(readBack(['Name,Hdcp,G1,G2,Total', ...rows]).slice(4)).toEqual([
      ...['Cy = 100', 'Cy = 101', 'Di = 101', 'Ed = 101'],
      'Line 7, Flo: The total is 202, but the games make 201.',
      expect.stringContaining('got "oops"'),
      expect.stringContaining('The total is "two"'),
    ])
  })

  it('takes many bare numbers over scores for games', () => {
    for (const count of [10, 14])
      expect(
        readBack([`Name,${numbered(count, (at) => at)}`, `Ann,${numbered(count, (at) => 200 - at)}`]),
      ).toHaveLength(count)
  })
})

describe('the table', () => {
  it('may have new headers further down', () => {
    const text = [
      'Week 1',
      'Name,Score',
      'Ann,150',
      'Week 2',
      'Name,Score',
      'Ann,160',
      'Bo',
      'Lane,Score,Name',
      '7,170,Ann',
    ]
    expect(readBack(text)).toEqual(['Ann = 150', 'Ann = 160', 'Ann = 170'])
    expect(readBack([ONE_TO_TEN, CELLS, ONE_TO_TEN, CELLS])).toEqual([MARKS, MARKS])
  })

  it('may have no headers, or a game in a cell', () => {
    expect(readBack([`Ann,${CELLS}`, `${ANN} 167`, 'Bo: 77'])).toEqual([
      ANN,
      ANN,
      expect.stringContaining('Line 3, Bo'),
    ])
    expect(readBack(['Name,Frames,Score', `Ann,${MARKS},167`])).toEqual([ANN])
  })

  it('is not taken for the details above it, nor a row of it for headers', () => {
    expect(readBack(['Week,1,Date,3/4', 'Bowler,Role,Note,Score', 'Ann,Bowler,Total,150'])).toEqual(['Ann = 150'])
    expect(readBack(['Name,Note,Score', 'Ann,Name;Name;Team;Total,150'])).toEqual(['Ann = 150'])
  })

  it('loses no game above its headers', () => {
    expect(readBack([`Bo,${CELLS}`, 'Name,Score', 'Ann,150'])).toEqual([
      'Ann = 150',
      'Line 1: There are marks above the row of headers.',
    ])
  })

  it('keeps headers that every object has', () => {
    expect(JSON.stringify(fieldsOf('Name,__proto__,constructor,Score\nAnn,a,b,150'))).toBe(
      '[{"__proto__":"a","constructor":"b"}]',
    )
  })

  it.each([
    ['Wer;Holz\nAnn;150', { name: 'wer', score: 'Holz', ball: undefined }, ['Ann = 150']],
    ['Wer;A;B;Total\nAnn;X;9-;99', { name: 'Wer', frames: ['A', 'B'], score: null }, ['Ann: X 9-']],
    ['Name;A;B\nAnn;150;160', { games: ['B', 'A'] }, ['Ann = 160', 'Ann = 150']],
    ['Name;Nr;A;B\nAnn;1;7;2', { frame: 'Nr', balls: ['A', 'B'] }, ['Ann: 72']],
    ['Name;S;F;W;H\nAnn;1;1;2;2\nAnn;1;1;1;7', { game: 'S', frame: 'F', ball: 'W', pins: 'H' }, ['Ann: 72']],
    ['Shoes;Plus;1;2;Total\nred;5;X;9-;33', { name: null, handicap: 'Plus' }, ['X 9-']],
  ])('has the columns that are named in %j', (text, columns, games) =>
    expect(readBack(text, { columns })).toEqual(games),
  )

  it.each([
    ...[
      '',
      ',,,,',
      'See you on Tuesday, at eight.',
      'Item,Price\nShoes,4\nSocks,2',
      'Shoes,40\nSocks,25',
      'Ann,180,165',
    ].map((text) => [text, {}, 'There is no table of scores']),
    [`${'title\n'.repeat(52)}Name,Score\nAnn,150`, {}, 'There is no table of scores'],
    ['Name,Score\nAnn,150', { name: 'Wer' }, 'It needs a row of headers with "Wer".'],
    [
      'Wer,Team,Score\nAnn,Owls,150',
      {},
      'Line 1: No column is headed Name, Bowler or Player. Rename "Wer" if it is that',
    ],
    ['Name,Score,Name,Score\nAnn,150,Bo,140', {}, 'The columns "Name" and "Name" mean the same'],
    ['Name,G1,Game 1,G2\nAnn,1,2,3', {}, 'The columns "G1" and "Game 1" mean the same'],
  ])('is not found in %j', (text, columns, cause) => {
    expect(refusal(() => parseScores(text, { columns }))).toEqual({
      code: 'invalid-notation',
      message: expect.stringContaining(cause),
    })
  })

  it.each([
    [{ variant: 'skittles' }, 'invalid-options variant'],
    [{ separator: ',' }, 'invalid-options separator'],
    [{ columns: { total: 'A' } }, 'invalid-options columns.total'],
    [{ columns: { name: 3 } }, 'invalid-options columns.name'],
    [{ columns: { frames: [] } }, 'invalid-options columns.frames'],
  ])('refuses the options %j', (options, expected) =>
    expect(fault(() => parseScores('Name,Score', options))).toBe(expected),
  )
})

describe('numbers in headers', () => {
  it.each([
    [numbered(10, (frame) => `frame_${frame - 1}`), CELLS],
    [numbered(10, (frame) => frame - 1), CELLS],
    [numbered(21, (ball) => `roll_${ball - 1}`), boxes()],
    [eachBox((frame, ball) => `f${frame - 1}_b${ball - 1}`), boxes()],
    [eachBox((frame, ball) => `f${frame}_b${ball - 1}`), boxes()],
    [eachBox((frame, ball) => `f${frame}_ball${ball}_score`), boxes()],
    ['one,two,three,four,five,six,seven,eight,nine,ten', CELLS],
    ['First,Second,Third,Fourth,Fifth,Sixth,Seventh,Eighth,Ninth,Tenth', CELLS],
  ])('may be written as in %s', (headers, cells) => {
    expect(readBack([`Lane,Name,${headers}`, `7,Ann,${cells}`])).toEqual([ANN])
  })

  it.each(['game0,game1', 'Game One,Game Two'])('lose no game under %s', (headers) => {
    expect(readBack([`Name,${headers}`, 'Ann,150,160'])).toEqual(['Ann = 150', 'Ann = 160'])
  })

  it.each(['ball_one,ball_two,ball_three', 'pins1,pins2,pins3', 'FirstBall,SecondBallPins,third_ball_count'])(
    'count the balls of a frame in %s',
    (headers) => {
      expect(readBack([`Name,Frame,${headers}`, ...eachFrame((balls, frame) => `Ann,${frame},${balls}`)])).toEqual([
        ANN,
      ])
    },
  )
})

it('reads frames that are listed from the latest back', () => {
  const rows = eachFrame((balls, frame) => `Ann,${frame},${balls}`).reverse()
  const { games, refused } = parseScores(['Name,Frame,Ball 1,Ball 2,Ball 3', ...rows, ...rows].join('\n'))
  expect([games.map(({ line, score }) => `${line}: ${score}`), refused]).toEqual([['2: 167', '12: 167'], []])
})

describe('a sum', () => {
  it.each([
    'Name,Games,Pins,Average\nAnn,2,290,145',
    'Name,Games Played,Total\nAnn,3,290',
    'Name,Series\nAnn,290',
    'Name,Week 1,Week 2,Total\nAnn,140,150,290',
  ])('of games is no game in %j', (text) => {
    expect(readBack(text)).toEqual([expect.stringContaining('Line 2, Ann: The total is that of several games.')])
  })

  it('is not seen where there is one game', () => {
    expect(readBack('Name,Games,Age,Weight,Total\nAnn,1,40,60,150')).toEqual(['Ann = 150'])
  })

  it('of bowlers is no bowler', () => {
    expect(readBack('Name,Score\nMax,90\nTeam,190\nHigh Game,100\nMaximum,100')).toEqual(['Max = 90'])
  })

  it('is labelled at the start of its row, in one person’s log', () => {
    expect(readBack('Date,League,Score\n3/4,Scratch,150\nAverage,,150')).toEqual(['Player 1 = 150'])
  })
})
