import { check, playout, refusal, viaJson } from '@parlor/testing'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createGame, engine, formatGame, formatMoves, parseGame, presets, RuleError, replay, resign } from './index'
import { anyOptions, statesOf } from './testing/games'

const recordOf = (options, ...moves) => ({
  game: 'mancala',
  version: 1,
  options,
  actions: moves.map((move) => (typeof move === 'number' ? { type: 'sow', pit: move } : move)),
})
const endOf = (text) => replay(engine, parseGame(text).record)
const lettersOf = (text) => formatMoves(createGame({ variant: 'oware' }), parseGame(text).record.actions)
const whyNot = (text) => {
  const { code, message } = refusal(() => parseGame(text))
  expect(code).toBe('invalid-notation')
  return message
}

/** South captures two for a majority, with one seed left in their row and two in North's. */
const MAJORITY = '[FEN "1-1-1-2-5-2-S"]'

describe('parseGame', () => {
  it('gives the tags, and a record of Oware', () => {
    const text = '[Event "A \\"small\\" [cup] \\\\ C:\\d"]\n[South "Ama"]\n[North "?"]\n\n1. C c 2. F b 3. D+3 *\n'
    expect(parseGame(text)).toStrictEqual({
      tags: { Event: 'A "small" [cup] \\ C:\\d', South: 'Ama', North: '?', Result: '*' },
      record: recordOf({ variant: 'oware', players: ['Ama', 'North'] }, 2, 9, 5, 8, 3),
    })
  })

  it.each([
    'CcFbD',
    '1. C 1. c 2.\n\nF\n\nb 3. D\n\n*',
    'C {a note} 1... c 2. F b 3. D',
    'C, c, F, b, D + 3',
    '\ufeff1.C\u00a0c\r\n2.F b\r\n\r\n3.\tD+3 *\r\n',
    '1. C {or 1. F (sharp)} 1... c 2. F!? $4 2. … b+0 3. D+3!!',
    '1. C (1. F {no )} a (1... b)) c 2. F b 3. D',
    '[ variant “Oware” ] [Result "?"] [FEN ""] 7. C c 8. F b 9. D ½ – ½',
  ])('reads %j', (text) => expect(lettersOf(text)).toBe('CcFbD'))

  it('reads Kalah, its switches and a start', () => {
    const { record } = parseGame(
      '[Variant "kalah"][Rules "relay=true, capture=false end=no-move"][FEN "2S,1S/1S,1S 0 0 N 1"]',
    )
    expect(record.options).toMatchObject({
      variant: 'kalah',
      rules: { relay: true, capture: false, end: 'no-move' },
      position: { pits: [1, 1, 0, 1, 2, 0], turn: 1 },
    })
  })

  it.each(['B+2 7-2', 'B+2 8-4', 'B+3 1-0', 'B *', '[Result "1-0"] B 7-2'])('takes %j for a majority', (moves) => {
    expect(endOf(`${MAJORITY} ${moves}`).outcome).toEqual({ winner: 0, scores: [8, 4], reason: 'majority' })
  })

  it('plays on past a majority if the moves do, unless the rules say otherwise', () => {
    expect(endOf(`[Rules "grandSlam=capture"]${MAJORITY} B+2 b`).rules).toEqual({
      grandSlam: 'capture',
      majority: 'play-on',
    })
    expect(endOf(`${MAJORITY} B+2 b`).ply).toBe(2)
    expect(whyNot(`[Rules "majority=keep"]${MAJORITY} B+2 b`)).toContain('"b" comes after the end')
  })

  it.each([
    ['C c F b D 0-1', 1],
    ['[Result "1-0"] C', 0],
    ['C c F b D 3-0', 0],
    ['C 23-25', 1],
    ['C 1/2-1/2', undefined],
    ['C 0-0', undefined],
  ])('takes the result of the unfinished %j for a resignation, if it is decisive', (text, winner) => {
    expect(endOf(text).outcome ?? {}).toMatchObject(winner === undefined ? {} : { winner, reason: 'resignation' })
    expect(endOf(text).outcome === null).toBe(winner === undefined)
  })

  it.each([
    [' {nothing} ', 'The text holds no game: it has no tags and no moves.'],
    ['C c\n F b D+2', 'Line 2, column 6: the move "D+2" disagrees with the board, where it is D+3.'],
    ['C+2', 'where it is C.'],
    ['C C', 'Line 1, column 3: the move "C" cannot be played: North may sow a, b, c, d, e, f.'],
    ['1. C c 3. F b', 'Line 1, column 8: move number 1 is followed by 3'],
    ['C; c', 'Line 1, column 2: ";" is not a move, a move number or a result.'],
    ['C {c', 'column 3: this comment has no closing }.'],
    ['C (c {d)', 'column 6: this comment has no closing }.'],
    ['C (c (d)', 'column 3: this variation has no closing ).'],
    ['[Event Cup] C', 'a tag must look like'],
    ['[Event "A"] [event "B"]', 'the tag "event" comes twice'],
    ['C c [Event "B"] C', 'column 5: a second game begins here'],
    ['C c * F', 'column 7: the text goes on after the result'],
    ['C c * 1. C', 'column 7: a second game begins here'],
    ['1. C c\n\n1. A a', 'Line 3, column 1: a second game begins here'],
    ['7. C c 7. A a', 'column 8: a second game begins here'],
    ['C c\n1. A a', 'Line 2, column 1: a second game begins here'],
    ['C c\n\nA a', 'Line 3, column 1: a second game begins here'],
    ['C 5-0', 'The result is given as "5-0", but the moves stop at 0-0.'],
    [`${MAJORITY} B 2-7`, 'but the game ends 8-4.'],
    [`${MAJORITY} B 0-1`, 'but the game ends 8-4.'],
    [`${MAJORITY} B 1/2-1/2`, 'but the game ends 8-4.'],
    ['[Result "1-0"] C 0-1', 'The Result tag says "1-0", but the moves end with "0-1".'],
    ['[FEN "0-1-0-0-S"] A', '"A" comes after the end of the game'],
    ['[Variant "Togyzkumalak"] 76', 'Togyzkumalak has a parseGame of its own'],
    ['[FEN "4-4-S"]', 'The tags describe no game. Two equal rows'],
    ['[Rules "relay"]', 'A rule must look like relay=true; got "relay".'],
    ['[Rules "relay=true"]', 'only for Kalah'],
    ['[Resume "{"]', 'The Resume tag is damaged.'],
    ['[Resume "{\\"ply\\":-1}"]', 'ply must be'],
    [7, 'must be text'],
  ])('refuses %j', (text, why) => expect(whyNot(text)).toContain(why))

  it('keeps its limits', () => {
    const tags = (count) => Array.from({ length: count }, (_, index) => `[T${index} ""]`).join('')
    expect(Object.keys(parseGame(tags(100)).tags)).toHaveLength(100)
    for (const text of [tags(101), ' '.repeat(3e6), '[FEN "4800-1-0-0-S"]'])
      expect(refusal(() => parseGame(text)).code).toBe('too-large')
  })

  it('refuses the longest text of any one part, with a short message', () => {
    for (const part of ['(', '{', '1', 'A', '[a "', '\\"', 'C '])
      expect(whyNot(`[Event "${part.repeat(400_000)}`).length).toBeLessThan(200)
    for (const part of ['(', '{', '1', 'A', 'C ']) expect(whyNot(part.repeat(900_000)).length).toBeLessThan(200)
  })

  it('answers damaged text with a coded refusal or a record that replays', () => {
    const damage = fc.array(
      fc.tuple(
        fc.nat(),
        fc.nat(3),
        fc.string({ unit: fc.constantFrom(...'[]{}()"\\\n+-*./ 019AFaf=é'), maxLength: 3 }),
      ),
      { maxLength: 3 },
    )
    check(
      fc.property(anyOptions, fc.nat(), damage, (options, seed, edits) => {
        const actions = playout(engine, createGame(options), seed)
          .slice(0, 20)
          .map(({ action }) => action)
        const text = edits.reduce(
          (now, [at, cut, put]) => now.slice(0, at % now.length) + put + now.slice((at % now.length) + cut),
          formatGame(recordOf(options, ...actions)),
        )
        let record: unknown
        try {
          record = parseGame(text).record
        } catch (error) {
          return error instanceof RuleError && ['invalid-notation', 'too-large'].includes(error.code)
        }
        return replay(engine, viaJson(record)).game === 'mancala'
      }),
      500,
    )
  })
})

