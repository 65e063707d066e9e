import { describe, expect, it } from 'vitest'
import { isNameHeader, isSummary, namesFigures, roleOf } from './headers'

/** The usual headers of each kind, the surest first. */
const USUAL = {
  name: [
    'Bowler, Bowlers, Bowler Name',
    'Player, Athletes, Player Name',
    'Name, Names, Full Name',
    'Member, Who, User, Username',
  ],
  firstName: ['First Name, FirstName, first_name, First - Name, Given Name, Forename'],
  lastName: ['Last Name, Family Name, Surname, Last'],
  nameId: ['Bowler ID, Player No.'],
  scratch: ['Scratch, Scr, Scratch Pins', 'Total Scratch, Game Scratch'],
  score: ['Score, Scores', 'Game Score, Player Score', 'Final Score'],
  total: ['Total', 'Total Pins, Game Total, Pin Total, Pins Total, Ttl', 'Final, Series, Sum'],
  runningTotal: ['Cumulative, Running Total'],
  ownHandicap: ['Card Handicap'],
  handicap: ['Handicap, Hdcp, Hndcp, Hdc, Hcp, Hcap, HC, H/C, Hdp, Hdcp 90%'],
  frame: ['Frame, Box, Fr, Frame No'],
  ball: ['Ball No, Roll Index, Throw in frame', 'Ball, Delivery'],
  pins: ['Pin, Pins, Num Pins, Pins Down, Pins Knocked Over, Pinfall, Knocked, Knocked Down Pins', 'Count'],
  marks: ['Mark, Marks, Frames, Card, Score Sheet, Result, Results'],
  fill: ['Bonus, Fill Ball, Extra Roll 2, Frame 10 Bonus'],
  foul: ['Foul, is_foul'],
  split: ['Split, is_split'],
  game: ['Game, Gm, String No'],
  gameCount: ['Games, No. of Games, Games Bowled, GP'],
  week: ['Week, Wk No', 'Round, Session ID'],
  date: ['Date, Match Date, Date Bowled', 'Day'],
  team: ['Team, Team Name', 'Team No'],
  opponent: ['Opponent, Opponents, Vs, Opposing Team, Opp Name'],
  lane: ['Lane, Lanes, Lane Pair, Pair'],
  average: ['Entering Average, Book Avg', 'Average, Ave'],
  occasion: ['Season, League Name, Centre, Center'],
  remark: ['Note, Notes, Comment, Comments, Pattern, Oil Pattern, Strikes'],
}

const NUMBERED = [
  ['number', 0, '1, One, First, 1st, 1.0'],
  ['number', 11, '12'],
  ['frameCell', 1, 'F2, Frame 2, Frm 2, Box Two, Second Frame, 2nd - Frame'],
  ['frameCell', 9, 'F10, 10th Frame'],
  ['frameScore', 1, 'Frame 2 Score, F2 Total'],
  ['frameScore', 9, 'Frame 10 Score'],
  ['nthBall', 1, 'B2, Ball 2, Try 2, R2, Pins 2, SecondBall, 2ndRollPins, Ball 2 Result'],
  ['nthBall', 20, 'Roll 21, 21st Ball'],
  ['gameScore', 1, 'G2, Game 2, Score 2, 2nd String, Game 2 Scratch'],
  ['gameScore', 11, 'Game 12'],
]

const BOXES = [
  ['box', 1, 0, '2a, 2.1, 2-1, 2 - 1, F2B1, Ball 1 Frame 2'],
  ['box', 11, 2, '12c, Frame 12 Ball 3, B3F12'],
  ['boxPins', 1, 1, 'F2B2 Pins, F2B2 Score, F2B2 Count'],
  ['boxSplit', 1, 1, 'F2B2 Split'],
  ['boxFoul', 1, 1, 'F2B2 Foul'],
  ['boxBowler', 1, 1, 'F2B2 Bowler, F2B2 Player'],
]

/** Expects the role of each header, and none once there is another word at either end of it. */
function expectRole(list: string, role) {
  for (const header of list.split(', ')) {
    expect([header, roleOf(header)]).toEqual([header, role])
    expect([`Zq ${header}`, `${header} Zq`].filter(roleOf)).toEqual([])
  }
}

describe('a header', () => {
  it.each(Object.entries(USUAL))('names the %s', (kind, ranks) => {
    for (const [rank, list] of ranks.entries()) expectRole(list, { kind, rank })
  })

  it.each(NUMBERED)('numbers a %s, at index %i', (kind, index, list) => expectRole(list, { kind, index }))

  it.each(BOXES)('is a %s of frame index %i and ball index %i', (kind, frame, ball, list) => {
    expectRole(list, { kind, frame, ball })
  })

  it.each([
    ...['', "'Name", 'Name,', '"Name"', 'Name;', '|Name', 'Name\t', `${' '.repeat(300)}Name`],
    ...['123', 'F123', '13a', 'F2B4', 'B4F2', 'Hdcp 90', 'Fill 3', 'Year 2'],
  ])('means nothing as %j', (header) => expect(roleOf(header)).toBeUndefined())

  it('may have an apostrophe inside it', () => expect(roleOf("Bowler's name")?.kind).toBe('name'))
})

describe('a label', () => {
  it.each([
    ...['Total', 'Totals:', 'Subtotal', 'Team Average', 'Averages', 'Hdcp'],
    ...['Owls Total', 'Owls Totals:', 'Owls average', 'Total for Owls', 'Totals w/ hdcp'],
  ])('of sums may be %j', (cell) => expect([isSummary(cell), namesFigures(cell)]).toEqual([true, true]))

  it.each(['Team', 'Team:', 'High Game', 'Lowest score', 'Minimum'])('of other figures may be %j', (cell) => {
    expect([isSummary(cell), namesFigures(cell)]).toEqual([false, true])
  })

  it.each(['Possum', 'Summer', 'Ann Total Recall', 'A total for Ann', 'A Team', 'Team Owl'])('is not %j', (cell) => {
    expect(namesFigures(cell)).toBe(false)
  })

  it('of the names is that word alone', () => {
    expect(['NAME', 'Noname', 'Nameless'].map(isNameHeader)).toEqual([true, false, false])
  })
})
