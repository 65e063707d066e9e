import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { fault, times } from '../../testing/play'
import { scoreSeason } from '..'

const teams = [
  { name: 'Owls', bowlers: [{ name: 'Ann', average: 170 }, { name: 'Bo' }] },
  {
    name: 'Foxes',
    bowlers: [
      { name: 'Cy', average: 210 },
      { name: 'Di', average: 5 },
    ],
  },
]
const line = (name, ...scores) => ({ name, scores })
const sub = (name, ...scores) => ({ name, scores, substitute: true })
const owls = (...bowlers) => ({ team: 'Owls', bowlers })
const foxes = (...bowlers) => ({ team: 'Foxes', bowlers })
const week = (...sides) => ({ matches: [{ sides }] })
const season = (weeks, rules = {}) => scoreSeason({ rules: { base: 200, percent: 90, ...rules }, teams, weeks })
const recap = (sides, rules?) => season([week(...sides)], rules).weeks[0].matches[0].sides
const record = (weeks, name, rules?) => season(weeks, rules).bowlers.find((bowler) => bowler.name === name)

it('prints a recap sheet', () => {
  const { weeks, standings, bowlers } = season(
    [{ date: '1 May', ...week(owls(line('Ann', 180, 'absent')), foxes(line('Cy', 207, 150))) }],
    { points: { bowlerGame: 2 } },
  )
  const [first, second] = [
    { score: 180, handicap: 27, total: 207 },
    { score: 160, handicap: 27, total: 187 },
  ]
  expect([weeks[0].date, weeks[0].matches[0].sides[0]]).toEqual([
    '1 May',
    {
      ...{
        team: 'Owls',
        forfeit: false,
        score: 340,
        handicap: 54,
        total: 394,
        seriesPoints: 1,
        pointsWon: 5.5,
        pointsLost: 1.5,
      },
      games: [
        { ...first, points: 0.5 },
        { ...second, points: 1 },
      ],
      bowlers: [
        {
          ...{
            name: 'Ann',
            position: 0,
            substitute: false,
            average: 170,
            handicap: 27,
            score: 340,
            total: 394,
            points: 3,
          },
          games: [
            { ...first, points: 1, absent: false },
            { ...second, points: 2, absent: true },
          ],
        },
      ],
    },
  ])
  expect(standings[1]).toEqual({ team: 'Foxes', rank: 2, pointsWon: 1.5, pointsLost: 5.5, score: 357, total: 357 })
  expect(bowlers.slice(0, 2)).toEqual([
    {
      name: 'Ann',
      team: 'Owls',
      games: 1,
      score: 180,
      average: 170,
      handicap: 27,
      highGame: 180,
      highSeries: 180,
      points: 3,
    },
    {
      name: 'Bo',
      team: 'Owls',
      games: 0,
      score: 0,
      average: null,
      handicap: null,
      highGame: null,
      highSeries: null,
      points: 0,
    },
  ])
})

describe('an average', () => {
  const night = (...scores) => week(owls(line('Ann', ...scores), line('Bo', ...scores)))
  const averages = (weeks) =>
    season(weeks).weeks.map(({ matches }) => matches[0].sides[0].bowlers.map(({ average }) => average))

  it('is the entering one for three games, and without one that of the first night', () => {
    expect(averages([night(100, 103), night(130), night(200)])).toEqual([
      [170, 101],
      [170, 101],
      [111, 111],
    ])
  })

  it('follows a substitute from team to team, from their own entering one', () => {
    const weeks = [
      week(owls({ ...sub('Gus', 100, 120), average: 150 }, { ...sub('Cy', 90, 90), average: 1 })),
      week(foxes(sub('Gus', 200))),
    ]
    expect(
      season(weeks).weeks[0].matches[0].sides[0].bowlers.map(({ average, substitute }) => [average, substitute]),
    ).toEqual([
      [150, true],
      [210, true],
    ])
    expect(record(weeks, 'Gus')).toEqual({
      name: 'Gus',
      team: null,
      games: 3,
      score: 420,
      average: 140,
      handicap: 54,
      highGame: 200,
      highSeries: 220,
      points: 0,
    })
  })
})

it('gives a vacancy, and an absent bowler with no average, 120, and no absence less than 0', () => {
  const sides = recap([owls(null, line('Bo', 'absent')), foxes(line('Di', 'absent'))], { maxHandicap: 100 })
  expect(sides.flatMap(({ bowlers }) => bowlers.map(({ name, score, handicap }) => [name, score, handicap]))).toEqual([
    [null, 120, 72],
    ['Bo', 120, 72],
    ['Di', 0, 100],
  ])
})

it('has a bowler who comes in for another share their position', () => {
  const rules = { percent: 0, points: { game: 0, series: 0, bowlerGame: 1, bowlerSeries: 10 } }
  const [own] = recap(
    [
      owls(line('Ann', 200, null), sub('Gus', null, 90), line('Bo', 50, null)),
      foxes(line('Cy', 100, 100), line('Di', 60, null)),
    ],
    rules,
  )
  expect(own.bowlers.map(({ position, points }) => [position, points])).toEqual([
    [0, 11],
    [0, 0],
    [1, 0],
  ])
  expect([own.games.map(({ score }) => score), own.pointsLost]).toEqual([[250, 90], 12])
})

it('gives no points for a bye, and takes all from both teams that forfeit', () => {
  expect(recap([owls(line('Ann', 100))])).toMatchObject([{ score: 100, pointsWon: 0, pointsLost: 0 }])
  const lost = { forfeit: true, games: [], bowlers: [], total: 0, pointsWon: 0, pointsLost: 4 }
  expect(recap(teams.map(({ name }) => ({ team: name, forfeit: true })))).toMatchObject([lost, lost])
})

