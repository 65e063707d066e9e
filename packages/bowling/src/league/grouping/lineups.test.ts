import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { groupSeason, parseScores, scoreSeason } from '..'

const HEAD = 'Week,Lane,Team,Name,Avg,G1,G2'
const FOXES = (week) => [`${week},2,Foxes,Cy,150,101,102`, `${week},2,Foxes,Di,150,103,104`]
const FIRST = ['1,1,Owls,Ann,170,105,106', '1,1,Owls,Bo,140,107,108', ...FOXES(1)]

const group = (lines, options?) => groupSeason(parseScores(lines.join('\n')), options)
const written = (line) => line && `${line.name}${line.substitute ? '*' : ''} ${line.scores}`

/** The Owls of the last week, or the reason for the refusal. */
function owls(lines, options?) {
  try {
    const side = group(lines, options)
      .weeks.at(-1)
      .matches.flatMap(({ sides }) => sides)
      .find(({ team }) => team === 'Owls')
    return side.forfeit ? 'forfeit' : side.bowlers.map(written)
  } catch (error) {
    return error.reason
  }
}
const second = (...rows) => [HEAD, ...FIRST, ...rows.map((row) => `2,1,Owls,${row}`), ...FOXES(2)]

describe('a place', () => {
  it.each([
    [
      ['Ann,,150,151', 'Gus,,abs,abs'],
      ['Ann 150,151', 'Gus absent,absent'],
    ],
    [
      ['Ann,,150,151', 'Bo,,abs,abs', 'Gus,,90,91'],
      ['Ann 150,151', 'Gus 90,91'],
    ],
    [
      ['Bo,,abs,abs', 'Ann,,150,151', 'Gus (sub),,90,91'],
      ['Gus* 90,91', 'Ann 150,151'],
    ],
    [
      ['Ann,,150,151', 'Bo,,abs,abs', 'Gus,,,91'],
      ['Ann 150,151', 'Bo absent,', 'Gus ,91'],
    ],
    [
      ['Ann,,150,', 'Bo,,abs,abs', 'Gus,,,91'],
      ['Ann 150,', 'Gus ,91', 'Bo absent,absent'],
    ],
    [
      ['Ann,,150,', 'Bo,,abs,abs', 'Gus,,90,91'],
      ['Ann 150,absent', 'Gus 90,91'],
    ],
    [['Ann,,150,151', 'Gus,99,,'], 'missing-row'],
    [
      ['Ann,,150,151', 'Bo,,90,91', 'Gus,,-,-'],
      ['Ann 150,151', 'Bo 90,91'],
    ],
    [
      ['Ann,,150,151', 'Vacant,,,'],
      ['Ann 150,151', null],
    ],
    [
      ['Ann,,150,151', 'Blind,160,150,150'],
      ['Ann 150,151', 'Blind (Owls, 2)* absent,absent'],
    ],
    [
      ['Ann,,150,151', 'Bo (absent),,130,130'],
      ['Ann 150,151', 'Bo absent,absent'],
    ],
    [['Ann,,abs,abs', 'Bo,,absent,'], 'forfeit'],
    [['Vacant,,120,120', 'Vacant,,120,120'], 'forfeit'],
    [['Ann,,abs,abs', 'Bo,,abs,abs', 'Gus,,90,91'], 'which-absentee'],
    [['Gus,,90,91'], 'missing-row'],
    [
      ['Ann,,150,151', 'Bo,,,', 'Gus,99,,'],
      ['Ann 150,151', 'Bo absent,absent'],
    ],
    [['Ann,,150,151', 'Bo,,90,91', 'Gus,,92,93'], 'missing-row'],
    [['Ann,,150,151', 'Bo,,0,91'], 'zero-game'],
    [['Ann,,150,151', 'Bo,,900,91'], 'refused-rows'],
  ])('of %j is %j', (rows, lines) => expect(owls(second(...rows))).toEqual(lines))

  it('that has no row goes to the one bowler who is missing, in their usual position', () => {
    expect(owls(second('Bo,,90,91'))).toEqual(['Ann absent,absent', 'Bo 90,91'])
  })

  it('says which row to add', () => {
    expect(refusal(() => group(second('Gus,,90,91')))).toEqual({
      code: 'invalid-options',
      path: 'games',
      reason: 'missing-row',
      params: { line: 6, name: 'Gus', team: 'Owls', names: ['Ann', 'Bo'] },
      message:
        'Line 6, Gus: Owls are short of a bowler in this match. Add a row marked abs for Ann or Bo, or one named Vacant.',
    })
  })

  it('is vacant if the team never has more bowlers, which one night cannot show', () => {
    const night = (week) => [`${week},1,Owls,Ann,170,105,106`, ...FOXES(week)]
    expect([owls([HEAD, ...night(1), ...night(2)]), owls([HEAD, ...night(1)])]).toEqual([
      ['Ann 105,106', null],
      'missing-row',
    ])
  })

  it('is kept on both sides when each has an absence', () => {
    const rows = ['1,1,Owls,Ann,,105,106', '1,1,Owls,Bo,,abs,abs', '1,2,Foxes,Cy,,101,102', '1,2,Foxes,Di,,abs,abs']
    expect(owls([HEAD, ...rows])).toEqual(['Ann 105,106', 'Bo absent,absent'])
  })

  it('cannot be filled from a bare list of games', () => {
    const { games } = parseScores(second('Ann,,150,151', 'Bo,,abs,91').join('\n'))
    expect(refusal(() => groupSeason(games)).message).toContain('Pass all that parseScores returned.')
    expect(groupSeason(parseScores(second('Ann,,150,151', 'Bo,,90,', 'Gus,,,91').join('\n')).games).weeks).toHaveLength(
      2,
    )
  })
})

