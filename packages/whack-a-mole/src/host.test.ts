import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { asPlayer, createGame, describeEvent, engine, formatAction, parseActions, step, tick, view } from './index'

const ONE = { holes: 1, rounds: 1, molesPerRound: { min: 1, max: 1 }, roundMs: { start: 1000, end: 1000 } }
const game = (changes = {}) => createGame({ difficulty: { ...ONE, ...changes }, seed: 1 })
const later = tick(createGame({ seed: 1 }), 100)

function play(start, text) {
  let state = start
  const told = parseActions(start, text).flatMap((action) => {
    const result = step(state, action)
    state = result.state
    return result.events.map((event) => describeEvent(event, view(state)))
  })
  return { told, rewards: engine.rewards(state) }
}

it('rewards the share of the best score, from 0 to 1', () => {
  const two = game({ holes: 2, molesPerRound: { min: 2, max: 2 }, missPenalty: 5 })
  expect(['1 2 wait 1000', '1 wait 1000', '1 1 wait 1000', '1'].map((text) => play(two, text).rewards)).toEqual([
    [1],
    [0.5],
    [0],
    null,
  ])
  expect(play(game({ kinds: [{ name: 'bomb', avoid: true }] }), 'wait 1000').rewards).toEqual([0])
})

it('leaves ticks, and the time of a whack, to the host', () => {
  const player = asPlayer(engine, 0)
  expect(player.step(later, { type: 'tick', at: 200 }, 200).error.reason).toBe('not-your-move')
  expect(player.step(later, { type: 'whack', hole: 0, at: 101 }, 300).state.time).toBe(300)
})

describe('a typed move', () => {
  it('is a hole from 1, whacked now, or a wait from now', () => {
    expect(parseActions(later, '5, WAIT 50ms 1 wait25')).toEqual([
      { type: 'whack', hole: 4, at: 100 },
      { type: 'tick', at: 150 },
      { type: 'whack', hole: 0, at: 150 },
      { type: 'tick', at: 175 },
    ])
    expect(refusal(() => parseActions(later, '0'))).toMatchObject({
      reason: 'no-such-hole',
      params: { hole: -1, label: '0' },
    })
  })

  it.each(['wait', 'wait 1,005', 'wait 1.5', 'wait 2s', 'wait -5', '5a'])('cannot read %j', (text) => {
    expect(refusal(() => parseActions(later, text)).code).toBe('invalid-notation')
  })

  it('is written with the wait that comes first, as far as the end of the game', () => {
    const write = (action) => formatAction(tick(game(), 100), { type: 'whack', hole: 0, ...action })
    expect([{ at: 5 }, { at: 300 }, { at: 1000 }, { at: 1e300 }].map(write)).toEqual([
      '1',
      'wait 200 1',
      'wait 900',
      'wait 900',
    ])
  })
})

it('tells events in words', () => {
  expect(
    play(game({ kinds: [{ name: 'helmet', hits: 2, points: 3 }], missPenalty: 1 }), '1 1 1 wait 1000').told,
  ).toEqual([
    'Round 1 of 1 begins.',
    'A mole (helmet) rises in hole 1.',
    'You hit the mole (helmet) in hole 1, with 1 hit to go.',
    'You hit the mole (helmet) in hole 1, for 3 points.',
    'You miss at hole 1, and lose 1 point.',
    'Round 1 ends with 2 out of 3.',
    'The game is over, with a score of 2 out of 3.',
  ])
  expect(play(game({ kinds: [{ name: 'bomb', avoid: true }] }), 'wait 1000').told[2]).toBe(
    'The mole (bomb) to avoid in hole 1 leaves.',
  )
  expect(play(game({ lives: 1 }), 'wait 1000').told).toEqual(
    expect.arrayContaining(['The mole in hole 1 escapes.', 'You are out of lives, with a score of 0.']),
  )
  expect(play(game({ holes: 2, hopMs: { min: 400, max: 400 } }), 'wait 500').told[2]).toMatch(
    /^The mole hops from hole (1 to hole 2|2 to hole 1)\.$/,
  )
})
