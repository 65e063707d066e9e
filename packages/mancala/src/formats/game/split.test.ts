import { check, playout, refusal } from '@parlor/testing'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createGame, engine, formatGame, parseGame, parseGames } from '../../index'
import { anyOptions } from '../../testing/games'
import * as togyzkumalak from '../../togyzkumalak/index'

const summary = (text, parse = parseGames) => {
  const { games, refused } = parse(text)
  const sowings = (record) => record.actions.filter(({ type }) => type === 'sow').length
  return [games.map(({ line, record }) => `${line}: ${sowings(record)}`), refused.map(({ line }) => line)]
}

describe('parseGames', () => {
  it.each([
    ['results', '1. C c 1-0 1. A *\nB b C 0-1', ['1: 2', '1: 1', '2: 3']],
    ['blocks of tags', '[Event "A"]\n\n1. C c\n[Event "B"]\n\n[Site "B"]\n1. A', ['1: 2', '4: 1']],
    ['tags without moves', '[Event "A"]\n\n[Event "B"]\nC', ['1: 0', '3: 1']],
    ['numbers that start again', '1. C c 2. F\n1. A a\n1. B\n\n1. C', ['1: 3', '2: 2', '3: 1', '5: 1']],
    ['blank lines between moves without numbers', '\r\nC c\r\nF\r\n \r\nA a', ['2: 3', '5: 2']],
    ['nothing', ' {only a comment}\n', []],
  ])('tells games apart by %s', (_, text, games) => expect(summary(text)).toEqual([games, []]))

  it.each([
    ['an illegal move', '[Event "B"]\n1. C C *'],
    ['a comment left open', '[Event "B"]\n1. C {oh *'],
    ['a variation left open', '[Event "B"]\n1. C (c {d} *'],
    ['a damaged tag', '[Event B]\n[Site "B"] 1. C *'],
    ['a stray word', '[Event "B"]\n1. C ; c *'],
    ['a lost line', '[Event "B"]\n1. C c 3. A *'],
    ['two results', '[Event "B"]\n1. C * 1-0'],
    ['a board past the limits', '[FEN "4800-1-0-0-S"]\n*'],
    ['a heading', '== Round 2 ==\n'],
  ])('loses only the game with %s', (_, bad) => {
    const text = `[Event "A"] 1. C c *\n${bad}\n[Event "C"]\n1. A {fine} (1. B) *`
    expect(summary(text)).toEqual([['1: 2', '4: 1'], [2]])
  })

  it('names a fault by its place in the whole text', () => {
    expect(parseGames('1. C *\n1. A * 1. B B *\n1. C\n C').refused.map(({ message }) => message.split(':')[0])).toEqual(
      ['Line 2, column 13', 'Line 4, column 2'],
    )
  })

  it('reads games that were written one after another as it reads each alone', () => {
    const games = fc.array(fc.tuple(anyOptions, fc.nat(), fc.nat(30)), { maxLength: 4 })
    check(
      fc.property(games, fc.constantFrom('', '\n', '\r\n\r\n'), (all, between) => {
        const texts = all.map(([options, seed, length]) => {
          const actions = playout(engine, createGame(options), seed).map(({ action }) => action)
          return formatGame({ game: 'mancala', version: 1, options, actions: actions.slice(0, length) })
        })
        expect(parseGames(texts.join(between))).toMatchObject({ games: texts.map(parseGame), refused: [] })
      }),
      40,
    )
  })

  it('reads Togyzkumalak, where a move can be legal for either player', () => {
    expect(summary('1. 98\n\n1. 98 98\n\n1. 11', togyzkumalak.parseGames)).toEqual([['1: 1', '3: 2'], [5]])
  })

  it('takes more text than one game may, within limits', () => {
    expect(parseGames(`1. C {${'x'.repeat(1000)}} *\n`.repeat(3000)).games).toHaveLength(3000)
    for (const text of [' '.repeat(2 ** 23 + 1), 'C\n\n'.repeat(100_001)]) {
      expect(refusal(() => parseGames(text)).code).toBe('too-large')
    }
    expect(refusal(() => parseGames(7)).code).toBe('invalid-notation')
  })
})
