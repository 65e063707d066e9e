import { describe, expect, it } from 'vitest'
import { parseSheet } from '..'
import { FOUL, fault, tenth, times } from '../testing/play'
import { forecast, needed, stats } from '.'

const misses = (frames: number) => '--'.repeat(frames)

describe('needed', () => {
  it.each([
    ['XXXXXXXXX', 284, [10, 7, 0], 'a strike, then 7'],
    ['XXXXXXXXX', 300, [10, 10, 10], '3 strikes'],
    ['XXXXXXXXX', 269, [9, 1, 0], '9 and a spare'],
    [misses(9), 17, [0, 10, 7], 'a spare, then 7'],
    [`${misses(9)}8`, 10, [2, 0], 'a spare'],
    [misses(7), 18, [9, 0, 9, 0, 0, 0], '9 in each of 2 frames'],
    [misses(8), 38, [0, 10, 9, 1, 9], 'a spare, then 9 and a spare, then 9'],
    [`${misses(8)}9`, 10, [0, 1, 0], 'anything, then 1'],
  ])('after %s, %i takes the fewest strikes, spares and pins', (sheet, target, balls, text) => {
    expect(needed(parseSheet(sheet), { target })).toEqual({ status: 'possible', balls, text })
  })

  it('tells the certain and the impossible', () => {
    const game = parseSheet(`Ann:\nBo: ${misses(8)}72`)
    expect(needed(game, { target: 9, player: 1 })).toMatchObject({ status: 'certain', balls: [0, 0] })
    expect(needed(game, { target: 40, player: 1 })).toMatchObject({ status: 'out-of-reach', balls: null })
  })

  it('makes up for five-pin fouls', () => {
    expect(needed(tenth([FOUL], 'five-pin'), { target: 2 }).balls).toEqual([15, 2])
    expect(needed(tenth([FOUL], 'five-pin'), { target: 0 }).balls).toEqual([0, 0])
  })

  it('counts a third-ball clear as harder than leaving a pin', () => {
    expect(needed(parseSheet('---'.repeat(8), { variant: 'duckpin' }), { target: 10 }).balls).toEqual([
      9, 0, 0, 1, 0, 0,
    ])
    expect(needed(tenth([], 'five-pin'), { target: 14 }).text).toBe('a spare')
    expect(needed(tenth([0], 'no-tap'), { target: 20 }).balls).toEqual([10, 9])
  })

  it('refuses a bad goal', () => {
    expect(
      [{}, { target: 1, player: 1 }, { score: 1 }].map((goal) => fault(() => needed(tenth([]), goal as never))),
    ).toEqual(['invalid-options target', 'invalid-options player', 'invalid-options score'])
  })
})

describe('forecast', () => {
  const bowler = { strikeRate: 0.5, spareRate: 0.2 }
  const near = (values: number[]) => values.map((value) => expect.closeTo(value, 12))

  it('clears at the spare rate, and otherwise drops each pin with a chance of 60%', () => {
    const [{ distribution }] = forecast(tenth([10, 7]), [bowler])
    const failures = [0.4 ** 3, 3 * 0.6 * 0.4 ** 2, 3 * 0.6 ** 2 * 0.4].map((chance) => (0.8 * chance) / (1 - 0.6 ** 3))
    expect(distribution).toEqual(near([...times(17, 0), ...failures, 0.2, ...times(280, 0)]))
  })

  it('strikes at the strike rate, and otherwise drops each pin with a chance of 80%', () => {
    const [{ distribution }] = forecast(tenth([10, 10]), [bowler])
    expect(distribution.slice(29, 31)).toEqual(near([(0.5 * 10 * 0.8 ** 9 * 0.2) / (1 - 0.8 ** 10), 0.5]))
    expect(forecast(tenth([10, 10], 'no-tap'), [bowler])[0]!.distribution.slice(29, 31)).toEqual([0, 0.5])
  })

  it('carries bonuses from frame to frame', () => {
    expect(forecast(parseSheet('XXXXXXX'), [bowler])[0]!.distribution[300]).toBe(0.5 ** 5)
    expect(forecast(parseSheet('XXXXXXX'), [{ strikeRate: 1, spareRate: 0 }])[0]!.expected).toBe(300)
  })

  it('takes off five-pin fouls', () => {
    const [{ distribution }] = forecast(tenth([15, { pins: 13, foul: true }], 'five-pin'), [bowler])
    expect([distribution.length, distribution[13], distribution[15]]).toEqual([451, 0.8, 0.2])
  })

  it('gives the chances to win and to tie, with handicap', () => {
    const sheet = `${misses(9)}X9\n${misses(9)}X9\n${misses(10)}`
    const chances = (handicap: number) =>
      forecast(parseSheet(sheet, { players: ['Ann', 'Bo', { name: 'Cy', handicap }] }), times(3, bowler)).flatMap(
        ({ win, tie }) => [win, tie],
      )
    expect(chances(0)).toEqual(near([0.16, 0.68, 0.16, 0.68, 0, 0]))
    expect(chances(19)).toEqual(near([0.16, 0.68, 0.16, 0.68, 0, 0.64]))
    expect(chances(20)).toEqual(near([0, 0.2, 0, 0.2, 0.64, 0.36]))
    expect(chances(900)).toEqual(near([0, 0, 0, 0, 1, 0]))
  })

  it('takes the result of stats, even with no record', () => {
    expect(forecast(tenth([]), [stats([])])).toEqual(forecast(tenth([]), [{ strikeRate: 0.2, spareRate: 0.4 }]))
  })

  it.each([
    [[], 'bowlers'],
    [bowler, 'bowlers'],
    [[{ strikeRate: 45, spareRate: 0 }], 'bowlers[0].strikeRate'],
    [[{ strikeRate: 0 }], 'bowlers[0].spareRate'],
  ])('refuses %j', (bowlers, path) => {
    expect(fault(() => forecast(tenth([]), bowlers as never))).toBe(`invalid-options ${path}`)
  })
})
