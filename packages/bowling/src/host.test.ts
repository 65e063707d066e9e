import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import {
  asPlayer,
  createGame,
  describeEvent,
  engine,
  formatAction,
  parseActions,
  roll,
  step,
  updatePlayer,
  view,
} from '.'

const solo = createGame()
const pair = createGame({ players: ['Ann', { name: 'Bo', handicap: 1 }] })
const fivePin = createGame({ variant: 'five-pin' })
const bowled = (state, text) => parseActions(state, text).reduce(roll, state)
const counts = (state, text) => parseActions(state, text).map(({ pins }) => pins)

function told(state, action) {
  const { state: after, events } = step(state, action)
  return events.map((event) => describeEvent(event, view(after)))
}

it('says who plays, who is up and who won, with handicap', () => {
  const second = bowled(pair, 'X')
  expect([engine.players(second), engine.toMove(second), engine.rewards(second)]).toEqual([['Ann', 'Bo'], [1], null])
  const end = bowled(pair, '11'.repeat(20))
  expect([end, updatePlayer(end, { player: 0, handicap: 1 })].map(engine.rewards)).toEqual([
    [0, 1],
    [0.5, 0.5],
  ])
})

it('lets a bowler change their name, but leaves handicaps and new players to the host', () => {
  const ann = asPlayer(engine, 0)
  expect(ann.step(pair, { type: 'updatePlayer', player: 0, name: 'Annie' }).ok).toBe(true)
  for (const action of [
    { type: 'updatePlayer', player: 0, name: 'Ann', handicap: 200 },
    { type: 'addPlayer', name: 'Cy' },
  ]) {
    expect(ann.step(pair, action).error.reason).toBe('not-your-move')
  }
})

describe('typed balls', () => {
  it.each([
    ['X 7/ 9', [10, 7, 3, 9]],
    ['x7/9–×', [10, 7, 3, 9, 0, 10]],
    ['10, 1 0;10', [10, 1, 0, 10]],
    ['72 G/ 11', [7, 2, 0, 10, 1, 1]],
    ['- X', [0, 10]],
  ])('reads %j', (text, pins) => {
    expect(counts(solo, text)).toEqual(pins)
  })

  it('reads fouls and splits', () => {
    expect(parseActions(solo, 'F5 S8 1 (7)')).toMatchObject([
      { pins: 0, foul: true },
      { pins: 5 },
      { pins: 8, split: true },
      { pins: 1 },
      { pins: 7, split: true },
    ])
  })

  it('reads five-pin’s counts whole, and its fouls with their pins', () => {
    expect(counts(fivePin, 'X 13 / 5 5 3')).toEqual([15, 13, 2, 5, 5, 3])
    expect(parseActions(fivePin, 'F5 F')).toMatchObject([
      { pins: 5, foul: true },
      { pins: 0, foul: true },
    ])
    expect(refusal(() => parseActions(fivePin, '553')).code).toBe('invalid-notation')
  })

  it.each(['710', '10X', 'X10', '100', 'gg', 'good game', '7.5'])('cannot read %j', (text) => {
    expect(refusal(() => parseActions(createGame({ variant: 'candlepin' }), text)).code).toBe('invalid-notation')
  })

  it('gives each ball to whoever is up, or all to the player who typed them', () => {
    expect(view(bowled(pair, 'X 7/')).players.map(({ frames }) => frames[0].kind)).toEqual(['strike', 'spare'])
    expect(parseActions(bowled(pair, '4'), '7/', { player: 1 })).toEqual(
      [7, 3].map((pins) => ({ type: 'roll', pins, player: 1 })),
    )
  })

  it('refuses a ball against the rules, with the game’s reason', () => {
    expect(['/', '7 X', '7 10'].map((text) => refusal(() => parseActions(solo, text)).reason)).toEqual([
      'spare-on-first-ball',
      'too-many-pins',
      'too-many-pins',
    ])
    const out = updatePlayer(pair, { player: 1, withdrawn: true })
    expect(refusal(() => parseActions(out, '/', { player: 1 })).reason).toBe('withdrawn')
  })

  it.each([
    [solo, { pins: 10 }, 'X'],
    [solo, { pins: 0 }, '0'],
    [bowled(solo, '0'), { pins: 10 }, '/'],
    [solo, { standing: [7, 10] }, '(8)'],
    [solo, { pins: 4, foul: true }, 'F'],
    [fivePin, { pins: 5, foul: true }, 'F5'],
    [fivePin, { foul: true }, 'F'],
    [bowled(fivePin, '5 5'), { pins: 5 }, '5'],
  ])('writes a ball as its mark: %#', (state, ball, mark) => {
    expect(formatAction(state, { type: 'roll', ...ball })).toBe(mark)
  })

  it('writes nothing but a roll', () => {
    for (const action of [{ type: 'addPlayer', name: 'Cy' }, { type: 'updatePlayer' }]) {
      expect(refusal(() => formatAction(solo, action)).code).toBe('invalid-notation')
    }
  })
})