it('ranks by points and then pins, and lets level teams share a place', () => {
  const places = (weeks, points?) =>
    season(weeks, { percent: 0, points }).standings.map(({ team, rank }) => `${rank} ${team}`)
  const night = (ann, cy) => week(owls(line('Ann', ...ann)), foxes(line('Cy', ...cy)))
  expect(places([])).toEqual(['1 Owls', '1 Foxes'])
  expect(places([night([101], [100]), night([100], [200])])).toEqual(['1 Foxes', '2 Owls'])
  expect(
    places([night([101, 101, 101, 0], [100, 100, 100, 300]), night([0], [0])], { game: 0.1, series: 0.2 }),
  ).toEqual(['1 Foxes', '2 Owls'])
})

describe('a side with no opponent', () => {
  const points = (sides, rules?) => recap(sides, rules).map(({ pointsWon, pointsLost }) => [pointsWon, pointsLost])
  const ann = owls(line('Ann', 160, 159, 161))

  it('wins every point of a forfeit, and none of a bye', () => {
    expect([points([ann, { team: 'Foxes', forfeit: true }]), points([ann])]).toEqual([
      [
        [4, 0],
        [0, 4],
      ],
      [[0, 0]],
    ])
  })

  it('must earn each with earnMargin, by its scratch score against its averages', () => {
    const rules = { earnMargin: 10, points: { bowlerGame: 10, bowlerSeries: 100 } }
    expect(points([ann, { team: 'Foxes', forfeit: true }], rules)).toEqual([
      [123, 11],
      [0, 134],
    ])
    expect(points([ann], rules)).toEqual([[123, 11]])
    expect(points([owls(line('Ann', 150), null)], { earnMargin: 10 })).toEqual([[2, 0]])
    expect(points([owls(line('Ann', 149), null)], { earnMargin: 10 })).toEqual([[0, 2]])
  })

  it('is what faces a side with no one present, whose pins are none', () => {
    expect(recap([ann, foxes(line('Cy', 'absent', 'absent', 'absent'), null)])[1]).toMatchObject({
      forfeit: true,
      total: 0,
      pointsWon: 0,
    })
  })

  it('leaves the games of a forfeit in their bowlers’ averages', () => {
    const weeks = [week(ann, { ...foxes(line('Cy', 100, 100, 100)), forfeit: true })]
    expect([record(weeks, 'Cy').average, season(weeks).standings[1]]).toMatchObject([100, { pointsWon: 0, score: 0 }])
  })
})

it('takes a night’s handicap, and the average of an absence, where they are given', () => {
  const lines = [
    { ...line('Ann', 100, 'absent'), handicap: 5, absentAverage: 150 },
    { ...line('Bo', 'absent', 'absent'), absentAverage: 100 },
  ]
  const [ann, bo] = recap([owls(...lines)])[0].bowlers
  expect([ann.average, ann.games.map(({ total }) => total), bo.average, bo.games[0].total]).toEqual([
    170,
    [105, 145],
    100,
    180,
  ])
})

describe('a refusal', () => {
  const AT = 'weeks[0].matches[0].sides'

  it.each([
    [
      [owls(line('Cy', 1))],
      `${AT}[0].bowlers[0].name`,
      'Cy is not on the roster of Owls. Correct the name, or mark them as a substitute.',
    ],
    [[owls(line('Ann', 1)), foxes(sub('Ann', 1))], `${AT}[1].bowlers[0].name`, 'The bowler "Ann" is listed twice.'],
    [[owls(null), owls(null)], `${AT}[1].team`, 'The team "Owls" is listed twice.'],
    [[{ team: 'Bats', forfeit: true }], `${AT}[0].team`, 'There is no team called "Bats".'],
    [[owls(line('Ann', 1, 2), line('Bo', 1))], `${AT}[0].bowlers[1].scores`, 'Bo has 1 score in a match of 2 games.'],
    [[owls(line('Ann', '150'))], `${AT}[0].bowlers[0].scores[0]`, 'a score, "absent" or null'],
    [[owls(line('Ann', 451))], `${AT}[0].bowlers[0].scores[0]`, 'from 0 to 450'],
    [[owls()], `${AT}[0].bowlers`, 'at least 1'],
    [times(3, owls(null)), AT, 'two teams, or of one with a bye'],
  ])('names the fault in a match (%#)', (sides, path, cause) => {
    expect(refusal(() => recap(sides))).toMatchObject({
      code: 'invalid-options',
      path,
      message: expect.stringContaining(cause),
    })
  })

  it.each([
    [{ rules: { base: 200 } }, 'invalid-options rules.percent'],
    [{ rules: { base: 200, percent: 90, points: { game: -1 } } }, 'invalid-options rules.points.game'],
    [{ teams: [...teams, { name: 'Bats', bowlers: [{ name: 'Ann' }] }] }, 'invalid-options teams[2].bowlers[0].name'],
    [{ teams: Array(1001) }, 'too-large teams'],
    [{ weeks: Array(1001) }, 'too-large weeks'],
    [
      { weeks: times(51, { matches: times(2, { sides: [owls(line('Ann', ...times(100, 1)), ...times(99, null))] }) }) },
      'too-large weeks',
    ],
  ])('names the fault in a season (%#)', (changes, expected) => {
    expect(fault(() => scoreSeason({ rules: { base: 200, percent: 90 }, teams, weeks: [], ...changes }))).toBe(expected)
  })
})
