import { refusal } from '@parlor/testing'
import { describe, expect, expectTypeOf, it } from 'vitest'
import {
  boardStats,
  chord,
  createGame,
  createStore,
  engine,
  flag,
  formatBoard,
  isOver,
  layout,
  legalActions,
  levels,
  type MinesweeperOutcome,
  type MinesweeperStore,
  outcome,
  reveal,
  step,
  toText,
  view,
} from './index'
import { at, play } from './testing/boards'

describe('legalActions', () => {
  it('is empty once the game is over', () => {
    expect(legalActions(play({ layout: ['.*.'] }, { type: 'reveal', ...at(0, 1) }))).toEqual([])
  })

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

describe('engine.readOptions', () => {
  const off = { questionMarks: false, countClicks: false, chordFlags: false }
  const spelt = { rows: 9, cols: 9, mines: 10, firstClick: 'opening', seed: '7', ...off } as const

  it('spells out options that begin the same game in the same way', () => {
    expect(engine.readOptions!({ level: 'beginner', seed: 7 })).toEqual(spelt)
    expect(engine.readOptions!(spelt)).toEqual(spelt)
    expect(engine.readOptions!({ layout: ['.*'] })).toEqual({ layout: ['.*'], ...off })
  })
})

describe('what is plainly no state', () => {
  const state = createGame({ layout: ['.*'] })
  const calls = { view, isOver, outcome, legalActions, layout, boardStats, formatBoard, reveal, flag, chord }

  it.each(Object.entries(calls))('is refused by %s', (_, call) => {
    for (const wrong of [undefined, view(state), { ...state, game: 'mancala' }]) {
      expect(refusal(() => call(wrong as never, at(0, 0) as never)).code).toBe('invalid-state')
    }
  })
})

describe('levels', () => {
  it('is a copy, whose change changes no game', () => {
    Object.assign(levels.beginner, { mines: 20 })
    const { mines } = createGame({ level: 'beginner', seed: 1 })
    Object.assign(levels.beginner, { mines: 10 })
    expect(mines).toBe(10)
  })
})

describe('view', () => {
  it('has the outcome', () => {
    expect(view(createGame({ layout: ['.*'], start: at(0, 0) })).outcome).toEqual({ won: true, elapsed: 0 })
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
    expect(toText(state)).toBe(
      '   A B C D E F G\n1  . 1 F F # # ?\n2  . 1 # # # # #\nPlaying. Mines left: 1. Time: 2 s.',
    )
    expect(toText(reveal(state, at(0, 4)))).toMatch(/\n1 {2}\. 1 F X ! \* \?\n.*\nLost\./)
  })
})
