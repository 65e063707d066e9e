import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import * as mancala from './index'
import * as togyzkumalak from './togyzkumalak'

const { createGame, engine, formatAction, parseActions, presets, sow, step } = mancala
const north = sow(createGame(), 5)
const at = (pits, options = {}) => createGame({ ...options, position: { pits, turn: 0 } })

function told(game, state, action) {
  const { state: after, events } = game.step(state, typeof action === 'number' ? { type: 'sow', pit: action } : action)
  return events.map((event) => game.describeEvent(event, game.view(after)))
}

it('says who plays, whose move it is and who won', () => {
  expect([engine.players(north), engine.toMove(north), engine.rewards(north)]).toEqual([['South', 'North'], [1], null])
  const ends = [at([0, 5, 0, 3]), at([0, 4, 0, 4]), mancala.resign(north, 0)]
  expect(ends.map(engine.rewards)).toEqual([
    [1, 0],
    [0.5, 0.5],
    [0, 1],
  ])
  expect(engine.resample(north, 0, 1)).toBe(north)
})

describe('a typed move', () => {
  it.each(['3', 'c', 'C', ' 03 '])('reads %j in the row of the player to move', (text) => {
    expect(parseActions(north, text)).toStrictEqual([{ type: 'sow', pit: 9 }])
  })

  it('follows the turn, unless it is told who typed', () => {
    expect(parseActions(createGame(), 'a b a').map(({ pit }) => pit)).toEqual([0, 1, 7])
    expect(refusal(() => parseActions(createGame(), 'a b a', { player: 0 })).reason).toBe('out-of-turn')
    expect([{}, { player: 0 }].map((options) => parseActions(north, 'Resign', options)[0].player)).toEqual([1, 0])
  })

  it.each(['0', '7', '8', 'g', '34'])('does not take %j for a store or an opponent’s pit', (text) => {
    expect(refusal(() => parseActions(createGame(), text)).message).toBe("There is no such pit. South's are A to F.")
  })

  it.each(['ab', 'a1', '1a', '-1', '1.5', 'resigned'])('cannot read %j', (text) => {
    expect(refusal(() => parseActions(north, text)).code).toBe('invalid-notation')
  })

  it('has only numbers in Togyzkumalak', () => {
    const black = togyzkumalak.sow(togyzkumalak.createGame(), 0)
    expect(togyzkumalak.parseActions(black, '9')).toEqual([{ type: 'sow', pit: 18 }])
    expect(togyzkumalak.formatAction(black, { type: 'sow', pit: 18 })).toBe('9')
    expect(refusal(() => togyzkumalak.parseActions(black, 'a')).code).toBe('invalid-notation')
  })

  it('is written as its letter, if it is legal', () => {
    expect(
      [
        { type: 'sow', pit: 9 },
        { type: 'resign', player: 1 },
      ].map((action) => formatAction(north, action)),
    ).toEqual(['c', 'resign'])
    expect(refusal(() => formatAction(north, { type: 'sow', pit: 0 })).reason).toBe('opponents-pit')
  })
})

describe('a refusal', () => {
  const starved = at([0, 1, 0, 0, 0, 3, 20, 0, 0, 0, 0, 0, 0, 20], { variant: 'oware' })
  const slam = at([3, 1, 0, 1, 0, 0], { variant: 'oware', rules: { grandSlam: 'illegal' } })

  it.each([
    [starved, { pit: 0 }, 'empty-pit', { pit: 0, label: 'A' }],
    [starved, { pit: 8 }, 'opponents-pit', { pit: 8, label: 'b', owner: 'North', name: 'South' }],
    [starved, { pit: 6 }, 'store', { pit: 6, owner: 'South' }],
    [starved, { pit: 13 }, 'store', { pit: 13, owner: 'North' }],
    [north, { pit: 14 }, 'off-board', { name: 'North', first: 'a', last: 'f' }],
    [starved, { pit: 1 }, 'must-feed', { pit: 1, label: 'B', opponent: 'North', choices: ['F'] }],
    [slam, { pit: 1 }, 'grand-slam', { pit: 1, label: 'B', opponent: 'North' }],
    [north, { pit: 7, player: 0 }, 'out-of-turn', { name: 'North' }],
    [north, { pit: 7, ply: 0 }, 'stale-move', { moveNumber: 1, currentMoveNumber: 2 }],
    [north, { type: 'resign', player: 2 }, 'no-such-player', { got: 2 }],
  ])('has a reason for each cause: %#', (state, action, reason, params) => {
    const { error } = step(state, { type: 'sow', ...action })
    expect([error.code, error.reason, error.params]).toEqual(['illegal-move', reason, params])
  })
})

describe('events in words', () => {
  it('tells a sowing, an extra turn, a capture, a sweep and the end', () => {
    expect(told(mancala, createGame(), 0)).toEqual(['South sows 6 stones from pit A.', 'South moves again.'])
    expect(told(mancala, at([1, 0, 0, 2, 3, 1]), 0)).toEqual([
      'South sows 1 stone from pit A.',
      'South captures 3 stones.',
      'The stones that are left go to the stores: 3 to North.',
      'North wins 4-3.',
    ])
    expect(told(mancala, north, { type: 'resign', player: 1 })).toEqual(['South wins: North resigned.'])
  })

  it('names the owner of a pit that a relay lifts, and tells a pass', () => {
    expect(told(mancala, createGame({ rules: { relay: true } }), 5)[1]).toBe("South sows 7 stones from North's pit e.")
    const sungka = at([1, 0, 1, 0, 0, 0, 0, 0], { rules: presets.sungka.rules })
    expect(told(mancala, sungka, 0).at(-1)).toBe('North has no stones, and passes.')
  })

  it('tells the making of a tuzdyk from what it collects later', () => {
    const pits = Object.assign(Array(20).fill(0), { 0: 20, 8: 3, 11: 2, 17: 20 })
    const game = (changes, tuzdyks) =>
      togyzkumalak.createGame({ position: { pits: Object.assign([...pits], changes), tuzdyks, turn: 0 } })
    expect(told(togyzkumalak, game({}), 8)[1]).toBe("White makes a tuzdyk of Black's pit 2, and captures its 3 stones.")
    expect(told(togyzkumalak, game({ 11: 0 }, [11, null]), 8)[1]).toBe("White's tuzdyk collects 1 stone.")
    expect(told(togyzkumalak, game({ 11: 3 }), 8)[1]).toBe('White captures 4 stones.')
  })
})
