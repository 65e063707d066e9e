import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { fault } from '../../testing/play'
import { groupSeason, parseScores, schedule } from '..'

const group = (lines, options?) => groupSeason(parseScores(lines.join('\n')), options)
const meetings = (lines, options?) =>
  group(lines, options).weeks.map(({ matches }) =>
    matches.map(({ sides }) => sides.map(({ team, forfeit }) => (forfeit ? `(${team})` : team)).join(' v ')),
  )
const why = (lines, options?) => refusal(() => group(lines, options)).message

it('quotes the first row that could not be read, and counts the others', () => {
  const rows = ['Week,Name,G1,G2', '1,Ann,150,900', '1,Bo,140,901']
  const table = parseScores(rows.join('\n'))
  const quoted = `A row could not be read. ${table.refused[0].message}`
  expect(why(rows.slice(0, 2))).toBe(quoted)
  expect(refusal(() => groupSeason(table))).toMatchObject({
    message: `${quoted} The table's list of refused rows has 1 more.`,
    params: { count: 2, line: 2 },
  })
  expect(fault(() => groupSeason({ games: [], refused: [{ line: 2 }] }))).toBe('invalid-options refused[0].message')
})

it('makes one bowler of a name’s spellings, on the team that they bowl for most', () => {
  const rows = [
    '2,Owls,Ann  Lee,180,100',
    '2,Foxes,Cy,,101',
    '1,OWLS,cy,0,102',
    '1,Foxes,ann lee,171.9,103',
    '3,Ｏｗｌｓ.,ANN LEE,,104',
    '3,Foxes,Cy,150,105',
  ]
  const { teams, weeks } = group(['Week,Team,Name,Average,Score', ...rows])
  expect(teams).toEqual([
    { name: 'Owls', bowlers: [{ name: 'Ann  Lee', average: 171 }] },
    { name: 'Foxes', bowlers: [{ name: 'Cy' }] },
  ])
  expect(weeks[0]).toStrictEqual({
    label: '1',
    matches: [
      {
        sides: [
          { team: 'Owls', bowlers: [{ name: 'Cy', scores: [102], substitute: true }] },
          { team: 'Foxes', bowlers: [{ name: 'Ann  Lee', scores: [103], substitute: true }] },
        ],
      },
    ],
  })
})

describe('weeks', () => {
  const order = (header, labels) =>
    group([`${header},Name,Score`, ...labels.map((label, at) => `"${label}",Ann,${100 + at}`)]).weeks.map(
      ({ matches }) => matches[0].sides[0].bowlers[0].scores.map((score) => score - 100).join(''),
    )

  it.each([
    ['Week', ['10', 'Week 2', '02', 'w1'], ['3', '12', '0']],
    ['Round', ['Opening', 'Final'], ['0', '1']],
    ['Date', ['2026-01-05', '2025-12-29 19:30', '2025-12-29T20:10'], ['12', '0']],
    ['Date', ['1/5/26', '12/29/25', '01/05/26'], ['1', '02']],
    ['Date', ['5.1.2026', '29.12.2025', '1.2.2026'], ['1', '0', '2']],
    ['Date', ['Jan 5, 2026', '29-Dec-25', '2026 Feb 1'], ['1', '0', '2']],
    ['Date', ['3/4/2026', '4/1/2026'], ['0', '1']],
    ['Date', ['5/1/2026', '4/1/2026', '3/4/2026', '3/3/2026'], ['3', '2', '1', '0']],
  ])('under %s of %j are in the order of play', (header, labels, expected) =>
    expect(order(header, labels)).toEqual(expected),
  )

  it('are refused where day and month cannot be told apart', () => {
    expect(refusal(() => order('Date', ['4/1/2026', '2/3/2026', '3/2/2026'])).message).toMatch(
      /could be earlier or later/,
    )
  })

  it('may have a wrapped label', () => {
    expect(group(['Date,Name,Score', '"3\nMay",Ann,100']).weeks[0].date).toBe('3 May')
  })

  it('are labelled with their date', () => {
    expect(group(['Week,Date,Name,Score', '1,,Ann,100', '1,3 May,Bo,100']).weeks[0].date).toBe('3 May')
  })
})

