import { describe, expect, expectTypeOf, it } from 'vitest'
import {
  type BowlingAction,
  type BowlingState,
  type BowlingStore,
  createGame,
  createStore,
  engine,
  parseSheet,
  playerOf,
  step,
  variants,
} from '.'
import { fault, times } from './testing/play'

function events(from: string | BowlingState, action: BowlingAction) {
  const result = step(typeof from === 'string' ? parseSheet(from) : from, action)
  if (!result.ok) throw new Error(result.error.message)
  return result.events
}
const types = (sheet: string, action: BowlingAction) => events(sheet, action).map(({ type }) => type)
const plain = (pins: number) => ({ pins, foul: false, split: false })

describe('the events of a ball', () => {
  it('are the roll alone in mid-frame', () => {
    expect(events('X', { type: 'roll', pins: 7 })).toEqual([
      { type: 'roll', player: 0, frame: 1, ball: 0, mark: '7', ...plain(7) },
    ])
  })

  it('go from the ball to the totals to the turn', () => {
    expect(events('Ann: X X\nBo: X 7', { type: 'roll', pins: 3 })).toEqual([
      { type: 'roll', player: 1, frame: 1, ball: 1, mark: '/', ...plain(3) },
      { type: 'spare', player: 1, frame: 1, ball: 1 },
      { type: 'frameScored', player: 1, frame: 0, score: 20, total: 20 },
      { type: 'turn', player: 0, frame: 2, ball: 0, pinsLeft: 10, standing: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] },
    ])
    expect(types('72 -', { type: 'roll', pins: 0 })).toEqual(['roll', 'frameScored', 'turn'])
    expect(types('Ann:\nBo:', { type: 'roll', pins: 10 })).toEqual(['roll', 'strike', 'turn'])
  })

  it('tell of fouls and splits', () => {
    const place = { player: 0, frame: 0, ball: 0 }
    const fivePin = createGame({ variant: 'five-pin' })
    expect(events(fivePin, { type: 'roll', foul: true })[1]).toEqual({ type: 'foul', ...place, penalty: 15 })
    expect(events('', { type: 'roll', standing: [7, 10] })[1]).toEqual({ type: 'split', ...place, standing: [7, 10] })
    expect(events('', { type: 'roll', pins: 8, split: true })[1]).toEqual({ type: 'split', ...place, standing: null })
  })

  it('have no turn for a ball out of order', () => {
    expect(events('Ann:\nBo:', { type: 'roll', pins: 10, player: 1 }).slice(1)).toEqual([
      { type: 'strike', player: 1, frame: 0, ball: 0 },
    ])
  })

  it('end with gameOver', () => {
    expect(events('XXXXXXXXXXX', { type: 'roll', pins: 10 }).slice(1)).toEqual([
      { type: 'strike', player: 0, frame: 9, ball: 2 },
      { type: 'frameScored', player: 0, frame: 9, score: 30, total: 300 },
      { type: 'gameOver', outcome: { winners: [0], scratchWinners: [0], scores: [300], totals: [300] } },
    ])
  })
})

describe('the events of a correction', () => {
  it('give the frame before and after, and each score or total that changed', () => {
    expect(events('Ann: X X X X X\nBo: 11 22 33', { type: 'correct', player: 1, frame: 1, balls: [2, 3] })).toEqual([
      { type: 'corrected', player: 1, frame: 1, balls: [plain(2), plain(3)], previous: [plain(2), plain(2)] },
      { type: 'frameScored', player: 1, frame: 1, score: 5, total: 7 },
      { type: 'frameScored', player: 1, frame: 2, score: 6, total: 13 },
    ])
    expect(events('5/ 24', { type: 'correct', frame: 1, balls: [3, 2] }).slice(1)).toEqual([
      { type: 'frameScored', player: 0, frame: 0, score: 13, total: 13 },
      { type: 'frameScored', player: 0, frame: 1, score: 5, total: 18 },
    ])
  })

  it('end the game only if it was not over', () => {
    const opens = '11'.repeat(9)
    const fix = (balls: number[]): BowlingAction => ({ type: 'correct', frame: 9, balls })
    expect(types(`${opens} 7/`, fix([7, 2]))).toEqual(['corrected', 'frameScored', 'gameOver'])
    expect(types(`${opens} 71`, fix([7, 2]))).toEqual(['corrected', 'frameScored'])
    expect(types(`${opens} 72`, fix([7, 3]))).toEqual(['corrected', 'turn'])
    expect(types(`${opens} 72`, fix([7, 2]))).toEqual([])
  })
})

