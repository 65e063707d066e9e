import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { groupSeason, parseScores } from '..'

const group = (...lines) => groupSeason(parseScores(lines.join('\n')))

describe('an entering average', () => {
  const bowlerWith = (cell) =>
    group('Week;Team;Name;Average;Score', `1;Owls;Ann;${cell};100`, '1;Foxes;Cy;;90').teams[0].bowlers[0]

  it.each([
    ['150', 150],
    ['171,9', 171],
    ['0.5', 0],
    ['450', 450],
  ])('may be %s', (cell, average) => {
    expect(bowlerWith(cell)).toEqual({ name: 'Ann', average })
  })

  it.each(['0.00', 'new', '-'])('is left out for %s', (cell) => {
    expect(bowlerWith(cell)).toStrictEqual({ name: 'Ann' })
  })

  it.each(['-5', '451', 'newer'])('may not be %s', (cell) => {
    expect(refusal(() => bowlerWith(cell))).toMatchObject({ code: 'invalid-options', path: 'games' })
  })

  it('comes from any row of the first week, and from no later one', () => {
    const rows = ['1,Ann,1,,100', '1,Ann,2,160,110', '1,Cy,1,,90', '1,Cy,2,,95', '2,Ann,1,105,120', '2,Cy,1,92,80']
    const { teams } = group('Week,Name,Game,Average,Score', ...rows)
    expect(teams.flatMap(({ bowlers }) => bowlers)).toStrictEqual([{ name: 'Ann', average: 160 }, { name: 'Cy' }])
  })
})

it('drops the time of day from a date', () => {
  const { weeks } = group('Date,Name,Score', '2026-09-01 7:30,Ann,100', '2026-09-01T19:45,Cy,90')
  expect(weeks.map(({ date }) => date)).toEqual(['2026-09-01'])
})
