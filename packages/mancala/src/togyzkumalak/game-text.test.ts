import { check, playout, refusal } from '@parlor/testing'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createGame, engine, formatGame, parseGame, RuleError, replay } from './index'
import { anyOptions, statesOf } from './testing/games'

const endOf = (text) => replay(engine, parseGame(text).record)
const movesOf = (text) => formatGame(parseGame(text).record).split('\n').at(-2)
const playedFrom = (start, seed) => ({
  game: 'togyzkumalak',
  version: 1,
  start,
  actions: playout(engine, start, seed).map(({ action }) => action),
})

/** White takes Black's last stone, and then banks the three that are left. */
const LAST = '[FEN "3-0-0-0-0-0-0-0-1-1-0-0-0-0-0-0-0-0-80-77-S"]'

describe('parseGame', () => {
  it.each([
    '76 98 89 77',
    '[White "Ann"]\r\n\r\n1. 76(10) 98 2.\r\n89 77X {zero}',
    '[Variant "Toguz Korgool"] 1.76 (10), 98(0) 2.89 77 x (3)',
    '76 (87 12) 98 89 77(3)Х',
  ])('reads %j', (text) => expect(movesOf(text)).toBe('1. 76(10) 98 2. 89(12) 77X *'))

  it('names the players, and takes a decisive result for a resignation', () => {
    expect(endOf('[White "Ann"] 76 0-1')).toMatchObject({
      players: ['Ann', 'Black'],
      outcome: { winner: 1, reason: 'resignation' },
    })
  })

  it.each(['91(82) 1-0', '91 82-77', '91 85-77'])('counts a kazan before the sweep in %j', (moves) => {
    expect(movesOf(`${LAST} ${moves}`)).toBe('1. 91(82) 1-0')
  })

  it('marks no kazan where the last stone only falls in a tuzdyk', () => {
    expect(movesOf('[FEN "9S,7,t/1S,7,1S 0 0 S 1"] 91')).toBe('1. 91 *')
  })

  it("reads tuzdyks in a start, from PlayStrategy's form too", () => {
    for (const start of ['1-X-0-0-0-0-0-0-0-0-0-x-0-0-0-0-0-2-1-1-N', '2S,5,t,2/1S,t,7 1 1 N 40']) {
      expect(endOf(`[FEN "${start}"]`)).toMatchObject({ pits: { 0: 1, 18: 2 }, tuzdyks: [12, 1], turn: 1 })
    }
  })

  it.each([
    ['77', 'the move "77" disagrees with the board, where it is 76(10).'],
    ['76X', 'where it is 76(10).'],
    ['76(12)', 'where it is 76(10).'],
    [`${LAST} 91(85)`, 'where it is 91(82).'],
    ['76 61', 'cannot be played: Black may sow 1, 2, 3, 4, 5, 7, 8, 9.'],
    ['7698', '"7698" is not a move'],
    [`${LAST} 91 12`, 'comes after the end'],
    [`${LAST} 91 0-1`, 'but the game ends 85-77.'],
    ['[Variant "Oware Abapa"] C', 'have a parseGame of their own'],
    ['[FEN "t,t,7/9 0 0 S"]', 'A row cannot have two tuzdyks.'],
    ['[FEN "4-4-0-0-S"]', 'two rows of 9 pits'],
  ])('refuses %j', (text, why) => {
    expect(refusal(() => parseGame(text))).toEqual({ code: 'invalid-notation', message: expect.stringContaining(why) })
  })

  it('answers any text with a coded refusal or a record that replays', () => {
    const words = fc.array(
      fc.constantFrom(
        '76',
        '98',
        '89',
        '77',
        'X',
        '(10)',
        '(',
        ')',
        '1.',
        '2.',
        '1-0',
        '*',
        ' ',
        ' ',
        '\n',
        '{',
        '}',
        LAST,
      ),
    )
    check(
      fc.property(
        fc.oneof(
          words.map((all) => all.join('')),
          fc.string({ unit: 'binary' }),
          fc.anything(),
        ),
        (text) => {
          let record: unknown
          try {
            record = parseGame(text).record
          } catch (error) {
            return error instanceof RuleError && error.code === 'invalid-notation'
          }
          return replay(engine, record).game === 'togyzkumalak'
        },
      ),
      500,
    )
  })
})

describe('formatGame', () => {
  it('names the variant and the players', () => {
    expect(formatGame(parseGame('[Variant "bestemshe"] 54').record, { Site: 'Home' })).toBe(
      '[Variant "Bestemshe"]\n[Site "Home"]\n[White "White"]\n[Black "Black"]\n[Result "*"]\n\n1. 54(6) *\n',
    )
  })

  it('writes any game so that it reads back whole, from its start or from the middle', () => {
    check(
      fc.property(anyOptions, fc.nat(), (options, seed) => {
        for (const start of [createGame(options), ...statesOf(options, seed).slice(30, 31)]) {
          const record = playedFrom(start, seed)
          expect(endOf(formatGame(record))).toStrictEqual(replay(engine, record))
        }
      }),
      40,
    )
  })
})
