import { expect, it } from 'vitest'
import { fault } from '../testing/play'
import { schedule } from '.'

const named = (count) => Array.from({ length: count }, (_, team) => `Team ${team}`)

it.each([2, 3, 4, 5, 6, 9, 12, 21])(
  'has each of %i teams meet each other once a round, on either side in turn',
  (count) => {
    const round = count % 2 ? count : count - 1
    const plan = schedule(named(count), 2 * round)
    for (const week of plan) {
      expect(new Set(week.flatMap(({ teams }) => teams)).size).toBe(count - (count % 2))
      expect(week.flatMap(({ lanes }) => lanes)).toEqual(named(count - (count % 2)).map((_, lane) => lane + 1))
    }
    const meetings = (weeks, order) => new Set(weeks.flat().map(({ teams }) => `${order([...teams])}`)).size
    expect(meetings(plan.slice(0, round), (teams) => teams.sort())).toBe((count * (count - 1)) / 2)
    expect(meetings(plan, (teams) => teams)).toBe(count * (count - 1))
  },
)

it.each([4, 6, 7, 8, 12])('moves each of %i teams over most pairs of lanes', (count) => {
  const fixtures = schedule(named(count), 2 * count).flat()
  for (const team of named(count)) {
    const pairs = new Set(fixtures.filter(({ teams }) => teams.includes(team)).map(({ lanes }) => lanes[0]))
    expect(pairs.size).toBeGreaterThan((count >> 1) / 2)
  }
})

it.each([6, 8, 12])('gives each of %i teams every pair of lanes about as often, and either side', (count) => {
  const fixtures = schedule(named(count), 3 * (count - 1)).flat()
  for (const team of named(count)) {
    const own = fixtures.filter(({ teams }) => teams.includes(team))
    const visits = named(count / 2).map((_, pair) => own.filter(({ lanes }) => lanes[0] === 2 * pair + 1).length)
    expect(Math.max(...visits) - Math.min(...visits)).toBeLessThanOrEqual(4)
    const onLeft = own.slice(0, count - 1).filter(({ teams }) => teams[0] === team)
    expect([count / 2 - 1, count / 2]).toContain(onLeft.length)
  }
})

it.each([
  [['Owls'], 1, 'invalid-options teams'],
  [['Owls', 'Owls'], 1, 'invalid-options teams[1]'],
  [named(2), -1, 'invalid-options weeks'],
  [named(2), 1001, 'too-large weeks'],
  [named(1001), 1, 'too-large teams'],
])('refuses bad arguments (%#)', (teams, weeks, expected) => expect(fault(() => schedule(teams, weeks))).toBe(expected))