describe('formatGame', () => {
  it('writes Oware as OGN, with the tags given', () => {
    expect(
      formatGame(recordOf({ variant: 'oware' }, 2, 9, 5, 8, 3), {
        Event: 'A "cup" \\',
        north: 'Kofi',
        FEN: 'x',
        Result: '1-0',
      }),
    ).toBe(
      '[Variant "Oware Abapa"]\n[Event "A \\"cup\\" \\\\"]\n[South "South"]\n[North "Kofi"]\n[Result "*"]\n\n1. C c 2. F b 3. D+3 *\n',
    )
  })

  it('writes the switches, the start and a resignation, and numbers turns rather than sowings', () => {
    expect(formatGame(recordOf(presets.mangala, 3, 0, 10, 7, 1, { type: 'resign', player: 0 })).split('\n')).toEqual([
      '[Variant "Kalah"]',
      '[South "South"]',
      '[North "North"]',
      '[Result "0-1"]',
      '[Rules "leftovers=finisher keepOne=true evenCapture=true"]',
      '[FEN "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"]',
      '',
      '1. D A d a 2. B 0-1',
      '',
    ])
  })

  it('gives both stores as the result of a finished game, and keeps an agreed draw', () => {
    expect(formatGame(parseGame(`${MAJORITY} B`).record)).toContain('\n1. B+2 8-4\n')
    for (const text of ['[Result "½-½"] C', '[result "½-½"] C', 'C 1/2-1/2', 'C 0-0', '[RESULT "*"] C ½-½']) {
      const { record, tags } = parseGame(text)
      expect(formatGame(record, tags)).toContain('\n1. C 1/2-1/2\n')
    }
  })

  it('writes any game so that it reads back whole, in short lines', () => {
    check(
      fc.property(
        anyOptions,
        fc.nat(),
        fc.nat(60),
        fc.constantFrom(undefined, 0, 1),
        (options, seed, length, loser) => {
          const record = recordOf(
            options,
            ...playout(engine, createGame(options), seed)
              .slice(0, length)
              .map(({ action }) => action),
          )
          if (loser !== undefined && !replay(engine, record).outcome)
            record.actions.push({ type: 'resign', player: loser })
          const text = formatGame(record)
          expect(endOf(text)).toStrictEqual(replay(engine, record))
          for (const line of text.split('\n\n')[1].split('\n')) expect(line.length).toBeLessThanOrEqual(80)
        },
      ),
    )
  })

  it('writes a game that goes on from a state, with its ply and history', () => {
    check(
      fc.property(anyOptions, fc.nat(), (options, seed) => {
        const middle = statesOf(options, seed).at(seed % 9)
        for (const start of middle ? [middle, resign(middle, 1)] : []) {
          const record = {
            game: 'mancala',
            version: 1,
            start,
            actions: playout(engine, start, seed).map(({ action }) => action),
          }
          expect(endOf(formatGame(record))).toStrictEqual(replay(engine, record))
        }
      }),
      40,
    )
  })

  it.each([
    [null, 'invalid-options', 'tags'],
    [{ 'My tag': 'x' }, 'invalid-options', 'tags'],
    [{ Site: 'x', site: 'y' }, 'invalid-options', 'tags'],
    [{ Round: 2 }, 'invalid-options', 'tags.Round'],
    [{ Event: 'a\n[Result "1-0"]' }, 'invalid-options', 'tags.Event'],
    [{ Event: 'a'.repeat(10_001) }, 'too-large', 'tags.Event'],
    [Object.fromEntries(Array.from({ length: 91 }, (_, index) => [`T${index}`, ''])), 'too-large', 'tags'],
  ])('refuses bad tags (%#)', (tags, code, path) => {
    expect(refusal(() => formatGame(recordOf({}), tags))).toMatchObject({ code, path })
  })

  it('refuses what is not a true record', () => {
    for (const wrong of [createGame(), recordOf({}, 7)])
      expect(refusal(() => formatGame(wrong)).code).toBe('invalid-record')
  })
})
