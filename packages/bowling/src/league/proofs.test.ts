import { check, deepFreeze, viaJson } from '@parlor/testing'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createGame, frames, parseSheet, RuleError, restore, roll, score } from '..'
import { anyGame, anyVariant, inputs, pencilScore } from '../testing/model'
import { anySeason, gamesOf, pencilAverage, pencilTable } from '../testing/season-model'
import { formatScores, groupSeason, parseScores, scoreSeason } from '.'

const sum = (items, key) => items.reduce((total, item) => total + item[key], 0)

describe('a season', () => {
  it('agrees with a pencil', () => {
    check(
      fc.property(anySeason, (season) => {
        const result = scoreSeason(deepFreeze(season))
        const rows = result.standings.map(({ team, pointsWon, pointsLost, score, total }) => [
          team,
          [pointsWon, pointsLost, score, total],
        ])
        expect(Object.fromEntries(rows)).toEqual(pencilTable(season))
        for (const { name, games, average, highGame } of result.bowlers) {
          const own = gamesOf(season.weeks, name)
          expect([games, average, highGame ?? -Infinity]).toEqual([
            own.length,
            pencilAverage(season, name, season.weeks.length),
            Math.max(...own),
          ])
        }
        expect(viaJson(result)).toStrictEqual(result)
      }),
      300,
    )
  })

  it('conserves points, and its recaps add up', () => {
    check(
      fc.property(anySeason, (season) => {
        const { game, series, bowlerGame, bowlerSeries } = season.rules.points
        const { weeks, bowlers } = scoreSeason(season)
        const all = weeks.flatMap(({ matches }) => matches)
        for (const { sides } of all.filter((match) => match.sides.every(({ forfeit }) => !forfeit))) {
          expect(sum(sides, 'pointsWon')).toBe(2 * game + series + 4 * bowlerGame + 2 * bowlerSeries)
          expect(sides[0].pointsWon).toBe(sides[1].pointsLost)
          for (const side of sides) {
            expect(side.pointsWon).toBe(sum(side.games, 'points') + side.seriesPoints + sum(side.bowlers, 'points'))
            expect([side.total, side.total]).toEqual([side.score + side.handicap, sum(side.bowlers, 'total')])
          }
        }
        const lines = all
          .flatMap(({ sides }) => sides.flatMap((side) => side.bowlers))
          .filter(({ name }) => name !== null)
        expect(sum(bowlers, 'points')).toBe(sum(lines, 'points'))
      }),
    )
  })
})

