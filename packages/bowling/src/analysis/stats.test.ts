import { describe, expect, it } from 'vitest'
import { createGame, parseSheet } from '..'
import { fault, play } from '../testing/play'
import { average, handicap, series, stats } from '.'

describe('average and handicap', () => {
  it('drop the fraction, in whole numbers', () => {
    expect(average([150, 151, 151])).toBe(150)
    const averages = [130, 131, 220, 230]
    expect(averages.map((average) => handicap({ average, base: 220, percent: 70 }))).toEqual([63, 62, 0, 0])
  })

  it('refuse what is no score or no term', () => {
    expect([[], [1.5], [-1], 7].map((scores) => fault(() => average(scores as never)))).toEqual([
      'invalid-options scores',
      'invalid-options scores[0]',
      'invalid-options scores[0]',
      'invalid-options scores',
    ])
    expect(fault(() => handicap({ average: 130, base: 220, percent: 0.9 }))).toBe('invalid-options percent')
    expect(fault(() => handicap({ cap: 1 } as never))).toBe('invalid-options cap')
  })
})

describe('series', () => {
  it('adds up each bowler by name, with the handicap of each game', () => {
    const games = [
      parseSheet('45\n11', { players: ['Ann', { name: 'Bo', handicap: 5 }] }),
      parseSheet('12\n22', { players: [{ name: 'Bo', handicap: 6 }, 'Cy'] }),
    ]
    expect(series(games)).toMatchObject([
      { name: 'Bo', games: [2, 3], score: 5, handicap: 11, total: 16, rank: 1, scratchRank: 2 },
      { name: 'Ann', games: [9, null], total: 9, rank: 2, scratchRank: 1 },
      { name: 'Cy', games: [null, 4] },
    ])
  })

  it('keeps namesakes apart', () => {
    const game = parseSheet('Bo: 3\nBo: 2\nBo: 1')
    expect(series([game, game]).map(({ score }) => score)).toEqual([6, 4, 2])
  })

  it('refuses what is no list of games', () => {
    expect([createGame(), [null]].map((states) => fault(() => series(states as never)))).toEqual([
      'invalid-options states',
      'invalid-state',
    ])
  })
})

describe('stats', () => {
  it('counts every rack, those of the tenth too', () => {
    const games = ['X X X 9/ 9- (8)/ (7)1 X F/ X7/', '9/9/9/9/9/9/9/9/9/X72', 'X X (8)'].map((text) => parseSheet(text))
    expect(stats(games)).toEqual({
      games: 2,
      average: 191,
      highGame: 192,
      cleanGames: 1,
      opens: 2,
      firstBallAverage: 216 / 25,
      longestStrikeRun: 3,
      strikes: 8,
      strikeChances: 25,
      strikeRate: 8 / 25,
      spares: 13,
      spareChances: 16,
      spareRate: 13 / 16,
      singlePinSpares: 10,
      singlePinChances: 11,
      singlePinRate: 10 / 11,
      splitSpares: 1,
      splitChances: 2,
      splitRate: 0.5,
      leaves: [],
    })
  })

  it('lists the leaves of fair first balls, the commonest first', () => {
    const [ten, split] = [{ standing: [10] }, { standing: [7, 10] }]
    const balls = [split, ten, ten, 1, ten, 0, ten, 1, { standing: [] }, { ...split, foul: true }, 0, 0, 0]
    expect(stats([play(balls)]).leaves).toEqual([
      { standing: [10], count: 3, converted: 2 },
      { standing: [7, 10], count: 1, converted: 0 },
    ])
  })

  it('knows a single pin in five-pin only where the count or the leave shows it', () => {
    const balls = [13, 2, 10, 5, { standing: [3] }, 0, 5]
    expect(stats([play(balls, 'five-pin')])).toMatchObject({ singlePinChances: 2, singlePinSpares: 1, opens: 0 })
  })

  it('is about one player, and null where there is nothing to go on', () => {
    expect(stats([parseSheet('Ann: X\nBo: 7')], { player: 1 })).toMatchObject({ strikeRate: 0, spareRate: null })
    expect(stats([])).toMatchObject({ average: null, highGame: null, firstBallAverage: null, longestStrikeRun: 0 })
  })
})