it('announces a change to a player, and nothing if there is none', () => {
  expect(events('Ann:\nBo:', { type: 'updatePlayer', player: 1, handicap: 9 })).toEqual([
    { type: 'playerUpdated', player: 1, name: 'Bo', handicap: 9 },
  ])
  expect(events('Ann:', { type: 'updatePlayer', name: 'Ann' })).toEqual([])
})

it.each(['roll', 'correct', 'updatePlayer'])('step refuses an unknown key in %s', (type) => {
  expect(step(createGame(), { type, extra: 1 } as never)).toMatchObject({
    error: { code: 'invalid-action', path: 'extra' },
  })
})

it('runs in a typed store', () => {
  const store: BowlingStore = createStore(engine)
  const heard: number[] = []
  store.on('frameScored', (event) => heard.push(event.total))
  for (const pins of [3, 4]) store.dispatch({ type: 'roll', pins })
  expect([heard, store.save().game, store.save().version]).toEqual([[7], 'bowling', 1])
  expectTypeOf(store.getState()).toEqualTypeOf<BowlingState>()
})

describe('createGame', () => {
  it('starts ten-pin for one', () => {
    const players = [{ name: 'Player 1', handicap: 0, frames: [], current: [] }]
    expect(createGame()).toEqual({ game: 'bowling', version: 1, variant: 'ten-pin', players, turn: 0 })
  })

  it('takes up to 64 players', () => expect(createGame({ players: times(64, 'Ann') }).players).toHaveLength(64))

  it.each([
    [{ variant: 'constructor' }, 'invalid-options variant'],
    [{ lanes: 2 }, 'invalid-options lanes'],
    [{ players: [] }, 'invalid-options players'],
    [{ players: 'Ann' }, 'invalid-options players'],
    [{ players: ['Ann', ''] }, 'invalid-options players[1]'],
    [{ players: [{ handicap: 3 }] }, 'invalid-options players[0].name'],
    [{ players: [{ name: 'Ann', handicap: -1 }] }, 'invalid-options players[0].handicap'],
    [{ players: [{ name: 'Ann', handicap: 1001 }] }, 'invalid-options players[0].handicap'],
    [{ players: times(65, 'Ann') }, 'too-large players'],
  ])('refuses bad options (%#)', (options, expected) =>
    expect(fault(() => createGame(options as never))).toBe(expected),
  )
})

describe('playerOf', () => {
  const game = parseSheet('Ann: X\nBo:')

  it.each([
    [{ type: 'roll', pins: 11 }, 1],
    [{ type: 'roll', pins: 1, player: 0 }, 0],
    [{ type: 'correct', player: 1, frame: 0, balls: [] }, 1],
    [{ type: 'updatePlayer', player: 0, name: 'Al' }, 0],
    [{ type: 'updatePlayer', name: 'Al' }, null],
    [{ type: 'roll', pins: 1, player: 2 }, null],
    [{ type: 'roll' }, null],
    [null, null],
  ])('gives %j to %j', (action, player) => expect(playerOf(game, action)).toBe(player))

  it('gives a roll after the end to no one, and a correction to the only player', () => {
    const actions = [
      { type: 'roll', pins: 1 },
      { type: 'correct', frame: 0, balls: [10] },
    ]
    expect(actions.map((action) => playerOf(parseSheet('X'.repeat(12)), action))).toEqual([null, 0])
  })
})

it('spells out options in one way', () => {
  const full = { variant: 'ten-pin', players: [{ name: 'Player 1', handicap: 0 }] }
  for (const options of [{}, { players: ['Player 1'] }, full]) expect(engine.readOptions(options)).toEqual(full)
})

it('keeps its variants whatever is done to the exported copy', () => {
  const last = variants.pop()
  const game = createGame({ variant: last })
  variants.push(last)
  expect(game.variant).toBe('five-pin')
})
