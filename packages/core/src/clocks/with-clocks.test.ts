import { deepFreeze, refusal, viaJson } from '@parlor/testing'
import { beforeEach, describe, expect, it } from 'vitest'
import { asPlayer, createStore, replay, timeline, withClocks } from '../index'
import { bids } from '../testing/bids'
import { race } from '../testing/timed'
import { MAX_MS } from './clocks'

let timed
let atOnce
beforeEach(() => {
  timed = withClocks(race)
  atOnce = withClocks(bids)
})

const go = (at, again = false) => ({ type: 'play', action: { type: 'go', again }, at })
const [tick, pause, resume] = ['tick', 'pause', 'resume'].map((type) => (at) => ({ type, at }))
const offer = (player, at = 0) => ({ type: 'offerDraw', player, at })

function played(settings, actions, engine = timed) {
  let [state, events] = [engine.createGame({ game: {}, initialMs: 1000, startedAt: 0, ...settings }), []]
  for (const action of actions) {
    const result = engine.step(deepFreeze(state), action)
    expect(result.error).toBeUndefined()
    ;({ state, events } = result)
    expect(engine.restore(viaJson(state))).toStrictEqual(state)
  }
  return { state, events, ...engine.view(state) }
}

describe('the clocks', () => {
  it('run for the player to move, who gains the increment when the turn passes and not for an extra turn', () => {
    expect(played({ incrementMs: 50 }, [go(100, true)])).toMatchObject({ remainingMs: [900, 1000], deadline: 1000 })
    expect(played({ incrementMs: 50 }, [go(100, true), go(300), tick(340)])).toMatchObject({
      now: 340,
      remainingMs: [750, 960],
      deadline: 1300,
    })
  })

  it('floor a time, and count one in the past as the latest seen', () => {
    const { state } = played({}, [tick(200.9)])
    expect(timed.view(state).now).toBe(200)
    for (const at of [5, 200]) expect(timed.step(state, tick(at)).state).toBe(state)
    expect(played({}, [tick(200), go(5)]).remainingMs).toEqual([800, 1000])
  })

  it('start with the first move, which is free, if there is no startedAt', () => {
    expect(played({ startedAt: undefined }, [tick(-5)]).now).toBe(-5)
    const { state } = played({ startedAt: undefined }, [])
    expect(timed.restore(viaJson(state))).toEqual(state)
    expect(played({ startedAt: undefined }, [])).toMatchObject({ now: null, deadline: null, status: 'playing' })
    expect(played({ startedAt: undefined }, [tick(-5000), resume(5000)])).toMatchObject({ now: 5000, deadline: null })
    expect(played({ startedAt: undefined }, [go(9000)])).toMatchObject({ remainingMs: [1000, 1000], deadline: 10_000 })
  })

  it('limit each turn to moveMs, with its extra turns', () => {
    const quick = { initialMs: undefined, moveMs: 300 }
    expect(played(quick, [go(200, true)])).toMatchObject({ remainingMs: [100, 300], deadline: 300 })
    expect(played(quick, [go(200), tick(250)])).toMatchObject({ remainingMs: [300, 250], deadline: 500 })
    expect(played({ moveMs: 300 }, [go(200), tick(900)])).toMatchObject({
      remainingMs: [800, 700],
      outcome: { rewards: [1, 0] },
    })
  })

  it('never hold more than a year', () => {
    expect(MAX_MS).toBe(Date.UTC(2025, 0) - Date.UTC(2024, 0))
    expect(played({ initialMs: MAX_MS, incrementMs: 5 }, [go(1)]).remainingMs[0]).toBe(MAX_MS)
  })

  it('charge nothing for a refused action, and pass its refusal on', () => {
    const { state } = played({}, [])
    const action = { type: 'go', again: false, player: 1 }
    expect(timed.step(state, { type: 'play', action, at: 500 })).toEqual(race.step(state.inner, action))
  })

  it('only pass time for a move that has no effect', () => {
    const idle = withClocks({ ...race, step: (state) => ({ ok: true, state, events: [] }) })
    expect(played({}, [offer(1), go(100)], idle)).toMatchObject({ drawOffers: [1], remainingMs: [900, 1000] })
  })
})

