import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import {
  createGame,
  isOver,
  legalActions,
  nextDeadline,
  outcome,
  results,
  step,
  tick,
  toText,
  view,
  whack,
} from '../index'
import { occupied, run, SMALL, started } from '../testing/games'

const three = { molesPerRound: { min: 3, max: 3 } }

describe('rounds', () => {
  it('wait for the first action', () => {
    const ready = createGame({ difficulty: SMALL, seed: 1 })
    expect(view(ready)).toEqual({
      ...{ status: 'ready', time: 0, round: 0, rounds: 2, score: 0, outOf: 0, roundScore: 0, molesLeft: 0 },
      ...{
        outcome: null,
        livesLeft: null,
        timeLeft: 1000,
        duration: 1000,
        streak: 0,
        multiplier: 1,
        holes: [null, null, null, null],
      },
    })
    expect([nextDeadline(ready), results(ready).rounds]).toEqual([0, []])
    expect(view(tick(ready, 300))).toMatchObject({ status: 'playing', round: 0, timeLeft: 700 })
  })

  it('raise every number of moles from min to max, in every hole', () => {
    const boards = Array.from({ length: 100 }, (_, seed) =>
      occupied(started({ molesPerRound: { min: 1, max: 3 } }, seed)),
    )
    expect(new Set(boards.map(String)).size).toBe(4 + 6 + 4)
  })

  it('draw their own holes', () => {
    const game = started({ holes: 1000, rounds: 5 })
    expect(new Set([0, 1, 2, 3, 4].map((round) => occupied(tick(game, round * 1000))[0])).size).toBe(5)
  })

  it('report all that falls due in one tick, each at its own time', () => {
    const game = createGame({
      difficulty: { ...SMALL, holes: 1, roundMs: { start: 1000, end: 600 }, breakMs: 50 },
      seed: 1,
    })
    const mole = (id, from, until) => ({ hole: 0, id, kind: 'mole', from, until, avoid: false, hitsLeft: 1, points: 1 })
    const { state, events } = run(game, [
      { type: 'whack', hole: 0, at: 10 },
      { type: 'whack', hole: 0, at: 20 },
      { type: 'tick', at: 9999 },
    ])
    expect(events).toEqual([
      { type: 'roundStarted', at: 0, round: 0, until: 1000 },
      { type: 'moleUp', at: 0, ...mole(0, 0, 1000) },
      { type: 'hit', at: 10, ...mole(0, 0, 1000), hitsLeft: 0, scored: 1 },
      { type: 'miss', at: 20, hole: 0, scored: 0 },
      { type: 'roundEnded', at: 1000, round: 0, score: 1, outOf: 1 },
      { type: 'roundStarted', at: 1050, round: 1, until: 1850 },
      { type: 'moleUp', at: 1050, ...mole(1, 1050, 1850) },
      { type: 'escaped', at: 1850, ...mole(1, 1050, 1850) },
      { type: 'roundEnded', at: 1850, round: 1, score: 0, outOf: 1 },
      { type: 'gameOver', at: 1850, outcome: { score: 1, outOf: 2 } },
    ])
    expect(view(state)).toMatchObject({ status: 'over', time: 1850, timeLeft: 0, round: 1, roundScore: 0 })
    expect(outcome(state)).toEqual({ score: 1, outOf: 2 })
  })

  it('have a break between them, which shows the round just played', () => {
    const game = started({ breakMs: 500 })
    const resting = tick(whack(game, { hole: occupied(game)[0], at: 1 }), 1100)
    expect(view(resting)).toMatchObject({ status: 'break', round: 0, roundScore: 1, timeLeft: 400, duration: 500 })
    expect(view(tick(resting, 1600))).toMatchObject({
      status: 'playing',
      round: 1,
      roundScore: 0,
      timeLeft: 900,
      duration: 1000,
    })
    expect([2499, 2500].map((at) => isOver(tick(resting, at)))).toEqual([false, true])
  })
})

describe('time', () => {
  it('is floored, and never runs back', () => {
    const game = tick(started(), 500.9)
    expect(view(game).time).toBe(500)
    for (const at of [500.99, 100, -1]) expect(tick(game, at)).toBe(game)
    expect(view(whack(game, { hole: 0, at: 3 })).time).toBe(500)
  })

  it('leaves the holes the same array while no mole moves', () => {
    const game = started()
    const empty = game.holes.indexOf(null)
    for (const next of [tick(game, 999), whack(game, { hole: empty, at: 5 })])
      expect(view(next).holes).toBe(view(game).holes)
  })
})

