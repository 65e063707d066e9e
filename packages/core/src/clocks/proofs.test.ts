import { check } from '@parlor/testing'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { asPlayer, withClocks } from '../index'
import { laws } from '../laws'
import { bids, bidsOptions } from '../testing/bids'
import { hostActions, race, timeControls } from '../testing/timed'

const timed = withClocks(race)
const games = fc
  .tuple(timeControls, fc.integer({ min: 2, max: 3 }))
  .map(([control, players]) => ({ ...control, game: { players } }))
const turns = fc.array(fc.record({ think: fc.nat(120), again: fc.boolean() }), { maxLength: 25, size: 'max' })
const play = ({ again }, at) => ({ type: 'play', action: { type: 'go', again }, at })
const run = (state, actions) => actions.reduce((now, action) => timed.step(now, action).state ?? now, state)

function actionsOf(options, moves) {
  let at = options.startedAt ?? 0
  return moves.map((move) => {
    at += move.think
    return play(move, at)
  })
}

/** A chess clock that loses one millisecond at a time. */
function model({ initialMs = Infinity, incrementMs = 0, moveMs = Infinity, startedAt, game }, moves) {
  const banks = Array(game.players).fill(initialMs)
  let [turn, thought, isRunning, left] = [0, 0, startedAt !== undefined, 20]
  for (const { think, again } of moves) {
    for (let ms = 0; isRunning && ms < think; ms++) {
      banks[turn]--
      thought++
      if (banks[turn] === 0 || thought === moveMs) return { banks, loser: turn }
    }
    isRunning = true
    if (--left === 0) break
    if (again) continue
    banks[turn] += incrementMs
    ;[turn, thought] = [(turn + 1) % game.players, 0]
  }
  return { banks, loser: -1 }
}

it('keeps time as a clock that counts each millisecond does', () => {
  const property = fc.property(games, turns, (options, moves) => {
    const { remainingMs, outcome } = timed.view(run(timed.createGame(options), actionsOf(options, moves)))
    const { banks, loser } = model(options, moves)
    expect(outcome?.reason === 'time' ? outcome.rewards.indexOf(0) : -1).toBe(loser)
    if (options.initialMs) expect(remainingMs).toEqual(banks)
  })
  check(property, 300)
})

it('conserves time: what the clocks have lost is what has passed, less the increments', () => {
  const property = fc.property(fc.integer({ min: 1, max: 900 }), fc.nat(50), turns, (initialMs, incrementMs, moves) => {
    const options = { game: { length: 99 }, initialMs, incrementMs, startedAt: 7 }
    const state = run(timed.createGame(options), actionsOf(options, moves))
    const passes = moves.slice(0, 99 - state.inner.left).filter(({ again }) => !again).length
    const { remainingMs, now } = timed.view(state)
    expect(remainingMs[0] + remainingMs[1] + now - 7).toBe(2 * initialMs + passes * incrementMs)
  })
  check(property)
})

it('charges nothing for a pause, wherever the time goes on from', () => {
  const property = fc.property(
    games,
    turns,
    fc.nat(),
    fc.integer(),
    fc.nat(),
    (options, moves, place, shift, during) => {
      const actions = actionsOf(options, moves)
      const cut = place % (actions.length + 1)
      const at = actions[cut - 1]?.at ?? options.startedAt ?? 0
      const pause = [
        { type: 'pause', at },
        { type: 'tick', at: at + during },
        { type: 'resume', at: at + shift },
      ]
      const later = actions.slice(cut).map((action) => ({ ...action, at: action.at + shift }))
      const start = timed.createGame(options)
      expect({ ...run(start, [...actions.slice(0, cut), ...pause, ...later]), now: 0 }).toEqual({
        ...run(start, actions),
        now: 0,
      })
    },
  )
  check(property, 200)
})

it('ends the same however many ticks come between the moves', () => {
  const property = fc.property(games, turns, fc.array(fc.nat(150)), (options, moves, early) => {
    const actions = actionsOf(options, moves)
    const ticked = actions.flatMap((action, index) => [
      ...early.slice(index).map((ms) => ({ type: 'tick', at: action.at - ms })),
      action,
    ])
    expect(run(timed.createGame(options), ticked)).toEqual(run(timed.createGame(options), actions))
  })
  check(property, 200)
})

it('lets no player gain time by anything that they send beside their moves', () => {
  const at = fc.integer({ min: -1e6, max: 1e6 })
  const sent = fc.oneof(
    fc.record({ type: fc.constantFrom('tick', 'pause', 'resume'), at }),
    fc.record({ type: fc.constant('offerDraw'), player: fc.nat(2), at }),
    fc.record({ type: fc.constant('play'), action: fc.anything(), at }),
  )
  const property = fc.property(games, turns, fc.array(sent), at, (options, moves, extras, claimed) => {
    const actions = actionsOf(options, moves)
    let state = timed.createGame(options)
    for (const action of actions) {
      // Only one player sends extras, so that they never add up to an agreed draw.
      for (const extra of extras) state = asPlayer(timed, 0).step(state, extra, action.at).state ?? state
      state = asPlayer(timed, state.inner.turn).step(state, { ...action, at: claimed }, action.at).state ?? state
    }
    expect({ ...state, drawOffers: [] }).toEqual(run(timed.createGame(options), actions))
  })
  check(property, 200)
})

describe('with simultaneous moves, obeys the laws', () => {
  const options = fc.tuple(bidsOptions, timeControls).map(([game, control]) => ({ game, ...control }))
  const subject = { engine: withClocks(bids), options, otherActions: hostActions, parameters: { seed: 1 } }
  for (const { name, run } of laws(subject)) it(name, run)
})
