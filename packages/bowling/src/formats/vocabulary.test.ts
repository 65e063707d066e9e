import { describe, expect, it } from 'vitest'
import { labelsFigure, marksAbsence, meaningOf, monthOf, standsFor } from './vocabulary'

/** The usual headers of each kind, the surest first. */
const USUAL = {
  name: [
    'Bowler, Bowlers, Bowler Name',
    'Player, Athletes, Player Name',
    'Name, Names, Full Name',
    'Member, Who, User, Username',
  ],
  'first-name': ['First Name, FirstName, first_name, First - Name, Given Name, Forename'],
  'last-name': ['Last Name, Family Name, Surname, Last'],
  id: ['Bowler ID, Player No., Bowler #'],
  score: ['Scratch, Scr, Scratch Pins, Total Scratch', 'Score, Scores', 'Game Score, Final Score'],
  total: ['Total, Gesamt', 'Total Pins, Game Total, Pin Total, Ttl', 'Final, Sum, Summe'],
  series: ['Series'],
  'running-total': ['Cumulative, Running Total'],
  'card-handicap': ['Card Handicap'],
  handicap: ['Handicap, Hdcp, Hndcp, Hdc, Hcp, Hcap, HC, H/C, Hdp, Hdcp 90%, Hándicap, Hdcp/Game'],
  'frame-number': ['Frame, Box, Fr, Frame No'],
  'ball-number': ['Ball No, Roll Index, Throw in frame', 'Ball, Delivery'],
  pins: ['Pin, Pins, Num Pins, Pins Down, Pins Knocked Over, Pinfall, Knocked, Knocked Down Pins', 'Count'],
  marks: ['Mark, Marks, Frames, Card, Score Sheet, Result, Results'],
  fill: ['Bonus, Fill Ball, Extra Roll 2, Frame 10 Bonus'],
  foul: ['Foul, is_foul'],
  split: ['Split, is_split'],
  'game-number': ['Game, Gm, String No'],
  'game-count': ['Games, No. of Games, Games Bowled, GP'],
  week: ['Week, Wk No', 'Round, Session ID'],
  date: ['Date, Match Date, Date Bowled', 'Day'],
  team: ['Team Name', 'Team, Équipe', 'Team No, Team #'],
  opponent: ['Opponent, Opponents, Vs, Opposing Team, Opp Name'],
  lane: ['Lane, Lanes, Lane Pair, Pair'],
  average: ['Entering Average, Ent. Avg, Book Avg', 'Average, Ave'],
  absent: ['Absent, Absent?, Blind, is_absent'],
  season: ['Season, League Name'],
  event: ['Centre, Center'],
  figure: ['Points, Pts Won, High Game', 'Hdcp Series, Total w/ Hdcp, G1 Hdcp'],
  detail: ['Note, Notes, Comment, Oil Pattern'],
}

const NUMBERED = [
  [{ word: 'number', number: 1 }, '1, One, First, 1st, 1.0, #1'],
  [{ word: 'marks', frame: 2 }, 'F2, Frame 2, Frm 2, Box Two, Second Frame, 2nd - Frame'],
  [{ word: 'running-total', frame: 2 }, 'Frame 2 Score, F2 Total'],
  [{ word: 'marks', ball: 2 }, 'B2, Ball 2, Try 2, R2, Pins 2, SecondBall, 2ndRollPins, Ball 2 Result'],
  [{ word: 'marks', ball: 21 }, 'Roll 21, 21st Ball'],
  [
    { word: 'score', game: 2 },
    'G2, 2G, Game 2, Game #2, Gm. 2, Score 2, 2nd String, Game 2 Scratch, Spiel 2, 2. Spiel',
  ],
  [{ word: 'marks', frame: 2, ball: 1 }, '2a, 2.1, 2-1, 2 - 1, F2B1, Ball 1 Frame 2'],
  [{ word: 'marks', frame: 12, ball: 3 }, '12c, Frame 12 Ball 3, B3F12'],
  [{ word: 'pins', frame: 2, ball: 2 }, 'F2B2 Pins, F2B2 Score, F2B2 Count'],
  [{ word: 'split', frame: 2, ball: 2 }, 'F2B2 Split'],
  [{ word: 'foul', frame: 2, ball: 2 }, 'F2B2 Foul'],
  [{ word: 'name', frame: 2, ball: 2 }, 'F2B2 Bowler, F2B2 Player'],
]

/** Expects the meaning of each header, and none once there is another word at either end of it. */
function expectMeaning(list: string, meaning) {
  for (const header of list.split(', ')) {
    expect([header, meaningOf(header)]).toEqual([header, meaning])
    expect([`Zq ${header}`, `${header} Zq`].filter(meaningOf)).toEqual([])
  }
}

describe('a header', () => {
  it.each(Object.entries(USUAL))('names the %s', (word, ranks) => {
    for (const [rank, list] of ranks.entries()) expectMeaning(list, { word, rank })
  })

  it.each(NUMBERED)('means %j', (meaning, list) => expectMeaning(list, meaning))

  it.each([
    ...['', "'Name", 'Name,', '"Name"', 'Name;', '|Name', 'Name\t', `${' '.repeat(300)}Name`],
    ...['123', 'F123', '13a', 'F2B4', 'B4F2', 'Hdcp 90', 'Fill 3', 'Year 2'],
  ])('means nothing as %j', (header) => expect(meaningOf(header)).toBeUndefined())

  it('may have an apostrophe inside it', () => expect(meaningOf("Bowler's name")?.word).toBe('name'))
})

it.each([
  [
    'wholly',
    'Total, Totals:, Subtotal, Sub Total, Team Average, Hdcp, H/C, Summe, Totals w/ hdcp, Team, High Game, Frame 1',
  ],
  ['partly', 'Owls Total, Owls Totals:, Joe Average, Total for Owls, Won'],
  [
    undefined,
    "Mark, Max, Lane, Possum, Summer, Total Recall, King Pins, A Team, Team Owl, Sub 1, Game 1, Jin Won, 'Total",
  ],
])('a cell labels a figure: %s', (answer, list) => {
  expect(list.split(', ').filter((cell) => labelsFigure(cell) !== answer)).toEqual([])
})

it('an absence may have the score that was given for it', () => {
  const marks = [
    'abs',
    'Absent',
    'A',
    'BL',
    'blind',
    'b150',
    'Abs. 140',
    '140 a',
    '120b',
    '138 (blind)',
    'abs (140)',
    'abwesend',
  ]
  expect([...marks, 'Cab', 'about', 'x', 'x140a', '150'].filter(marksAbsence)).toEqual(marks)
})

it('a name may stand for no bowler', () => {
  expect(['VACANT 2', 'Blind', 'Dummy', 'Bye', 'Three Blind Mice'].map(standsFor)).toEqual([
    'vacancy',
    'absentee',
    'absentee',
    'bye',
    undefined,
  ])
})

it('a month is named in full or in short, and is no name that begins alike', () => {
  expect(['Sept.', 'März', 'déc', 'enero', 'Mark', 'Augusta'].map(monthOf)).toEqual([9, 3, 12, 1, 0, 0])
})