describe('a whack', () => {
  it('scores a mole once, however fast the double click', () => {
    const game = started(three)
    const [hole] = occupied(game)
    const twice = whack(whack(game, { hole, at: 7 }), { hole, at: 7 })
    expect(view(twice)).toMatchObject({ score: 1, roundScore: 1, molesLeft: 2, outOf: 3 })
  })

  it('is in time until the last millisecond', () => {
    const game = started({ breakMs: 10 })
    expect([999.9, 1000].map((at) => view(whack(game, { hole: occupied(game)[0], at })).score)).toEqual([1, 0])
  })

  it('is dropped if the game ends first', () => {
    expect(step(started(), { type: 'whack', hole: 0, at: 2000 })).toEqual(step(started(), { type: 'tick', at: 2000 }))
  })

  it('is listed for each mole, after the tick', () => {
    const game = tick(started(three), 5)
    expect(legalActions(game)).toEqual([
      { type: 'tick', at: 1000 },
      ...occupied(game).map((hole) => ({ type: 'whack', hole, at: 5 })),
    ])
  })

  it.each([
    [{ hole: 4, at: 5000 }, 'illegal-move', 'hole'],
    [{ hole: -1, at: 0 }, 'illegal-move', 'hole'],
    [{ hole: 0.5, at: 0 }, 'invalid-action', 'hole'],
    [{ hole: 0 }, 'invalid-action', 'at'],
    [{ hole: 0, at: Infinity }, 'invalid-action', 'at'],
    [{ hole: 0, at: 0, hard: true }, 'invalid-action', 'hard'],
  ])('%j is refused', (input, code, path) => {
    expect(refusal(() => whack(started(), input))).toMatchObject({ code, path })
    expect(step(started(), { type: 'whack', ...input }).error).toMatchObject({ code, path })
  })
})

it('has no moves and no deadline once it is over', () => {
  const over = tick(started(), 2000)
  expect([legalActions(over), nextDeadline(over)]).toEqual([[], null])
  expect(refusal(() => tick(over, 3000)).code).toBe('game-over')
  expect(refusal(() => whack(over, { hole: 99, at: 0 })).code).toBe('game-over')
})

it('refuses a tick with a hole or without a time', () => {
  expect(step(started(), { type: 'tick', at: 1, hole: 0 }).error).toMatchObject({
    code: 'invalid-action',
    path: 'hole',
  })
  expect(refusal(() => tick(started(), '5'))).toMatchObject({ code: 'invalid-action', path: 'at' })
})

describe('results', () => {
  it('have no accuracy or reaction time before there is a whack to judge', () => {
    expect(results(started())).toMatchObject({
      accuracy: null,
      reactionMs: null,
      bestStreak: 0,
      rounds: [{ outOf: 1 }],
    })
  })

  it('add the rounds up', () => {
    const full = started({ holes: 3, ...three })
    const whacks = [
      [0, 900],
      [1, 950],
      [1, 960],
      [2, 1100],
      [0, 1300],
    ].map(([hole, at]) => ({ type: 'whack', hole, at }))
    const none = { blunders: 0, avoided: 0 }
    expect(results(run(full, [...whacks, { type: 'tick', at: 2000 }]).state)).toEqual({
      ...{ score: 4, outOf: 6, whacks: 5, hits: 4, misses: 1, escapes: 2, ...none },
      kinds: [{ kind: 'mole', risen: 6, whacked: 4, escaped: 2 }],
      rounds: [
        { score: 2, outOf: 3, whacks: 3, hits: 2, misses: 1, escapes: 1, ...none },
        { score: 2, outOf: 3, whacks: 2, hits: 2, misses: 0, escapes: 1, ...none },
      ],
      accuracy: 0.8,
      bestStreak: 2,
      reactionMs: { best: 100, median: 600 },
    })
    expect(results(run(full, whacks.slice(0, 4)).state).reactionMs).toEqual({ best: 100, median: 900 })
  })
})

it('draws each phase as text', () => {
  const changes = { holes: 5, molesPerRound: { min: 5, max: 5 }, breakMs: 500, streak: { every: 1, max: 2 } }
  const game = whack(started(changes), { hole: 1, at: 250 })
  const empty = '\n1 ( )  2 ( )  3 ( )\n4 ( )  5 ( )'
  expect(
    [createGame({ difficulty: { ...SMALL, ...changes }, seed: 1 }), game, tick(game, 1100), tick(game, 9999)].map(
      toText,
    ),
  ).toEqual([
    `Ready. Score 0 out of 0.${empty}`,
    'Round 1 of 2, 0.8 s left. Score 1 out of 5 (×2).\n1 (o)  2 ( )  3 (o)\n4 (o)  5 (o)',
    `Break, 0.4 s left. Score 1 out of 5.${empty}`,
    `Game over. Score 1 out of 15.${empty}`,
  ])
  const lone = (kind) => toText(started({ holes: 1, kinds: [{ name: 'k', ...kind }] })).slice(-3)
  expect([{ avoid: true }, { hits: 2 }, { hits: 12 }].map(lone)).toEqual(['(!)', '(2)', '(9)'])
})