describe('the end', () => {
  it.each([
    go(1000),
    tick(9e15 / 2),
    pause(1000),
    offer(1, 1001),
    { type: 'play', action: { type: 'go', again: false, player: 1 }, at: 1000 },
  ])('comes on time with %j, which is not played', (late) => {
    const { state, events, outcome, ...view } = played({}, [late])
    expect(outcome).toEqual({ reason: 'time', rewards: [0, 1], inner: null })
    expect(view).toMatchObject({
      now: 1000,
      remainingMs: [0, 1000],
      deadline: null,
      paused: false,
      drawOffers: [],
      status: 'over',
      inner: { left: 20 },
    })
    expect([events, timed.toMove(state), timed.legalActions(state)]).toEqual([[{ type: 'gameOver', outcome }], [], []])
    expect(timed.step(state, resume(0)).error.code).toBe('game-over')
  })

  it('does not come a millisecond early, or by a malformed move', () => {
    const { state, outcome } = played({}, [go(999, true)])
    expect([outcome, timed.step(state, { type: 'play', action: 'go', at: 5000 }).error.code]).toEqual([
      null,
      'invalid-action',
    ])
  })

  it('gives the others of three a half each', () => {
    expect(played({ game: { players: 3 } }, [go(0), tick(1000)]).outcome.rewards).toEqual([0.5, 0, 0.5])
  })

  it('comes once by the rules, after the inner events, with no increment', () => {
    const { events, outcome, remainingMs } = played({ game: { length: 1 }, incrementMs: 50 }, [go(10)])
    expect(outcome).toEqual({ reason: 'rules', rewards: [1, 0], inner: { winner: 0 } })
    expect([events, remainingMs]).toEqual([
      [{ type: 'went' }, { type: 'gameOver', outcome }],
      [990, 1000],
    ])
  })

  it('comes by agreement once all have offered', () => {
    expect(played({}, [offer(0), go(1), offer(1)]).outcome).toEqual({
      reason: 'agreement',
      rewards: [0.5, 0.5],
      inner: null,
    })
    expect(played({ game: { players: 3 } }, [offer(2), offer(0), offer(2)])).toMatchObject({
      drawOffers: [0, 2],
      outcome: null,
    })
    expect(played({}, [offer(0), pause(1), offer(1)]).outcome.reason).toBe('agreement')
  })

  it('does not come by an offer that lapsed when the other played, though the host’s move ends none', () => {
    expect(played({}, [offer(0), go(1), go(2), offer(1)])).toMatchObject({ drawOffers: [1], outcome: null })
    expect(played({}, [offer(1), go(1)], withClocks({ ...race, playerOf: () => null })).drawOffers).toEqual([1])
  })
})

describe('a pause', () => {
  it('stops the clocks and the play, and leaves one legal action', () => {
    const { state, deadline, remainingMs } = played({}, [pause(400), tick(9000)])
    expect([deadline, remainingMs, timed.legalActions(state)]).toEqual([null, [600, 1000], [resume(400)]])
    expect(timed.step(state, go(9000)).error).toMatchObject({ code: 'illegal-move', reason: 'paused' })
    expect(timed.step(state, pause(9000)).state).toBe(state)
  })

  it.each([-7, 400, 900_000])('ends at any origin of time, such as %d', (at) => {
    expect(played({}, [pause(400), resume(at), go(at + 100)]).remainingMs).toEqual([500, 1000])
  })

  it('is not needed for a resume to set the origin, as after a restart', () => {
    const { state, deadline } = played({}, [tick(400), resume(50_000)])
    expect(deadline).toBe(50_600)
    expect(timed.step(state, resume(50_000)).state).toBe(state)
  })
})

