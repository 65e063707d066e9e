import { describe, expect, expectTypeOf, it } from 'vitest'
import {
  createGame,
  createStore,
  engine,
  formatBoard,
  legalActions,
  type MinesweeperOutcome,
  type MinesweeperStore,
  reveal,
  step,
  toText,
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
