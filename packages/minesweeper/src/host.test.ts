import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import {
  asPlayer,
  createGame,
  describeEvent,
  engine,
  formatAction,
  outcome,
  parseActions,
  parseView,
  reveal,
  step,
  toText,
  view,
} from './index'

const wide = createGame({ rows: 11, cols: 703, mines: 900, seed: 1 })
const small = createGame({ layout: ['.*..'], questionMarks: true })
const typed = (text) => parseActions(wide, text).map(({ type, row, col }) => `${type} ${row} ${col}`)

it('gives 1 for a win and 0 for a loss', () => {
  const board = createGame({ layout: ['*.'] })
  expect([1, 0].map((col) => engine.rewards(reveal(board, { row: 0, col })))).toEqual([[1], [0]])
})

it('does not let a player write the time', () => {
  const player = asPlayer(engine, 0)
  const first = player.step(small, { type: 'reveal', row: 0, col: 0, at: 0 }, 1000).state
  expect(outcome(player.step(first, { type: 'reveal', row: 0, col: 3, at: 0 }, 8000).state).elapsed).toBe(7000)
  expect(player.step(small, { type: 'reveal', row: 0, col: 0, at: 0 }).error.path).toBe('at')
})

describe('a typed move', () => {
  it.each([
    ['b4', ['reveal 3 1']],
    ['REVEAL  B 4', ['reveal 3 1']],
    ['Flag AA11', ['flag 10 26']],
    ['chord zz1, flag aaa2', ['chord 0 701', 'flag 1 702']],
    ['b4 c4', ['reveal 3 1', 'reveal 3 2']],
    ['flag a1 reveal b4', ['flag 0 0', 'reveal 3 1']],
    ['flag a1\nb4', ['flag 0 0', 'reveal 3 1']],
  ])('reads %j', (text, actions) => {
    expect(typed(text)).toEqual(actions)
  })

  it.each(['flag B4 C5', 'flag B4, C5', 'chord B10 C 5', 'B4 flag', 'f B4', 'flag 4', '4B', 'B4C', 'B-1'])(
    'cannot read %j',
    (text) => {
      expect(refusal(() => typed(text)).code).toBe('invalid-notation')
    },
  )

  it('names the edges of the board by their labels', () => {
    expect(['A12', 'A0', 'AAB1'].map((text) => refusal(() => typed(text)))).toMatchObject([
      {
        reason: 'no-such-row',
        params: { row: 11, first: '1', last: '11' },
        message: expect.stringContaining('1 to 11'),
      },
      { reason: 'no-such-row', path: 'row' },
      { reason: 'no-such-column', params: { col: 703, first: 'A', last: 'AAA' }, path: 'col' },
    ])
  })

  it('is written with its word', () => {
    expect([25, 26, 702].map((col) => formatAction(wide, { type: 'flag', row: 9, col, at: 5 }))).toEqual([
      'flag Z10',
      'flag AA10',
      'flag AAA10',
    ])
  })
})

describe('a labelled board', () => {
  const opened = reveal(wide, { row: 0, col: 0 })
  const [header, ...lines] = toText(opened).split('\n')

  it('has each cell under the last letter of its column', () => {
    expect(header.slice(0, 9)).toBe('    A B C')
    expect(lines.slice(0, 11).map((line) => line.length)).toEqual(Array(11).fill(header.length))
  })

  it('is read back, also from a spreadsheet and without its status', () => {
    expect(parseView(toText(opened))).toEqual({ cells: view(opened).cells, mines: 900 })
    expect(parseView('\n,a,b\n1,1,#\n2,1,#\n,,', { mines: 1 }).cells).toEqual([
      [1, 'hidden'],
      [1, 'hidden'],
    ])
  })

  it.each([
    ['A B\n1 1 #\n3 1 #', "Line 3 must begin with its row's number, 2."],
    ['A B\n1 1 #\n2 1', 'Line 3 has 1 cell, under 2 letters.'],
  ])('is refused if a row or a cell is missing', (text, message) => {
    expect(refusal(() => parseView(text, { mines: 1 }))).toEqual({ code: 'invalid-notation', message })
  })
})

it('tells events in words', () => {
  const told = (text, times = []) => {
    let state = small
    return parseActions(small, text).flatMap((action, index) => {
      const result = step(state, { ...action, at: times[index] })
      state = result.state
      return result.events.map((event) => describeEvent(event, view(state)))
    })
  }
  expect(told('flag b1 flag b1 flag b1 reveal b1')).toEqual([
    'B1 is flagged.',
    'B1 has a question mark.',
    'B1 is no longer marked.',
    'The mine at B1 explodes.',
    'You lose.',
  ])
  expect(told('a1 d1')).toEqual([
    'A1 opens, and touches 1 mine.',
    '2 cells open, beginning with D1.',
    'You clear the board.',
  ])
  expect(told('a1 d1', [0, 1250]).at(-1)).toBe('You clear the board in 1.25 s.')
})