describe('where all move at once', () => {
  const game = { seed: 1 }
  const start = bids.createGame(game)
  const bid = (player, at) => ({ type: 'play', action: { type: 'bid', player, card: start.hands[player][0] }, at })

  it('runs the clocks of all who have yet to move, and gives the last of them the increment too', () => {
    const settings = { game, incrementMs: 50, moveMs: 500 }
    expect(played(settings, [bid(0, 200)], atOnce)).toMatchObject({ remainingMs: [850, 800], deadline: 500 })
    expect(played(settings, [bid(0, 200), bid(1, 400)], atOnce)).toMatchObject({
      remainingMs: [850, 650],
      deadline: 900,
    })
  })

  it('is a draw only if all run out together', () => {
    expect(played({ game }, [tick(5000)], atOnce).outcome.rewards).toEqual([0.5, 0.5])
    expect(played({ game }, [bid(0, 200), bid(1, 400), tick(5000)], atOnce).outcome.rewards).toEqual([1, 0])
  })

  it('keeps the inner game’s secrets', () => {
    const { state, events } = played({ game }, [bid(0, 200)], atOnce)
    const [ann, bo] = [0, 1].map((player) => asPlayer(atOnce, player))
    expect([ann, bo].map((seat) => [seat.view(state).inner.bid, seat.events(events).length])).toEqual([
      [start.hands[0][0], 1],
      [null, 0],
    ])
    const silent = withClocks({ ...bids, eventFor: () => null })
    expect(silent.eventFor({ type: 'gameOver' }, 0)).toEqual({ type: 'gameOver' })
  })
})

it('keeps each player to their own moves and offers, at the host’s time', () => {
  const { state } = played({}, [])
  const bo = asPlayer(timed, 1)
  for (const action of [go(1), tick(1), pause(1), resume(1), offer(0), offer(2)]) {
    expect(bo.step(state, action, 1).error.reason).toBe('not-your-move')
  }
  expect(timed.view(bo.step(state, offer(1, 1e12), 300).state)).toMatchObject({ now: 300, drawOffers: [1] })
  expect(timed.step(state, offer(2)).error).toMatchObject({
    code: 'illegal-move',
    reason: 'no-such-player',
    path: 'player',
  })
})

it('has a store, with ticks as one action, undo, a record and a timeline', () => {
  const options = { game: {}, initialMs: 1000, startedAt: 0 }
  const store = createStore(timed, options)
  for (const action of [go(100), tick(200), tick(300), tick(250)]) store.dispatch(action)
  const record = viaJson(store.save())
  expect(record).toMatchObject({ game: 'race+clocks', version: 1, actions: [go(100), tick(300)] })
  expect(timed.merge(tick(1), pause(2)) ?? timed.merge(pause(1), tick(2))).toBeNull()
  expect(replay(timed, record, { options: { ...options, game: { players: 2 }, incrementMs: 0 } })).toEqual(
    store.getState(),
  )
  expect(refusal(() => replay(timed, record, { options: { ...options, initialMs: 999 } })).message).toContain(
    'initialMs',
  )
  store.undo()
  expect(store.getState()).toEqual(timeline(timed, record).at(1).state)
})

it('answers a host from the inner game until a clock runs out', () => {
  const [state, end] = [played({}, [go(100)]).state, played({}, [tick(1000)]).state]
  const answers = (game) => [timed.players(game), timed.toMove(game), timed.isOver(game), timed.rewards(game)]
  expect([state, end].map(answers)).toEqual([
    [['A', 'B'], [1], false, null],
    [['A', 'B'], [], true, [0, 1]],
  ])
  expect(timed.legalActions(state)).toEqual([go(100), go(100, true)])
  expect([timed.timed, timed.playerOf(state, go(0)), timed.playerOf(state, offer(0))]).toEqual([true, 1, 0])
  expect(timed.readOptions({ moveMs: 5, incrementMs: 0 })).toEqual({ game: { players: 2, length: 20 }, moveMs: 5 })
  const secret = atOnce.createGame({ game: { seed: 1 }, moveMs: 5 })
  expect(atOnce.resample(secret, 0, 7)).toEqual({ ...secret, inner: bids.resample(secret.inner, 0, 7) })
})

it.each([
  [{ type: 'tick' }, 'at'],
  [{ ...pause(1), player: 0 }, 'player'],
  [offer('0'), 'player'],
])('calls %j malformed', (action, path) => {
  expect(timed.step(played({}, []).state, action).error).toMatchObject({ code: 'invalid-action', path })
})

