import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { type BowlingOptions, createGame, formatSheet, parseSheet, roll, score, type Variant } from '..'
import { fault, play, times } from '../testing/play'

const NINE = '-- '.repeat(9)
const read = (text: string, options?: BowlingOptions) => formatSheet(parseSheet(text, options))

describe('parseSheet', () => {
  it.each([
    'X 7/ 9- X -8 8/ -6 X X X81',
    'X|7/|9-|X|-8|8/|-6|X|X|X||81',
    'X || 7/ || 9- || X || -8 || 8/ || -6 || X || X || X || 81 ||',
    'x7/9-x-88/-6xxx81',
    'x7/9-x-88/-6xxx 8 1',
    '× 73 90 X g8 82 06 X X X 8 1',
    'X 7 / 9 \u2212 X \u2014 8 8 / - 6 X X X 8 1',
    '\ufeff\r\n X, 7/,  9\u2013 ;\u00a0X,G8, 8/, 06, X, X, X81 \r\n,,,\r\n',
    'X\t7/\t9-\tX\t-8\t8/\t-6\tX\tX\tX81\t\t',
    'X\t\t7\t/\t9\t-\tX\t\t-\t8\t8\t/\t-\t6\tX\t\tX\t\tX\t8\t1',
    '"X","7/","9-","X","-8","8/","-6","X","X","X81"',
    '10, 7, 3, 9, 0, 10, 0, 8, 8, 2, 0, 6, 10, 10, 10, 8, 1',
    '10 | 7 3 | 9 0 | 10 | 0 8 | 8 2 | 0 6 | 10 | 10 | 10 8 1',
    ' 10|7|3|9|0|10|0|8|8|2|0|6|10|10|10|8|1',
    '10 || 7/3 || 9/- || 10 || -/8 || 8/2 || 0/6 || 10 || 10 || 10/8/1',
    '|| x || 7 / 3 || 9/G || 10 || \u2013/8 || 8/2 || 0/6 || 10 || 10 || 10 || 8/1 || ',
  ])('reads %j', (text) =>
    expect(parseSheet(text)).toEqual(play([10, 7, 3, 9, 0, 10, 0, 8, 8, 2, 0, 6, 10, 10, 10, 8, 1])),
  )

  it.each([
    ['', ''],
    ['(8)/ s7- S 61 ( 8 )1 ⑧/ ①2 f/ 5F', '(8)/ (7)- (6)1 (8)1 (8)/ (1)2 F/ 5F'],
    ['10', 'X'],
    ['10 11', '1- 11'],
    ['09 10', '-9 1-'],
    ['4/6', '4/ 6'],
    ['4/6 ||', '4/'],
    ['4/6 || F/10 || 3', '4/ F/ 3'],
    ['73 || 81', '7/ 81'],
    ['F8 || X', 'F8 X'],
    ['X 7 2 81', 'X 72 81'],
    ['7 2 X81', '72 X 81'],
    ['||X|72', 'X 72'],
    ['Ann: ||', 'Ann:'],
    ['X  7   /', 'X 7/'],
    [`${NINE}5/||5`, `${NINE}5/5`],
  ])('reads %j as %j', (text, marks) => expect(read(text)).toBe(marks))

  it.each([
    ['no-tap', '9 -9 8/', 'X -9 8/'],
    ['candlepin', '334 --X 55 X FFX', '334 --X 5/ X FFX'],
    ['candlepin', '3/3/4 || 0/0/10', '334 --X'],
    ['five-pin', 'x | 13 / | f5 0 10 | - - X | S10 2 F | ⑪', 'X | 13 / | F5 - 10 | - - 15 | (10) 2 F | (11)'],
    ['five-pin', '(10) / || XX', '(10) / | X | X'],
    ['five-pin', '15, 13, 2, 11', 'X | 13 / | 11'],
    ['five-pin', '15 || F13/2 || 5/5/5', 'X | F13 / | 5 5 5'],
    ['five-pin', 'F15 | ( 10 ) - - | s 11', 'F15 | (10) - - | (11)'],
  ])('reads %s %j', (variant, text, marks) => expect(read(text, { variant: variant as Variant })).toBe(marks))

  it.each([
    ...['56', '/5', 'X/', '-X', 'FX', '(9)', '7(2)', '(8', 'S', 'X 7? 9-', 'X'.repeat(13), `${NINE}X56`, `${NINE}345`],
    ...['X 7 21', 'X7 2', '7 2X', 'X|7|2', 'X|72||81', 'X, 7, 2, 81', '3\t\t4', '10 | 7 | 2 1', '10/0 ||', '4 || 5'],
    ...['4/5/3 ||', '4/5 || || 3/2', '7/ Ann\tX', 'Ann 72, 81', 'O9\tX', 'A\u0001: X', '"X" 7/', 'X "7/"'],
  ])('refuses %j', (text) => expect(refusal(() => parseSheet(text)).code).toBe('invalid-notation'))

  it.each([
    ['no-tap', '9/'],
    ['no-tap', '9- 81'],
    ['candlepin', '33/'],
    ['candlepin', '33 X'],
    ['five-pin', '1'],
    ['five-pin', '05'],
    ['five-pin', '100'],
    ['five-pin', '5 5 | 3'],
  ])('refuses %s %j', (variant, text) => {
    expect(fault(() => parseSheet(text, { variant: variant as Variant }))).toBe('invalid-notation')
  })

  it('names the line, the player, the frame and the mark', () => {
    expect(refusal(() => parseSheet('Ann: X\n\nBo: X X X 77')).message).toBe(
      'Line 3, Bo, frame 4, mark "7": Only 3 pins are standing in frame 4; got 7.',
    )
    expect(refusal(() => parseSheet('X'.repeat(13))).message).toMatch(/frame 10, mark "X": The tenth/)
    expect(refusal(() => parseSheet('X 7?')).message).toMatch(/frame 2, mark "\?": A mark is/)
    expect(refusal(() => parseSheet('X 7 21')).message).toMatch(/this is ball 1 /)
  })

  it('has limits', () => {
    expect(parseSheet('X\n'.repeat(64)).players).toHaveLength(64)
    const texts = ['X\n'.repeat(65), `${'n'.repeat(257)}: X`, ' '.repeat(2 ** 21 + 1)]
    expect(texts.map((text) => refusal(() => parseSheet(text)).code)).toEqual(times(3, 'too-large'))
    expect(fault(() => parseSheet(7 as never))).toBe('invalid-notation')
  })
})