describe('matches', () => {
  const TEAMS = ['Owls', 'Foxes', 'Hares', 'Moles']
  const table = (header, ...rows) => [
    `Week,Team,${header},Name,Score`,
    ...rows.map((row) => `${row},Captain of ${row.split(',')[1]},100`),
  ]

  it('are paired by opponent, with byes, forfeits and double-headers', () => {
    const rows = [
      '1,Owls,Foxes',
      '1,Hares,BYE',
      '1,Foxes,owls',
      '2,Owls,Foxes',
      '3,Owls,Foxes',
      '3,Foxes,Owls',
      '3,Owls,Hares',
      '3,Hares,Owls',
    ]
    expect(meetings(table('Opponent', ...rows))).toEqual([
      ['Owls v Foxes', 'Hares'],
      ['Owls v (Foxes)'],
      ['Owls v Foxes', 'Owls v Hares'],
    ])
  })

  it.each([[[3, 2, 4, 1]], [['3-4', '1-2', '3-4', '1-2']], [[2, 1, 2, 1]]])('are paired by the lanes %j', (lanes) => {
    expect(meetings(table('Lane', ...TEAMS.map((team, at) => `1,${team},${lanes[at]}`)))).toEqual([
      ['Owls v Hares', 'Foxes v Moles'],
    ])
  })

  it('are paired by a schedule, by the week’s number or else in turn', () => {
    const plan = schedule([...TEAMS, 'Bats'], 3)
    expect(plan[2].map(({ teams }) => teams.join()).sort()).toEqual(['Bats,Owls', 'Moles,Foxes'])
    expect(meetings(table('Note', '3,moles,', '3,Hares,'), { schedule: plan })).toEqual([['moles v (Foxes)', 'Hares']])
    expect(
      meetings(['Date,Name,Score', 'May,Ann,100', 'May,Bo,100'], { schedule: schedule(['Bo', 'Ann'], 1) }),
    ).toEqual([['Bo v Ann']])
  })

  it('are found under the headers that are named', () => {
    const columns = { week: 'woche', team: 'Club', lane: null, date: undefined }
    expect(meetings(['Woche,Club,Lane,Name,Score', '1,Owls,1,Ann,100', '1,Foxes,5,Bo,100'], { columns })).toEqual([
      ['Owls v Foxes'],
    ])
    expect(fault(() => group(table('Note', '1,Owls,'), { columns: { lane: 'Bahn' } }))).toBe(
      'invalid-options columns.lane',
    )
  })

  it.each([
    [
      table('Opp', '1,Owls,Foxs', '1,Foxes,Owls'),
      'Line 2, Captain of Owls: The opponent "Foxs" has no game in the season.',
    ],
    [
      table('Opp', '1,Owls,Foxes', '1,Foxes,Hares', '1,Hares,Foxes'),
      'The opponent is Foxes, who did not bowl against Owls that week.',
    ],
    [table('Opp', '1,Owls,Foxes', '1,Foxes,'), 'Line 3, Captain of Foxes: There is no opponent.'],
    [table('Lane', '1,Owls,', '1,Foxes,1'), 'There is no lane number.'],
    [table('Lane', '1,Owls,left'), 'There is no lane number in "left".'],
    [table('Lane', '1,Owls,1', '1,Foxes,1', '1,Hares,1'), '3 teams are on that pair of lanes'],
    [table('Note', '1,Owls,', '1,Foxes,', '1,Hares,'), 'Nothing shows who met whom'],
    [table('Note', ',Owls,', '1,Foxes,'), 'Line 2, Captain of Owls: There is no week or date.'],
    [table('Note', '1,Owls,', '2,,'), 'There is no team.'],
    [table('Avg', '1,Owls,high'), '"high" is no average.'],
    [['Week,Name,1,2', '1,Ann,X,X'], 'The game is unfinished.'],
    [['Week,Game,Name,Score', '1,1,Ann,100', '1,1,Ann,100'], 'Line 3, Ann: Game 1 of that match is given twice.'],
    [
      ['Week,Team,Name,Score', '1,Owls,Ann,100', '1,Foxes,Ann,100'],
      'Line 3, Ann: This bowler has games for Owls and Foxes at the same time',
    ],
  ])('are refused where the games do not tell (%#)', (lines, cause) => expect(why(lines)).toContain(cause))

  it('are refused where the schedule does not tell', () => {
    const options = { schedule: schedule(TEAMS, 1) }
    expect(why(table('Note', '1,Bats,'), options)).toContain('The schedule has no team called "Bats".')
    expect(why(table('Note', '2,Owls,'), options)).toContain('The schedule has no week 2.')
    expect(fault(() => group(table('Note'), { schedule: [[{ teams: ['Owls', 'owls'] }]] }))).toBe(
      'invalid-options schedule[0][0].teams[1]',
    )
  })
})

