import { describe, expect, it } from 'vitest'
import { parseScores } from '../../league'
import { times } from '../../testing/play'
import { accounts } from '../../testing/table-cases'

const MAY_NOT_COUNT = /may mean that these scores do not count/

describe('a name with a mark of absence', () =>
  accounts([
    ...['Ann(abs)', 'Ann [blind]', 'Ann-absent', 'Ann  -  blind', 'Absent:Ann', 'Blind (Ann)'].map((name) => [
      `is absent as ${name}`,
      `Name,G1\n${name},150`,
      'Ann absent',
    ]),
    ...['Ann (abs) Lee', "'Ann (abs)", "'Absent: Ann"].map((name) => [
      `is a name as ${name}`,
      `Name,G1\n${name},150`,
      /^(?:Absent: )?Ann.* = 150/,
    ]),
    ['is in doubt with more after it', 'Name,G1\nBlind (Ann) Lee,150', MAY_NOT_COUNT],
    ['is a name with the word inside it', 'Name,G1\nThe Blind: Side,150', 'The Blind: Side = 150'],
    ['is a team if it stands under Team', 'Team,Game 1\nBlind Mice,150', 'Blind Mice = 150'],
  ]))

describe('another cell of a row', () =>
  accounts([
    ...['Blind 2', 'Absent #2'].map((cell) => [
      `marks it absent with ${cell}`,
      `Name,G1,Note\nAnn,150,${cell}`,
      'Ann absent',
    ]),
    ...['DNB', 'dnp', 'Pacer'].map((cell) => [
      `raises a doubt with ${cell}`,
      `Name,G1,Note\nAnn,150,${cell}`,
      MAY_NOT_COUNT,
    ]),
    ...['blue', 'no forfeit', 'Abs 2nd'].map((cell) => [
      `says nothing with ${cell}`,
      `Name,G1,Note\nAnn,150,${cell}`,
      'Ann = 150',
    ]),
    ['says nothing as the opponent', 'Name,G1,Opponent\nAnn,150,Blind', 'Ann = 150'],
    ['says nothing as a team', 'Name,G1,Team\nAnn,150,Blind Mice', 'Ann = 150'],
    ['raises a doubt beside any score', 'Name,G1,G2,Note\nAnn,150,,forfeit', MAY_NOT_COUNT],
    ['raises none beside marks of absence', 'Name,G1,G2,Note\nAnn,b150,150b,forfeit', times(2, 'Ann absent')],
    ...[
      ['Status', 'Active'],
      ['Status', 'Sub'],
      ['Dues status', 'A'],
      ['Status code', 'A'],
      ["'Status", 'A'],
      ['Present', 'yes'],
      ['Present', ''],
      ['Where', 'no'],
      ['Presents', 'no'],
      ['No forfeit', 'yes'],
      ['Forfeits', '1'],
    ].map(([header, cell]) => [
      `says nothing with "${cell}" under ${header}`,
      `Name,G1,${header}\nAnn,150,${cell}`,
      'Ann = 150',
    ]),
  ]))

describe('a row of figures', () => {
  accounts([
    ...['Date', 'Game'].map((header) => [
      `may be labelled under ${header}`,
      `${header},Name,Score\nTotal,Ann,150`,
      'sums',
    ]),
    ['may be labelled under Frame', 'Name,Frame,B1,B2\nAnn,1,7,2\nAnn,Total,7,2', ['Ann: 72', 'sums']],
    ['may have a number inside its label', 'Week,Name,Score\nWeek 1 total,Ann,150', 'sums'],
    [
      'may be labelled in a table of one person',
      'Notes,Score\nfun,150\nAverage,150',
      ['Player 1 = 150', 'sums'],
      { columns: { name: null } },
    ],
    ['is of handicaps if any word says so', 'Name,G1\nTeam handicap,60', 'handicap'],
    ['may not be named for another team', 'Team,Name,G1\nOwls,Foxes total,150', /could label figures/],
    ...['High game', ',Averages,'].map((row) => [
      `may not be the title "${row}"`,
      `Team,Name,G1\nOwls,Ann,150\n${row}`,
      ['Ann = 150', /seems to head figures/],
    ]),
    ['may be a label alone', 'Name,G1\nScratch', 'sums'],
    ['is not a bowler whose name ends in s', 'Name,G1\nJames', 'no-games'],
  ])

  it('keeps what may be merged over the rows below, and no more', () => {
    const text = 'Week,Date,Team,Lane,Match,Name,Avg,G1\n1,3/4,Owls,5,2,Total,320,300\n,,Total,,,,320,300'
    expect(parseScores(text).skipped.slice(1)).toEqual([
      { line: 2, reason: 'sums', name: '', fields: { Week: '1', Date: '3/4', Team: 'Owls', Lane: '5', Match: '2' } },
      { line: 3, reason: 'sums' },
    ])
  })
})

describe('a line of one cell', () =>
  accounts([
    ...['Bo 150 pins', ',Bo 150 pins'].map((row) => [
      `is refused as "${row}"`,
      `Team,Name,G1\n${row}`,
      /not divided as the headers are/,
    ]),
    ...['Bo 15 pins', 'Bo B150 7 pins', 'Bo 7 and Lee'].map((row) => [
      `is no game as "${row}"`,
      `Name,G1\n${row}`,
      'no-games',
    ]),
  ]))

describe('an unlabelled row', () => {
  const SUM = /looks like the sum of the 2 rows above/
  const last = (rows) => parseScores(['Name,G1,G2,G3,G4,G5,G6', ...rows].join('\n')).refused.at(-1)?.message

  it.each([
    ['with the scores given for absences', ['Ann,b110,b120', 'Bo,100,100', 'Razem,210,220']],
    ['with a fraction of zero', ['Ann,110.0,120.0', 'Bo,100,100', 'Razem,210,220']],
    ['in two of its three columns', ['Ann,110,120,130', 'Bo,100,100,100', 'Razem,210,220,199']],
    ['in two columns, where the rest are blank', ['Ann,110,120', 'Bo,100,100', 'Razem,210,220']],
  ])('is refused if it adds up those above %s', (_, rows) => expect(last(rows)).toMatch(SUM))

  it.each([
    ['in two of six columns', ['Ann,110,120,90,90,90,90', 'Bo,100,100,90,90,90,90', 'Cy,210,220,190,190,190,190']],
    ['only with a row that has none of its games', ['Ann,,,130', 'Bo,110,120', 'Cy,110,120']],
    ['with a row of its own bowler', ['Ann,110,120', 'Bo,100,100', 'Ann,210,220']],
  ])('is read if it adds up those above %s', (_, rows) => expect(last(rows)).toBeUndefined())
})