it.each([
  [solo, { pins: -1 }, 'negative-count', { frameNumber: 1, left: 10, got: -1 }],
  [bowled(solo, 'X 7'), { pins: 4 }, 'too-many-pins', { frameNumber: 2, left: 3, got: 4 }],
  [bowled(fivePin, '13'), { pins: 1 }, 'impossible-count', { frameNumber: 1, counts: [0, 2], got: 1 }],
  [solo, { standing: [11] }, 'no-such-pin', { last: 10, got: 11 }],
  [roll(solo, { standing: [5] }), { standing: [4] }, 'pins-already-down', { frameNumber: 1, leaves: [[5]], got: [4] }],
  [bowled(solo, '9'), { standing: [4, 5] }, 'too-many-standing', { frameNumber: 1, left: 1, got: [4, 5] }],
  [solo, { pins: 3, standing: [5] }, 'count-differs-from-leave', { frameNumber: 1, count: 9, got: 3 }],
  [solo, { pins: 9, split: true }, 'not-a-split', { frameNumber: 1 }],
  [solo, { standing: [7, 10], split: false }, 'unmarked-split', { frameNumber: 1 }],
  [pair, { pins: 1, player: 2 }, 'no-such-player', { last: 1, got: 2 }],
  [
    bowled(solo, 'X'),
    { type: 'correct', frame: 0, balls: [1, 2, 3] },
    'too-many-balls',
    { frameNumber: 1, limit: 2, got: 3 },
  ],
  [bowled(solo, 'X 1'), { type: 'correct', frame: 0, balls: [1] }, 'frame-unfinished', { frameNumber: 1 }],
  [
    solo,
    { type: 'correct', frame: 2, balls: [1] },
    'frame-not-bowled',
    { name: 'Player 1', frameNumber: 3, framesBegun: 0 },
  ],
  [solo, { type: 'updatePlayer', handicap: -1 }, 'out-of-range', { expected: 'integer', min: 0, max: 1000, got: -1 }],
])('has a reason for each refused move: %#', (state, action, reason, params) => {
  const { error } = step(state, { type: 'roll', ...action })
  expect([error.code, error.reason, error.params]).toEqual(['illegal-move', reason, params])
})

it.each([
  [pair, { pins: 10 }, ['Ann knocks down 10 pins.', 'Ann bowls a strike.', 'Bo is up in frame 1.']],
  [bowled(pair, '9'), { pins: 1 }, ['Ann knocks down 1 pin.', 'Ann makes a spare.', 'Bo is up in frame 1.']],
  [
    bowled(pair, '9'),
    { pins: 0 },
    ['Ann knocks down nothing.', 'Ann scores 9 in frame 1, for a total of 9.', 'Bo is up in frame 1.'],
  ],
  [pair, { standing: [7, 10] }, ['Ann knocks down 8 pins.', 'Ann leaves the 7-10 split.']],
  [pair, { pins: 8, split: true }, ['Ann knocks down 8 pins.', 'Ann leaves a split.']],
  [pair, { pins: 3, foul: true }, ['Ann knocks down 3 pins.', 'Ann fouls, so the ball scores 0.']],
  [fivePin, { pins: 5, foul: true }, ['Player 1 knocks down pins worth 5.', 'Player 1 fouls, which costs 15.']],
  [
    createGame({ players: [{ name: 'Owls', lineup: ['Cy', 'Di'] }] }),
    { pins: 10 },
    ['Cy of Owls knocks down 10 pins.', 'Cy of Owls bowls a strike.', 'Di of Owls is up in frame 2.'],
  ],
  [bowled(pair, '3'), { type: 'correct', player: 0, frame: 0, balls: [4] }, ["Ann's frame 1 is corrected."]],
  [pair, { type: 'updatePlayer', player: 1, name: 'Bob' }, ['Player 2 is now Bob, with a handicap of 1.']],
  [pair, { type: 'updatePlayer', player: 1, withdrawn: true }, ['Bo withdraws.']],
  [
    updatePlayer(pair, { player: 1, withdrawn: true }),
    { type: 'updatePlayer', player: 1, withdrawn: false },
    ['Bo is back in the game.'],
  ],
  [pair, { type: 'addPlayer', name: 'Cy' }, ['Cy joins the game.']],
  [pair, { type: 'addPlayer', name: 'Cy', handicap: 9 }, ['Cy joins the game, with a handicap of 9.']],
])('tells events in words: %#', (state, action, sentences) => {
  expect(told(state, { type: 'roll', ...action })).toEqual(sentences)
})

it('names the winners', () => {
  const last = (state, balls, pins) => told(bowled(state, '1'.repeat(balls)), { type: 'roll', pins }).at(-1)
  expect([last(solo, 19, 1), last(pair, 39, 1), last(pair, 39, 0)]).toEqual([
    'Player 1 finishes with 20.',
    'Bo wins with 21.',
    'Ann and Bo tie with 20.',
  ])
})