describe('a lineup', () => {
  const FULL = [
    '1,Owls,Ann,1,2,3',
    '1,Owls,Bo,4,5,6',
    '1,Foxes,Cy,1,2,3',
    '1,Foxes,Di,4,5,6',
    '2,Foxes,Cy,1,2,3',
    '2,Foxes,Di,4,5,6',
  ]
  const owls = (...rows) => {
    const { weeks } = group(['Week,Team,Name,G1,G2,G3', ...FULL, ...rows.map((row) => `2,Owls,${row}`)])
    return weeks[1].matches[0].sides[1].bowlers.map((line) => line && `${line.name} ${line.scores}`)
  }

  it.each([
    [
      ['Bo,7,,9', 'Ann,,2,3'],
      ['Bo 7,absent,9', 'Ann absent,2,3'],
    ],
    [
      ['Ann,1,2,', 'Bo,4,5,6', 'Gus,,,9'],
      ['Ann 1,2,', 'Gus ,,9', 'Bo 4,5,6'],
    ],
    [
      ['Ann,1,,', 'Bo,4,5,6', 'Gus,,,9'],
      ['Ann 1,absent,', 'Gus ,,9', 'Bo 4,5,6'],
    ],
    [
      ['Ann,1,2,', 'Bo,,5,6', 'Gus,7,,9'],
      ['Ann 1,2,', 'Bo ,5,6', 'Gus 7,,9'],
    ],
    [['Bo,4,5,6'], ['Ann absent,absent,absent', 'Bo 4,5,6']],
    [
      ['Vacant,120,120,120', 'Bo,4,5,6'],
      [null, 'Bo 4,5,6'],
    ],
    [
      ['Ann,1,2,', 'Bo,4,5,6', 'Blind,,,150'],
      ['Ann 1,2,absent', 'Bo 4,5,6'],
    ],
    [
      ['Blind,160,160,160', 'Bo,4,5,6'],
      ['Ann absent,absent,absent', 'Bo 4,5,6'],
    ],
  ])('of %j is %j', (rows, lines) => expect(owls(...rows)).toEqual(lines))

  it('takes games by their numbers, unless those only count the rows', () => {
    const scores = (...games) =>
      group([
        'Week,Game,Name,Score',
        ...games.map((game, at) => `1,${game},${at < 2 ? 'Ann' : 'Bo'},${100 + at}`),
      ]).weeks[0].matches[0].sides.map(({ bowlers }) => bowlers[0].scores)
    expect(scores('Game 8', 7, 8)).toEqual([
      [101, 100],
      ['absent', 102],
    ])
    expect(scores(31, 32, 33, 34)).toEqual([
      [100, 101],
      [102, 103],
    ])
    expect(scores(1, 3, 2)).toEqual([
      [100, 'absent', 101],
      ['absent', 102, 'absent'],
    ])
  })
})

it('has limits', () => {
  const games = (count, game) => Array.from({ length: count }, (_, at) => ({ name: 'Ann', score: 1, ...game(at) }))
  const lists = [
    games(1001, (at) => ({ fields: { Week: `${at}` } })),
    games(101, () => ({ fields: { Week: '1' } })),
    games(101, (at) => ({ name: `B${at}`, fields: { Week: '1', Team: 'Owls' } })),
    games(1001, (at) => ({ name: `B${at}`, fields: { Week: '1', Lane: `${at}` } })),
    Array(1_000_001),
  ]
  for (const list of lists) expect(fault(() => groupSeason(list))).toBe('too-large games')
  expect(refusal(() => groupSeason(games(1, () => ({})))).message).toMatch(/^games\[0\], Ann: There is no week/)
})
