import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { parseScores } from '../../league'
import { times } from '../../testing/play'
import { accounts, given, numbered, reads, readsAsSheet } from '../../testing/table-cases'
import { readBack } from '../../testing/tables'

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

describe('a line that sets a table off', () =>
  accounts([
    ...['```', '```csv', '~~~,', 'sep=', 'sep=;', '+--+==+'].map((line) => [
      `is skipped as ${line}`,
      ['Name,Score', 'Ann,150', line],
      ['Ann = 150', 'rule'],
    ]),
    ...['Bo ```', '+--+ Bo', 'sep=Bo'].map((line) => [
      `is not ${line}`,
      ['Name,Score', 'Ann,150', line],
      ['Ann = 150', 'no-games'],
    ]),
    ['may be a rule with blank cells', 'Team,Name,Score\n---,,---\nOwls,Ann,150', ['rule', 'Ann = 150']],
    [
      'is a rule further down only if it has a dash under the name',
      'Name,Score\nAnn,150\n==,==',
      ['Ann = 150', /got "=="/],
    ],
  ]))

describe('a later row', () => {
  const OTHER = [/under the headers of another table, in line 3/]
  const after = (...rows) => ['Team,Name,G1,G2', 'Owls,Ann,150,160', ...rows]
  const ANNS = ['Ann = 150', 'Ann = 160']
  const layout = given('Team,Name,G1,G2')
  accounts([
    ...['Bowler,Won', 'Bowler,Won,1,2', 'Team,Won,Lost', ',Bowler,Won,'].map((row) => [
      `heads another table as ${row}`,
      after(row, 'Bo,12'),
      [...ANNS, 'headers', ...OTHER],
      layout,
    ]),
    ...['Bowler,Zq,1', 'Bowler,Zq,2,1', 'Bowler,Zq,1,3'].map((row) => [
      `is a bowler's as ${row}`,
      after(row),
      [...ANNS, /^Zq = /, /^Zq (?:=|blank)/],
      layout,
    ]),
    ['is a bowler’s if it marks an absence', after('Bowler,Zq,abs,abs'), [...ANNS, 'Zq absent', 'Zq absent'], layout],
    ['is a bowler’s if it has a score', after('Team,Name,150,G2'), [...ANNS, /got "G2"/], layout],
    ...['Bowler,,,', 'Match,Won,Paid', 'Team,Lane,Zq'].map((row) => [
      `heads nothing as ${row}`,
      after(row, 'Owls,Bo,140,130'),
      [...ANNS, /no-games|sums|^Line 3/, 'Bo = 140', 'Bo = 130'],
      layout,
    ]),
    [
      'may repeat headers that the vocabulary lacks',
      'Wer,Zq,Holz\nAnn,a,150\nHolz,Wer\n140,Bo',
      ['Ann = 150', 'headers', 'Bo = 140'],
      { columns: { name: 'Wer', score: 'Holz' } },
    ],
    [
      'may repeat one such header among numbers',
      'Wer,1,2,3\nAnn,X,X,X\nWer,1,2,3\nBo,X,X,X',
      ['Ann: X X X', 'headers', 'Bo: X X X'],
      { columns: { name: 'Wer' } },
    ],
    [
      'is a bowler’s with only the numbers of the headers',
      'Name,1,2,3\nAnn,150,160,170\nBo,1,2,3',
      ['Ann = 150', 'Ann = 160', 'Ann = 170', 'Bo = 1', 'Bo = 2', 'Bo = 3'],
      given('Name,1,2,3\nAnn,150,160,170'),
    ],
    [
      'may repeat headers that are all numbers',
      ',1,2,3\nAnn,X,X,X\n,1,2,3\nBo,X,X,X',
      ['Ann: X X X', 'headers', 'Bo: X X X'],
    ],
    [
      'says where its headers contradict each other',
      after('Team,Name,Name,G1'),
      /^Line 3: The columns "Name" and "Name" mean/,
      layout,
    ],
  ])
})