describe('an absence', () => {
  const bo = (average) =>
    scoreSeason({
      rules: { base: 0, percent: 0, establishGames: 2 },
      ...group(second('Ann,,150,151', `Bo,${average},abs,abs`)),
    }).weeks[1].matches[0].sides[0].bowlers[1].games[0].score

  it('is scored from the average on its row, unless that only repeats the entering one', () => {
    expect([bo(120), bo(140), bo('')]).toEqual([110, 97, 97])
  })
})

describe('a handicap', () => {
  const handicaps = (header, ...rows) => {
    try {
      return group([`Week,Name,${header}`, ...rows.map((row) => `1,Ann,${row}`)]).weeks[0].matches[0].sides[0]
        .bowlers[0].handicap
    } catch (error) {
      return error.reason
    }
  }

  it.each([
    [['Hdcp,G1,G2', '44.1,100,101'], 44],
    [['Hdcp,G1,G2', ',100,101'], undefined],
    [['Hdcp,G1,G2,Total', '44,100,101,245'], 22],
    [['G1,G2,SS,HCP,HS', '100,101,201,44,245'], 22],
    [['Hdcp,G1,G2,Total', '43,100,101,244'], 'bad-handicap'],
    [['Hdcp,G1,G2', 'lots,100,101'], 'bad-handicap'],
    [['Hdcp,Score', '44,100', '43,101'], 'changing-handicap'],
  ])('in %j is %j', (lines, handicap) => expect(handicaps(...lines)).toBe(handicap))

  it('is left to the rules with null', () => {
    const { weeks } = group(['Week,Name,Hdcp,Score', '1,Ann,44,100'], { columns: { handicap: null } })
    expect(weeks[0].matches[0].sides[0].bowlers).toEqual([{ name: 'Ann', scores: [100] }])
  })
})

describe('a blank cell', () => {
  it.each([
    [
      ['1,1,Owls,Ann,,,', ',,,Bo,,107,108', ',2,Foxes,Cy,,101,102', '",",",Di,,103,104'],
      ['Ann absent,absent', 'Bo 107,108'],
    ],
    [['1,,,,,,', ',1-2,Owls,,,,', ',,,Ann,,105,106', ',,Foxes,Cy,,101,102'], ['Ann 105,106']],
    [[...FIRST, '2,1,,Ann,,105,106'], 'no-team'],
    [[...FIRST, ',5,,Ed,,105,106'], 'no-team'],
    [[...FIRST, ',,,Gus,,90,91'], 'long-side'],
  ])('is the one above in %j', (rows, lines) => expect(owls([HEAD, ...rows])).toEqual(lines))
})

describe('a team that is alone', () => {
  const three = ['1,1,Owls,Ann,,105,106', '1,3,Foxes,Cy,,101,102', '1,4,Bats,Ed,,103,104']
  const ALONE = ['Ann 90,91']

  it.each([
    [[...three], ['Ann 105,106']],
    [[...three, '2,1,Owls,Ann,,90,91'], 'lone-team'],
    [[...three, '2,Bye,Owls,Ann,,90,91'], ALONE],
    [[...three, '2,1,Owls,Ann,,90,91', '2,2,BYE,,,,'], ALONE],
    [['1,1,Owls,Ann,,90,91', '1,3,Foxes,Cy,,101,102'], 'lone-team'],
    [['1,1,Owls,Ann,,90,91', '1,2,Foxes,Cy,150,,'], 'lone-team'],
    [['1,1,Owls,Ann,,90,91', '1,2,Foxes,Cy,,101,102', '1,2,Bats,Ed,,103,104'], 'crowded-lane'],
  ])('in %j gives %j', (rows, lines) => expect(owls([HEAD, ...rows])).toEqual(lines))

  it('has a bye if the schedule says so', () => {
    const schedule = [[{ teams: ['Owls', 'Bye'] }, { teams: ['Foxes', 'Bats'] }]]
    expect(owls([HEAD, '1,1,Owls,Ann,,90,91'], { schedule })).toEqual(ALONE)
  })
})

