import { refusal, viaJson } from '@parlor/testing'
import { beforeEach, describe, expect, it } from 'vitest'
import { createGame, restore, tick, whack } from './index'
import { started } from './testing/games'

const full = { holes: 3, rounds: 3, molesPerRound: { min: 3, max: 3 }, breakMs: 100 }
const swing = (state, ...whacks) => whacks.reduce((next, [hole, at]) => whack(next, { hole, at }), state)

// Round 0 had two hits, a miss and an escape. Round 1 is half over, with a hit and two moles up.
let playing
beforeEach(() => {
  playing = tick(swing(started(full), [0, 10], [1, 20], [1, 30], [0, 1200]), 1600)
})

function refusedAt(state, change) {
  const data = viaJson(state)
  change(data)
  const { code, path } = refusal(() => restore(data))
  expect(code).toBe('invalid-state')
  return path
}

const set = (path, value) => (data) => {
  const keys = path.match(/\w+/g)
  keys.slice(0, -1).reduce((part, key) => part[key], data)[keys.at(-1)] = value
}

it.each([
  ['rng', [0, 0, 0, 0]],
  ['difficulty.holes', 2000],
  ['status', 'paused'],
  ['time', 1099],
  ['score', 4],
  ['outOf', 7],
  ['streak', 3],
  ['bestStreak', 0],
  ['bestStreak', 4],
  ['risen', 7],
  ['targets', 7],
  ['up', 1],
  ['cues', []],
  ['nextCue', 0],
  ['holes', [null]],
  ['holes[1].hitsLeft', 0],
  ['holes[1].hitsLeft', 2],
  ['holes[1].points', 0],
  ['holes[1].points', 2],
  ['past', [{}, {}, {}]],
  ['past[0].until', 999],
  ['past[0].hits', 4],
  ['past[0].score', 1],
  ['past[0].score', 3],
  ['past[0].whacks', 2],
  ['past[0].whacks', 4],
  ['past[0].blunders', 1],
  ['past[0].avoided', 1],
  ['past[0].misses', -1],
  ['past[0].reactions', [10]],
  ['past[0].reactions', [1, 2, 3, 4]],
  ['past[0].reactions[0]', 1001],
  ['current.hits', 2],
  ['current.until', 2099],
  ['current.reactions[0]', 501],
])('refuses %s = %j in mid-game', (path, value) => {
  expect(refusedAt(playing, set(path, value))).toBe(path)
})

it('refuses a mole that the seed does not put there', () => {
  expect(refusedAt(playing, set('holes[1].id', 99))).toBe('holes')
  expect(refusedAt(tick(playing, 2150), set('holes[1]', playing.holes[1]))).toBe('holes[1]')
})

it('refuses a ready game in which something has happened', () => {
  expect(refusedAt(createGame({ seed: 1 }), set('time', 5))).toBe('time')
})

it('refuses a status that the time or the round contradicts', () => {
  const [resting, over] = [tick(playing, 2150), tick(playing, 9999)]
  const cleared = swing(started({ holes: 1 }), [0, 10])
  expect([
    refusedAt(resting, set('time', 2200)),
    refusedAt(resting, set('time', 2099)),
    refusedAt(resting, set('status', 'over')),
    refusedAt(over, set('status', 'break')),
    refusedAt(over, set('time', 3201)),
    refusedAt(cleared, set('time', 1000)),
    refusedAt(cleared, set('difficulty.endWhenCleared', true)),
  ]).toEqual(['time', 'status', 'past', 'past', 'time', 'time', 'status'])
})

it('lets a cleared round end early, but not before its last mole rose', () => {
  const waiting = started({ holes: 1, staggerMs: 500, breakMs: 100, endWhenCleared: true })
  const { at } = waiting.cues[0]
  const cleared = swing(waiting, [0, at])
  expect(restore(viaJson(cleared))).toEqual(cleared)
  expect(refusedAt(cleared, set('current.until', at - 1))).toBe('current.until')
})

it('refuses armour that the whacks do not account for', () => {
  const whole = started({ holes: 1, kinds: [{ name: 'armoured', hits: 3 }] })
  const dented = swing(whole, [0, 10])
  expect(refusedAt(whole, set('holes[0].hitsLeft', 2))).toBe('current.reactions')
  expect(refusedAt(dented, set('holes[0].hitsLeft', 3))).toBe('current.reactions')
  expect(refusedAt(dented, set('current.whacks', 2))).toBe('current.whacks')
  expect(restore(viaJson(dented))).toEqual(dented)
})

describe('with kinds', () => {
  const kinds = [
    { name: 'small', points: 2 },
    { name: 'big', points: 5 },
    { name: 'cracker', points: 3, avoid: true },
    { name: 'bomb', points: 7, avoid: true },
  ]
  let game
  let big
  let bomb
  beforeEach(() => {
    game = started({ holes: 40, molesPerRound: { min: 40, max: 40 }, kinds, missPenalty: 10 })
    big = game.holes.findIndex(({ kind }) => kind === 'big')
    bomb = game.holes.findIndex(({ kind }) => kind === 'bomb')
  })

  it('refuses a score that its hits, blunders and misses cannot add up to', () => {
    const played = swing(game, [big, 1], [bomb, 2], [bomb, 3])
    const scoring = (score) => () => restore({ ...played, score, current: { ...played.current, score } })
    expect([2 - 7 - 10, 5 - 3 - 10].map((score) => scoring(score)().score)).toEqual([-15, -8])
    expect([-16, -7].map((score) => refusal(scoring(score)).path)).toEqual(['current.score', 'current.score'])
  })

  it('refuses a bomb that costs less, or that has gone unaccounted for', () => {
    expect(refusedAt(game, set(`holes[${bomb}].points`, 0))).toBe(`holes[${bomb}].points`)
    expect(refusedAt(game, set(`holes[${bomb}]`, null))).toBe('current.avoided')
  })
})