describe('a layout finds its headers', () => {
  const LACKS = /^No row has the headers of this layout/
  const GAMES = given('Week,Team,Name,Avg,G1,G2,G3')
  const NAMELESS = given('Date,Lane,G1,G2,G3')
  const PLACED = given('Name,Zq,Zq,Paid,Paid,Lane,Lane,,Score')
  reads([
    ['with the name and one game', 'Name,G2\nAnn,150', 'Ann = 150', GAMES],
    ['not without the name', 'Week,Team,G1,G2,G3\n1,Owls,150,160,170', LACKS, GAMES],
    ['not without a game', 'Week,Team,Name\n1,Owls,Ann', LACKS, GAMES],
    ['not with only a total for the games', 'Name,Score\nAnn,450', LACKS, given('Name,G1,G2,Score')],
    ['not with only the frames’ scores for a total', 'Name,Hdcp\nAnn,20', LACKS, given('Name,Hdcp,Score')],
    ['not without the frame, where rows are frames', 'Name,B1,B2\nAnn,7,2', LACKS, given('Name,Frame,B1,B2')],
    ['with the last name alone', 'Surname,Score\nLee,150', 'Lee = 150', given('Forename,Surname,Score')],
    ['not without any part of the name', 'Lane,Score\n3,150', LACKS, given('Forename,Surname,Lane,Score')],
    [
      'with all its games and no other',
      'G3,G2,G1\n170,160,150',
      ['Player 1 = 150', 'Player 1 = 160', 'Player 1 = 170'],
      NAMELESS,
    ],
    ['with two words and one game', 'Date,Lane,G1\n3/4,5,150', 'Player 1 = 150', NAMELESS],
    ['not with one word and one number', 'Lane,1\n5,150', LACKS, given('Lane,Date,1,2,3\n5,3/4,150,160,170')],
    ['with the name and one number', 'Name,1\nAnn,150', 'Ann = 150', given('Name,1,2,3\nAnn,150,160,170')],
    ['though columns of no use have moved', 'Zq,Paid,,Name,Score,Other\n,,,Ann,150', 'Ann = 150', PLACED],
    ['not once a column that it knows by position has', 'Name,Lane,Score\nAnn,3,150', LACKS, PLACED],
    ['not after 51 titles', `${'title\n'.repeat(51)}Name,G1\nAnn,150`, LACKS, GAMES],
    [
      'or names the first eight that matter',
      'Zz',
      /: "Name", "G1", "G2", "G3", "G4", "G5", "G6", "G7"\. Guess/,
      given(`Zq,Paid,,Name,${numbered(9, (at) => `G${at}`)}`),
    ],
  ])
})

describe('a line above the headers', () => {
  const above = (line) => [line, 'Name,G1,G2', 'Ann,150,160']
  const ANNS = ['Ann = 150', 'Ann = 160']
  accounts([
    ...['Bo,7/,8-', ',,7-,,-8'].map((line) => [
      `has marks as ${line}`,
      above(line),
      [/^Line 1: There are marks above/, ...ANNS],
    ]),
    ['has scores under the games', above('Bo,140,130'), [/^Line 1: There are scores above/, ...ANNS]],
    ...['Bo,140,3', ',140,130', 'Lane,23,24', 'Age,55,65', 'Owls,X1,X2', 'Owls,1X,2X', 'Owls,72,8,1'].map((line) => [
      `is a title as ${line}`,
      above(line),
      ['title', ...ANNS],
    ]),
  ])

  const sheet = (line) => [line, 'Name,F1,F2', 'Ann,X,72']
  readsAsSheet([
    ...['Bo,72,81', 'Bo,X,Zq,7/'].map((line) => [
      `of a sheet has marks as ${line}`,
      sheet(line),
      /^Line 1: There are marks above/,
    ]),
    ...['Owls,2026,2027', 'Owls,12/25,12-26', 'Owls,X,Zq'].map((line) => [
      `of a sheet is a title as ${line}`,
      sheet(line),
      'Ann: X 72',
    ]),
  ])
})

describe('the limits of a table', () => {
  const refused = (text, options) => {
    const { code, reason, path, params } = refusal(() => parseScores(text, options))
    return [code, path, reason, params.got]
  }
  const series = (games, fields) => `Name,${numbered(games, (at) => `G${at}`)},${numbered(fields, (at) => `x${at}x`)}`

  it.each([
    ['rows', 'Name,Score', 100_001, 'too-many-rows', 100_001],
    ['rows, which are not all read once there are too many', 'Name,Score', 100_200, 'too-many-rows', 100_101],
    ['scores', series(99, 1), 10_102, 'too-many-scores', 99 * 10_102],
    ['fields', series(99, 890), 114, 'too-many-fields-in-all-the-games', 99 * 891 * 114],
  ])('are on %s', (_, headers, rows, reason, got) => {
    expect(refused(headers + '\na'.repeat(rows), given(headers)())).toEqual(['too-large', undefined, reason, got])
  })

  it('are on columns that are not blank', () => {
    const layout = given('Name,Score')()
    expect(refused(`Name,Score,${times(999, 'a')}`, layout)).toEqual(['too-large', undefined, 'too-many-columns', 1001])
    expect(readBack(`Name,Score${','.repeat(1000)}\nAnn,150`, layout)).toEqual(['Ann = 150'])
  })
})