describe('one name', () => {
  const night = (...mikes) => [
    'Week,Date,Match,Team,Name,Avg,Sub,G1',
    ...['1,,1,Foxes,Cy,,,101', '1,,2,Cats,Di,,,102'],
    ...mikes.map((row) => `1,${row}`),
  ]

  it.each([
    [[',1,Owls,Mike,,,90', ',2,Bats,Mike,,,91'], 'same-name'],
    [[',1,Owls,Mike,200,,90', ',2,Bats,Mike,120,,abs'], 'same-name'],
    [[',1,Owls,Mike,,,90', ',2,Bats,Mike,,,abs'], ['Mike 90']],
    [[',1,Owls,Mike,,,90', ',2,Bats,Mike,,yes,91'], ['Mike 90']],
    [['1-Sep,1,Owls,Mike,,,90', '2-Sep,2,Bats,Mike,,,91'], ['Mike 90']],
    [[',1,Owls,Mike,,,90', ',2,Owls,Mike,,,91'], ['Mike 90']],
  ])('in the matches %j gives %j', (rows, lines) => expect(owls(night(...rows))).toEqual(lines))
})

it.each([
  ['a team’s sum is no substitute', second('Ann,,120,125', 'Bo,,abs,abs', 'Owls,,258,263'), 'team-as-bowler'],
  ['a bench is no absence', second('Ann,,120,125', 'Bo,,90,91', 'Gus,,DNB,DNB'), ['Ann 120,125', 'Bo 90,91']],
  ['averages with no header are asked about', [HEAD.replace('Avg', ''), ...FIRST], 'doubtful-column'],
  ['so are teams', [HEAD.replace('Team', ''), ...FIRST], 'doubtful-column'],
  ['and their numbers', ['Lane,Zq,Name,G1', '1,1,Ann,90', '1,1,Bo,91', '2,2,Cy,92', '2,2,Di,93'], 'doubtful-column'],
  ['and what could be handicaps', ['Team,Name,Series Hdcp,G1', 'Owls,Ann,44,90'], 'doubtful-column'],
  ['a row of handicaps is not dropped', ['Team,Name,G1', 'Owls,Ann,90', 'Owls,Handicap,44'], 'handicap-row'],
  ['a handicap has no score in it', ['Team,Name,Avg,Handicap,G1', 'Owls,Ann,171,194,150'], 'high-handicap'],
  ['a row of sums may hold the team', ['Team,Name,G1', 'Foxes,Cy,90', 'Owls,Total,91', ',Ann,91'], ['Ann 91']],
  ['positions go before the order of rows', ['Team,Pos,Name,G1', 'Owls,2,Bo,90', 'Owls,1,Ann,91'], ['Ann 91', 'Bo 90']],
  ['an opponent may be a number', ['Team #,Team,Opp #,Name,G1', '1,Owls,2,Ann,90', '2,Foxes,1,Cy,91'], ['Ann 90']],
  [
    'two leagues are not one',
    ['League,Week,Team,Name,Score', 'Mon,1,Owls,Ann,90', 'Tue,1,Owls,Ann,91'],
    'second-season',
  ],
  [
    'namesakes are not one in singles',
    ['Week,Lane,Name,G1', '1,1,Mike,90', '1,2,Cy,91', '1,3,Mike,92', '1,4,Di,93'],
    'same-name',
  ],
  ['one night needs no week', ['Team,Name,G1', 'Owls,Ann,90', 'Foxes,Cy,91'], ['Ann 90']],
  ['two nights do', ['Team,Name,G1', 'Owls,Ann,90', 'Owls,Ann,91'], 'no-week'],
  ['a game that nobody bowled is none', ['Week,Team,Name,G1,G2', '1,Owls,Ann,90,', '1,Foxes,Cy,abs,abs'], ['Ann 90']],
  ['a week of dashes is still to come', ['Week,Team,Name,G1', '1,Owls,Ann,90', '2,Owls,Ann,-'], ['Ann 90']],
  [
    'the same week of two years is refused',
    ['Week,Date,Team,Name,G1', '1,2025-09-01,Owls,Ann,90', '1,2026-09-01,Owls,Ann,91'],
    'second-season',
  ],
  [
    'a game that is made up months later is of its week',
    ['Week,Date,Team,Name,G1', '1,9/1/2025,Owls,Ann,90', '1,1/9/2026,Foxes,Cy,91'],
    ['Ann 90'],
  ],
  ['a second season is refused', ['Season,Week,Team,Name,G1', 'A,1,Owls,Ann,90', 'B,2,Owls,Ann,91'], 'second-season'],
  [
    'games that have no numbers must be as many',
    ['Week,Team,Name,Score', '1,Owls,Ann,90', '1,Owls,Ann,91', '1,Foxes,Cy,92'],
    'unnumbered-games',
  ],
])('%s', (_, lines, expected) => expect(owls(lines)).toEqual(expected))