describe('names on a sheet', () => {
  it.each([
    [' Zoë : X', 'Zoë: X'],
    ['Team 7: X/9: X', 'Team 7: X/9: X'],
    ['X: X', 'X: X'],
    ['"A",\tb:\tX', '"A", b: X'],
    [': X\n7', 'Player 1: X\nPlayer 2: 7'],
    ['Gus\tX\t7/', 'Gus: X 7/'],
    ['Malcolm X\t72', 'Malcolm X: 72'],
    ['"Ann-Marie Fox";"X";10', 'Ann-Marie Fox: X 1-'],
    ['| 李 | X | 72 |', '李: X 72'],
    ['```\n,Bo,X\n```', 'Bo: X'],
    ['Bo Gale,10,7', 'Bo Gale: X 7'],
    ['XX\tF/', 'X X F/'],
  ])('%j is %j', (text, sheet) => expect(read(text)).toBe(sheet))

  it('go to the players of the options, whose order and handicaps hold', () => {
    const players = [{ name: 'Ann  Lee', handicap: 20 }, 'bo', 'Bo', 'Cy', 'Zoe\u0308', 'Ed']
    const state = parseSheet('4\nBo: 3\nBO: 2\nann lee: 1\nZoë: 5', { players })
    expect(players.map((_, player) => score(state, { player }))).toEqual([1, 2, 3, 4, 5, 0])
    expect(state.players[0]).toMatchObject(players[0]!)
    expect(fault(() => parseSheet('AnnLee: X', { players }))).toBe('invalid-notation')
    expect(read('Bo: 1\nBo: 2', { players: [' Bo ', 'Bo'] })).toBe(' Bo : 1\nBo: 2')
  })

  it('must each find a player', () => {
    expect(refusal(() => parseSheet('Bo: X', { players: ['Ann'] })).message).toMatch(/^Line 1: .* called "Bo" left/)
    expect(refusal(() => parseSheet('X\nX', { players: ['Ann'] }))).toEqual({
      code: 'invalid-notation',
      message: 'Line 2: the options have no player left for it.',
    })
  })
})

it('formatSheet keeps a line for a player who has not bowled', () => {
  const state = roll(createGame({ players: ['Player 1', 'Bo'] }), 7)
  expect(formatSheet(state)).toBe('Player 1: 7\nBo:')
  expect(parseSheet(formatSheet(state))).toEqual(state)
})