it('passes on only the members that the inner engine has', () => {
  expect(['viewFor', 'eventFor', 'resample', 'readOptions'].filter((key) => key in timed)).toEqual([
    'resample',
    'readOptions',
  ])
  expect(Object.keys(withClocks({ ...bids, resample: undefined })).slice(-2)).toEqual(['viewFor', 'eventFor'])
})

describe('a refusal', () => {
  it.each([
    [{}, 'no-time-limit', 'initialMs'],
    [{ incrementMs: 5 }, 'no-time-limit', 'initialMs'],
    [{ moveMs: 5, incrementMs: 5 }, 'increment-without-bank', 'initialMs'],
    [{ initialMs: 0 }, 'out-of-range', 'initialMs'],
    [{ initialMs: MAX_MS + 1 }, 'out-of-range', 'initialMs'],
    [{ initialMs: 5, incrementMs: -1 }, 'out-of-range', 'incrementMs'],
    [{ moveMs: Infinity }, 'wrong-type', 'moveMs'],
    [{ moveMs: 5, startedAt: Number.NaN }, 'wrong-type', 'startedAt'],
    [{ moveMs: 5, delayMs: 1 }, 'unknown-key', 'delayMs'],
    [{ moveMs: 5, game: { players: 1 } }, 'too-few-players', 'game'],
  ])('of the options %j is %s', (options, reason, path) => {
    expect(refusal(() => timed.createGame(options))).toMatchObject({ code: 'invalid-options', reason, path })
  })

  it('of an engine says what to add', () => {
    const error = refusal(() => withClocks({ ...race, toMove: undefined, rewards: undefined }))
    expect(error).toMatchObject({ code: 'invalid-options', params: { members: ['toMove', 'rewards'] } })
    expect(error.message).toMatch(/Add toMove\(state\).* and rewards\(state\)/)
    expect(refusal(() => withClocks(timed))).toMatchObject({ code: 'invalid-options', reason: 'already-timed' })
  })

  it('keeps the players fixed', () => {
    const growing = withClocks({
      ...race,
      step: (state) => ({ ok: true, state: { ...state, players: 3 }, events: [] }),
    })
    expect(growing.step(played({}, []).state, go(1)).error).toMatchObject({
      code: 'illegal-move',
      reason: 'players-are-fixed',
    })
  })

  it.each([
    [{ game: 'race' }, 'game'],
    [{ version: 2 }, 'version'],
    [{ inner: null }, undefined],
    [{ control: {} }, 'initialMs'],
    [{ now: null }, 'now'],
    [{ now: null, started: false, paused: true }, 'now'],
    [{ now: 0.5 }, 'now'],
    [{ started: 1 }, 'started'],
    [{ paused: 1 }, 'paused'],
    [{ control: { delayMs: 1 } }, 'control.delayMs'],
    [{ started: false, bankMs: [999, 1000] }, 'bankMs[0]'],
    [{ bankMs: [1001, 1000] }, 'bankMs[0]'],
    [{ bankMs: [1000, 0] }, 'bankMs[1]'],
    [{ bankMs: [0, 1000], paused: true }, 'bankMs[0]'],
    [{ bankMs: [1000] }, 'bankMs'],
    [{ turnMs: [5, 5] }, 'turnMs'],
    [{ drawOffers: [2] }, 'drawOffers[0]'],
    [{ drawOffers: [0, 0] }, 'drawOffers'],
    [{ drawOffers: [1, 0] }, 'drawOffers'],
  ])('of a state damaged by %j names %s', (damage, path) => {
    const error = refusal(() => timed.restore({ ...played({}, []).state, ...damage }))
    expect([error.code, error.path]).toEqual(['invalid-state', path])
  })
})

it('lets the inner game open an older version of its state', () => {
  const newer = withClocks({
    ...race,
    version: 2,
    restore: (data) => ({ ...data, version: 2 }),
    players: () => ['A', 'B'],
    toMove: () => [0],
  })
  expect(newer.restore(played({}, []).state)).toMatchObject({ version: 2, inner: { version: 2 } })
})