describe('a spreadsheet', () => {
  const stateOf = ({ variant, part }, name = 'Ann') =>
    inputs(part).reduce(roll, createGame({ variant, players: [name] }))
  const marksOf = (state) =>
    frames(state).map(({ marks, balls }) => marks.map((mark, at) => (balls[at].split ? `(${mark})` : mark)))
  const TEN = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
  const layouts = {
    'a cell a frame': (marks, total) => [
      ['Name', ...TEN, 'Total'],
      ['Ann', ...marks.map((frame) => frame.join(' ')), total],
    ],
    'a cell a ball': (marks, total) => [
      ['Total', ...TEN.flatMap((frame) => [1, 2, 3].map((ball) => `f${frame}_b${ball}`)), 'Name'],
      [total, ...marks.flatMap(([a = '', b = '', c = '']) => [a, b, c]), 'Ann'],
    ],
    'a row a frame': (marks) => [
      ['Name', 'Frame', 'B1', 'B2', 'B3'],
      ...marks.map((frame, at) => ['Ann', at + 1, ...frame]),
    ],
    'a row a ball': (marks) => [
      ['Name', 'Frame', 'Ball', 'Pins'],
      ...marks.flatMap((frame, at) => frame.map((mark, ball) => ['Ann', at + 1, ball + 1, mark])),
    ],
  }

  it.each(Object.entries(layouts))('gives back any game that is written %s', (_, write) => {
    check(
      fc.property(anyGame, fc.constantFrom(',', ';', '\t', '|'), ({ variant, whole }, separator) => {
        const marks = marksOf(stateOf({ variant, part: whole }))
        const total = pencilScore(variant, whole)
        const text = write(marks, total)
          .map((row) => row.join(separator))
          .join('\n')
        const { games, refused } = parseScores(text, { variant })
        expect([refused, games.map((game) => [game.score, marksOf(game.state)])]).toEqual([[], [[total, marks]]])
        expect(parseSheet(text, { variant })).toEqual(games[0].state)
      }),
      150,
    )
  })

  it('reads back what formatScores writes, whatever the names and fields', () => {
    const words = ['Name', 'Total', 'Score', 'Hdcp', 'Team', 'Game', 'F1B1', 'X', '1', '3/4', 'n/a', '```', 'sep=']
    const text = fc
      .string({ unit: fc.constantFrom(...'a\'"=-, ;|', ...words), minLength: 1, maxLength: 3 })
      .filter((some) => some.trim() !== '')
    const row = fc.tuple(
      text,
      fc.dictionary(text, fc.oneof(text, fc.constant('a\nb')), { maxKeys: 3, noNullPrototype: true }),
      fc.boolean(),
    )
    check(
      fc.property(
        anyGame.filter(({ part }) => part.length > 0),
        fc.array(row, { maxLength: 3 }),
        (game, rows) => {
          const games = rows.map(([name, fields, hasBalls]) => ({
            name,
            fields,
            state: hasBalls ? stateOf(game, name) : null,
            score: score(stateOf(game)),
          }))
          const { games: again, refused } = parseScores(formatScores(games), { variant: game.variant })
          const whole = ({ name, fields, score, state }) => [name, fields, score, state && marksOf(state)]
          expect([again.map(whole), refused]).toEqual([games.map(whole), []])
        },
      ),
      1000,
    )
  })

  it.each(['Hdcp', 'Total', 'Team total', 'Score', 'Lane'])(
    'reads back a bowler named %s, whose balls look like the running totals of the row above',
    (name) => {
      const games = ['Ann', name].map((bowler) => ({ name: bowler, fields: {}, state: parseSheet('--'), score: 0 }))
      expect(parseScores(formatScores(games)).games.map((game) => game.name)).toEqual(['Ann', name])
    },
  )

  it('gives sound games or a coded refusal, whatever is in it', () => {
    const header = fc.constantFrom(
      ...'Name Name Score Total Hdcp 1 2 3 F1B1 F1B2 F2B1 Frame Ball Pins B1 B2 G1 G2 Game Week Team Lane Opp Avg Marks Fill Foul Last'.split(
        ' ',
      ),
      '',
    )
    const cell = fc.constantFrom(
      ...'Ann Bo Total X 7/ 9- 10 0 1 1 2 3 7 11 150 F (8) - 6/3 NA abs Bye " 3/4/26'.split(' '),
      '',
      '',
      'X 7/',
    )
    const table = fc.tuple(
      fc.array(header, { maxLength: 7 }),
      fc.array(fc.array(cell, { maxLength: 7 }), { maxLength: 6 }),
    )
    const attempt = (run) => {
      try {
        return run()
      } catch (error) {
        if (!(error instanceof RuleError)) throw error
        expect(error.message).not.toMatch(/undefined|NaN|\[object/)
      }
    }
    let read = 0
    check(
      fc.property(anyVariant, table, fc.constantFrom(',', '\t', '|', ' '), (variant, [top, rows], separator) => {
        const text = [top, ...rows].map((row) => row.join(separator)).join('\n')
        const sheet = attempt(() => parseSheet(text, { variant }))
        if (sheet) expect(restore(viaJson(sheet))).toEqual(sheet)
        const table = attempt(() => parseScores(text, { variant })) ?? { games: [], refused: [] }
        const { games, refused } = table
        for (const { message } of refused) expect(message).toMatch(/^Line \d+(?!.*(?:undefined|NaN))/)
        for (const game of games) if (game.state) expect(score(restore(viaJson(game.state)))).toBe(game.score)
        read += games.length
        const season = attempt(() => groupSeason(table))
        if (season) scoreSeason({ rules: { base: 200, percent: 90 }, ...season })
      }),
      4000,
    )
    expect(read).toBeGreaterThan(20)
  })
})
