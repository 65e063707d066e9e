import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { writeRawvf } from '../../testing/replay-files'
import { actionsIn, actionsOf, expectUnreadable, GAME, GAME_ACTIONS } from '../../testing/replays'
import { parseReplay } from '../index'

const HEAD = 'Width: 3\nHeight: 2\nMines: 1\nBoard:\n0*0\n000\n'
const whole = writeRawvf(GAME)

describe('RAWVF', () => {
  it.each([
    ['from Windows', `\ufeff${whole.replaceAll('\n', '\r\n')}`],
    ['with CRLF and blank lines', whole.replaceAll('\n', '\r\n\r\n')],
    ['with some lines that end in CR alone', whole.replaceAll(')\n', ')\r')],
    ['with no-break spaces', whole.replaceAll(' ', '\u00a0')],
    ['in capitals', whole.toUpperCase()],
    ['with blank lines', whole.replaceAll('\n', '\n \n')],
    ['indented, with stray spaces', whole.replace(/^|$/gm, ' \t').replaceAll(':', ' :').replaceAll(' (', '\t( ')],
    ['without its last line break', whole.trimEnd()],
    ['without the Events line', whole.replace('Events:\n', '')],
    ['without columns and rows', whole.replace(/ \d+ \d+ \(/g, '(')],
    ['with the buttons after each place', whole.replaceAll(')', ') (l)')],
    [
      'with other keys',
      writeRawvf(GAME, 'Time: 9.000\nMode: UPK\nLevel: Custom\nLives: 1\nAutoflag: Off\nOldWidth: 1\n'),
    ],
    ['with other lines', whole.replace('Events:', '$&\n0.000 start\nnumber2 5 3\n0.1 mvp 1\n0.1 pressed 1 1\nwon')],
  ])('is read %s', (_, text) => {
    expect(actionsIn(text)).toEqual(GAME_ACTIONS)
  })

  it('needs only the sizes, and trusts the pixels', () => {
    const { player, record } = parseReplay(`${HEAD}0 lc 3 2 (15 16)\n0 lr 3 2 (15 16)`)
    expect([player, record.options!.questionMarks, record.actions]).toEqual([null, false, actionsOf('reveal 1 0 0')])
  })

  it('needs no Mines line, and with SuperClick takes a left click on an open cell for a chord', () => {
    const game =
      'Width: 3\nHeight: 1\nBoard:\n*00\n0 lc (24 8)\n0 lr (24 8)\n1 rc (8 8)\n1 rr (8 8)\n2 lc (24 8)\n2 lr (24 8)'
    expect(actionsIn(`SuperClick: On\n${game}`)).toEqual(actionsOf('reveal 0 1 0', 'flag 0 0 1000', 'chord 0 1 2000'))
    expect(actionsIn(`SuperClick: Off\n${game}`).at(-1).type).toBe('reveal')
  })

  it('rounds any decimals to milliseconds, on either side of 0', () => {
    const times = ['-1.5', '-0.0004', '-0', '.25', '1.001', '2.', '9.0196']
    const { mouse } = parseReplay(HEAD + times.map((time) => `${time} mv (-0 -8)\n`).join(''))
    expect(mouse).toEqual([-1500, 0, 0, 250, 1001, 2000, 9020].map((at) => ({ at, row: -0.5, col: 0 })))
  })

  it('takes the size of a cell, and either name for question marks', () => {
    const { record } = parseReplay(`SquareSize: 24\nquestionmarks: ON\n${HEAD}0 rc (47 23)\n`)
    expect([record.options!.questionMarks, record.actions]).toEqual([true, actionsOf('flag 0 1 0')])
  })

  it.each([
    [`Mode: Cheat\n${HEAD}`, /cheat/],
    [`Mode: Cheat (hinted)\n${HEAD}`, /cheat/],
    [`Lives: 2\n${HEAD}`, /Lives/],
    ...['Autoflag', 'Lawnmower', 'ElmarTechnique', 'NonoMouse', 'SuperFlag'].map(
      (key) => [`${key.toUpperCase()}: on\n${HEAD}`, new RegExp(key)] as const,
    ),
    [`SuperClick: yes\n${HEAD}`, /SuperClick must be On or Off/],
    ...['x', '0', '3-2', '2 1', '1-2 2'].map((value) => [`Untimed: ${value}\n${HEAD}`, /Untimed must/] as const),
    [`level: MARATHON\n${HEAD}`, /marathon/],
    [`${HEAD}0.5 mt\n`, /question marks/],
    [`Marks: Online\n${HEAD}`, /On or Off/],
    [`Marks: Not on\n${HEAD}`, /On or Off/],
    [`SquareSize: 0\n${HEAD}`, /0 pixels/],
    [HEAD.replace('Height: 2\n', ''), /needs a Height line/],
    [HEAD.replace('3', '3px'), /Width must be a whole number/],
    [HEAD.replace('3', '-3'), /Width must be a whole number/],
    [HEAD.replace('3', '4'), /says 4 columns, but the board has 3/],
    [HEAD.replace('2', '3'), /says 3 rows, but the board has 2/],
    [HEAD.replace('2', '1'), /more rows than its Height of 1/],
    [HEAD.replace('1', '2'), /says 2 mines, but the board has 1/],
    [HEAD.replace('000', '0x0'), /says 2 rows, but the board has 1/],
    [HEAD + HEAD, /more than one board/],
    ...[
      '0.5 lc 1 1 (8',
      '0.5 lc 1 1 (8 8',
      '0.5 lc 1 1',
      '0.5 lc 1 1 8 8)',
      '0.5 lc (x 8)',
      '0.5 lc (8 )',
      'lc (8 8)',
      '0.5 ll 1 1 (8 8)',
      '0.5 lclick (8 -8)',
      '0.5 (8 8)',
      '0,5 lc (8 8)',
      '0.5.1 mr (8 8)',
      '1000000000000 lc (8 8)',
    ].map((line) => [`${HEAD}\n${line}\n0.6 lr (8 8)\n`, /^Line 8 must be a mouse event/] as const),
  ] as const)('%#: is refused with its cause', expectUnreadable)

  it('is too large past 1,000 cells a side', () => {
    expect(refusal(() => parseReplay(HEAD.replace('3', '4000000000'))).code).toBe('too-large')
  })
})
