import { obeysTheLaws } from '@parlor/testing'
import fc from 'fast-check'
import { describe, expect, expectTypeOf, it } from 'vitest'
import {
  chord,
  createGame,
  createStore,
  engine,
  flag,
  formatBoard,
  legalActions,
  type MinesweeperOptions,
  type MinesweeperOutcome,
  type MinesweeperStore,
  reveal,
  step,
  toText,
} from './index'
import { at, clicks, layouts, places, play } from './testing/boards'

const questionMarks = fc.boolean()
const random = { seed: fc.nat(), firstClick: fc.constantFrom('opening', 'safe', 'any'), questionMarks }
const side = fc.integer({ min: 2, max: 5 })
const options: fc.Arbitrary<MinesweeperOptions> = fc.oneof(
  { weight: 1, arbitrary: fc.record({ level: fc.constant('beginner'), ...random }) },
  {
    weight: 5,
    arbitrary: fc
      .record({ rows: side, cols: side, mines: fc.nat(), ...random })
      .map((size) => ({ ...size, mines: 1 + (size.mines % (size.rows * size.cols - 1)) })),
  },
  {
    weight: 5,
    arbitrary: fc.tuple(layouts(4, 5), questionMarks, fc.boolean()).map(([layout, marks, hasStart]) => ({
      layout,
      questionMarks: marks,
      ...(hasStart && { start: places(layout).find(({ row, col }) => layout[row]![col] === '.') }),
    })),
  },
)

obeysTheLaws({ engine, options, verbs: { reveal, flag, chord }, otherActions: clicks(4), toText })

describe('legalActions', () => {
  it('lists the reveals, then the flags, then the chords that would open something', () => {
    const state = play(
      { layout: ['*..', '...'], start: at(0, 1), questionMarks: true },
      { type: 'reveal', ...at(1, 0) },
      { type: 'reveal', ...at(1, 1) },
      { type: 'flag', ...at(0, 0) },
      { type: 'flag', ...at(1, 2) },
      { type: 'flag', ...at(1, 2) },
    )
    expect(legalActions(state).map(({ type, row, col }) => `${type} ${row}${col}`)).toEqual([
      'reveal 02',
      'reveal 12',
      'flag 00',
      'flag 02',
      'flag 12',
      'chord 01',
      'chord 11',
    ])
  })
})

describe('engine', () => {
  it('names its game and version', () => {
    expect(engine).toMatchObject({ game: 'minesweeper', version: 1 })
  })

  it('gives a store the types of its options, actions and events', () => {
    const store = createStore(engine, { layout: ['.*'] })
    expectTypeOf(store).toEqualTypeOf<MinesweeperStore>()
    const heard: MinesweeperOutcome[] = []
    store.on('gameOver', ({ outcome }) => heard.push(outcome))
    expectTypeOf(formatBoard(store.getState(), 'text')).toBeString()
    store.dispatch({ type: 'reveal', row: 0, col: 0 })
    expect(heard).toEqual([{ won: true, elapsed: 0 }])
  })

  it('refuses an action of no known type', () => {
    expect(step(createGame({ layout: ['.*'] }), { type: 'dig', row: 0, col: 0 } as never)).toMatchObject({
      error: { code: 'invalid-action', path: 'type' },
    })
  })
})

describe('toText', () => {
  it('draws the board and a line of status', () => {
    const state = play(
      { layout: ['..*.**.', '.......'], questionMarks: true },
      { type: 'reveal', ...at(0, 0), at: 0 },
      { type: 'flag', ...at(0, 2) },
      { type: 'flag', ...at(0, 3) },
      { type: 'flag', ...at(0, 6) },
      { type: 'flag', ...at(0, 6), at: 2999 },
    )
    expect(toText(state)).toBe('. 1 F F # # ?\n. 1 # # # # #\nPlaying. Mines left: 1. Time: 2 s.')
    expect(toText(reveal(state, at(0, 4)))).toMatch(/^\. 1 F X ! \* \?\n.*\nLost\./)
  })
})
