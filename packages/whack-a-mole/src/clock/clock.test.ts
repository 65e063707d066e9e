import { check, refusal, viaJson } from '@parlor/testing'
import fc from 'fast-check'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { createStore, engine, isOver, loadStore, replay } from '../index'
import { anyOptions, SMALL } from '../testing/games'
import { FakeHost } from '../testing/host'
import { createClock } from './index'

const options = { difficulty: { ...SMALL, holes: 1, rounds: 3 }, seed: 1 }

function setUp(store = createStore(engine, options)) {
  const host = new FakeHost()
  const held = { subscriptions: 0 }
  const subscribe = (fn) => {
    const stop = store.subscribe(fn)
    held.subscriptions++
    return () => {
      held.subscriptions--
      stop()
    }
  }
  const clock = createClock({ ...store, subscribe }, host)
  return { store, host, clock, holding: () => [host.timers.size, held.subscriptions] }
}

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

it('holds one timer while running, and nothing before or after', () => {
  const { store, host, clock, holding } = setUp()
  expect([clock.isRunning(), ...holding()]).toEqual([false, 0, 0])
  clock.start()
  host.advance(400)
  clock.start()
  expect([clock.isRunning(), clock.time(), store.getView().status, ...holding()]).toEqual([true, 400, 'playing', 1, 1])
  host.advance(2600)
  expect([store.getView().status, ...holding()]).toEqual(['over', 0, 0])
  clock.start()
  expect([clock.isRunning(), clock.time(), host.timersSet, ...holding()]).toEqual([false, 3000, 3, 0, 0])
})

it('stamps a whack with game time, and passes a refusal on', () => {
  const { store, host, clock } = setUp()
  clock.start()
  host.advance(250.9)
  expect(clock.whack(0).events).toMatchObject([{ type: 'hit', at: 250 }])
  expect([clock.whack(7).error.code, clock.isRunning(), store.getView().score]).toEqual(['illegal-move', true, 1])
})

it('counts paused time for nothing, and ignores whacks and syncs meanwhile', () => {
  const { store, host, clock, holding } = setUp()
  clock.start()
  host.advance(400)
  clock.pause()
  host.advance(60_000)
  clock.pause()
  clock.sync()
  expect([clock.whack(0), clock.time(), store.getView().timeLeft, ...holding()]).toEqual([null, 400, 600, 0, 0])
  clock.start()
  host.advance(599)
  expect(store.getView().round).toBe(0)
  host.advance(1)
  expect(store.getView().round).toBe(1)
})

it('syncs on every frame without a new timer or a longer record', () => {
  const { store, host, clock } = setUp()
  clock.start()
  for (let frame = 0; frame < 50; frame++) {
    host.advance(16)
    clock.sync()
  }
  expect([store.getView().time, host.timersSet, store.save().actions]).toEqual([800, 1, [{ type: 'tick', at: 800 }]])
})

it('moves its timer when a whack changes the deadline', () => {
  const { host, clock } = setUp(
    createStore(engine, { ...options, difficulty: { ...options.difficulty, endWhenCleared: true, breakMs: 50 } }),
  )
  clock.start()
  host.advance(100)
  clock.whack(0)
  expect([...host.timers].map(({ due }) => due - host.time)).toEqual([50])
})

it('stops without a last tick', () => {
  const { store, host, clock, holding } = setUp()
  clock.start()
  host.advance(400)
  clock.stop()
  clock.stop()
  expect([store.getView().time, clock.isRunning(), ...holding()]).toEqual([0, false, 0, 0])
})

it('goes on from a loaded game’s time', () => {
  const { host, clock } = setUp(
    loadStore(engine, { game: 'whack-a-mole', version: 1, options, actions: [{ type: 'tick', at: 1700 }] }),
  )
  clock.start()
  host.advance(100)
  expect(clock.time()).toBe(1800)
  host.time -= 5000
  expect(clock.time()).toBe(1700)
})

it.each([-0.5, 2500])('loses nothing to timers that are %d ms late', (lateness) => {
  const { store, host, clock } = setUp()
  const ends = []
  store.on('roundEnded', ({ at }) => ends.push(at))
  host.lateness = lateness
  clock.start()
  host.advance(10_000)
  expect(ends).toEqual([1000, 2000, 3000])
})

describe('a change that it did not make pauses it', () => {
  const changes = {
    undo: (store) => store.undo(),
    reset: (store) => store.reset(options),
    load: (store) => store.load(store.save()),
    dispatch: (store) => store.dispatch({ type: 'whack', hole: 0, at: 0 }),
  }

  it.each(Object.keys(changes))('%s', (name) => {
    const { store, host, clock, holding } = setUp()
    clock.start()
    host.advance(400)
    changes[name](store)
    expect([...holding(), store.getView().time]).toEqual([0, 0, 0])
  })

  it.each(Object.keys(changes))('%s, from a subscriber that hears of a whack before it does', (name) => {
    const { store, clock, holding } = setUp()
    let done = false
    store.subscribe(({ score }) => {
      if (score === 0 || done) return
      done = true
      changes[name](store)
    })
    clock.start()
    clock.whack(0)
    expect(holding()).toEqual([0, 0])
  })
})

describe('inside a listener', () => {
  it('it can whack', () => {
    const { store, host, clock } = setUp()
    store.on('moleUp', ({ hole }) => clock.whack(hole))
    clock.start()
    host.advance(3000)
    expect(store.getView()).toMatchObject({ status: 'over', score: 3 })
  })

  it('it can pause', () => {
    const { store, host, clock, holding } = setUp()
    store.on('roundEnded', clock.pause)
    clock.start()
    host.advance(3000)
    expect([store.getView().time, ...holding()]).toEqual([1000, 0, 0])
  })

  it.each(['roundEnded', 'gameOver'])('it can start a new game at %s', (type) => {
    const { store, host, clock, holding } = setUp()
    const stop = store.on(type, () => {
      stop()
      store.reset(options)
      clock.start()
    })
    clock.start()
    host.advance(type === 'gameOver' ? 3200 : 1200)
    expect([clock.time(), ...holding()]).toEqual([200, 1, 1])
  })

  it('an error does not stall it', () => {
    const { store, host, clock } = setUp()
    store.on('roundStarted', ({ round }) => round === 1 && round.no.such)
    clock.start()
    expect(() => host.advance(1000)).toThrow(TypeError)
    host.advance(2000)
    expect(store.getView().status).toBe('over')
  })
})

it('gives up when the record is full, rather than spin', () => {
  const { host, clock } = setUp({
    ...createStore(engine, options),
    dispatch: () => ({ ok: false, error: { code: 'too-large' } }),
  })
  clock.start()
  expect([clock.isRunning(), host.timers.size]).toEqual([false, 0])
})

it('runs on the real timers by default', () => {
  vi.useFakeTimers()
  const store = createStore(engine, options)
  const clock = createClock(store)
  clock.start()
  vi.advanceTimersByTime(1500)
  clock.pause()
  expect([store.getView().time, vi.getTimerCount()]).toEqual([1500, 0])
})

it('does not call the global timers as methods, which browsers forbid', () => {
  const receivers = []
  function record() {
    receivers.push(this)
  }
  const host = { now: () => 0, setTimeout: record, clearTimeout: record }
  vi.stubGlobal('setTimeout', record)
  vi.stubGlobal('clearTimeout', record)
  const clock = createClock(createStore(engine, options), host)
  clock.start()
  clock.stop()
  expect(receivers).toEqual([undefined, undefined])
})

it('refuses a host that lacks a function', () => {
  const make = (host) => refusal(() => createClock(createStore(engine, options), host))
  expect(make({ now: () => 0, setTimeout })).toMatchObject({ code: 'invalid-options', path: 'host.clearTimeout' })
  expect(make(null)).toMatchObject({ code: 'invalid-options', path: 'host' })
})

it('plays a game that replays to the same result', () => {
  const calls = fc.array(
    fc.tuple(
      fc.constantFrom('whack', 'whack', 'sync', 'pause', 'start'),
      fc.nat(5),
      fc.double({ min: 0, max: 4, noNaN: true }),
    ),
    { size: 'medium' },
  )
  check(
    fc.property(anyOptions, calls, fc.nat(6), (game, script, lateness) => {
      const { store, host, clock } = setUp(createStore(engine, game))
      host.lateness = lateness
      clock.start()
      for (const [method, hole, wait] of script) {
        host.advance(wait)
        clock[method](hole)
        expect(host.timers.size).toBe(Number(clock.isRunning()))
      }
      clock.start()
      host.advance(1000)
      expect(isOver(store.getState())).toBe(true)
      expect(replay(engine, viaJson(store.save()), { options: game })).toEqual(store.getState())
    }),
  )
})

describe('a press', () => {
  const full = { difficulty: { ...SMALL, molesPerRound: { min: 4, max: 4 } }, seed: 1 }

  it("counts at the host's time of it, but never before the game's time or after now", () => {
    const { host, clock } = setUp(createStore(engine, full))
    clock.start()
    host.advance(400)
    const presses = [{ now: 5250.7 }, { now: 5100 }, { now: 1e12 }, new Event('click')]
    expect(presses.map((press, hole) => clock.whack(hole, press).events[0].at)).toEqual([250, 250, 400, 400])
    expect(refusal(() => clock.whack(0, { now: Number.NaN }))).toMatchObject({ code: 'invalid-options', path: 'now' })
  })

  it('is dropped as a bounce on its own hole only, which does not prolong the wait', () => {
    const [store, host] = [createStore(engine, full), new FakeHost()]
    const clock = createClock(store, host, { debounceMs: 50 })
    clock.start()
    host.advance(500)
    const presses = [
      [0, 100],
      [0, 104],
      [1, 110],
      [0, 149],
      [0, 150],
      [9, 150],
      [9, 150],
    ]
    const dropped = presses.map(([hole, at]) => clock.whack(hole, { now: 5000 + at }) === null)
    expect([dropped, store.getView().score]).toEqual([[false, true, false, true, false, false, false], 2])
  })

  it('is a bounce also across a pause, and into the next game', () => {
    const { store, host } = setUp()
    const clock = createClock(store, host, { debounceMs: 50 })
    clock.start()
    clock.whack(0)
    for (const interrupt of [clock.pause, () => store.reset(options)]) {
      interrupt()
      clock.start()
      host.advance(4)
      expect(clock.whack(0)).toBeNull()
    }
    host.advance(42)
    expect(clock.whack(0).ok).toBe(true)
  })

  it('is never a bounce without debounceMs, which must be a duration', () => {
    const { store, clock } = setUp()
    clock.start()
    expect([clock.whack(0), clock.whack(0, { now: 0 })].map(({ events }) => events[0].type)).toEqual(['hit', 'miss'])
    expect(refusal(() => createClock(store, undefined, { debounceMs: -1 })).path).toBe('debounceMs')
    expect(refusal(() => createClock(store, undefined, { debounce: 1 })).path).toBe('settings.debounce')
  })
})

it.each([
  ['a subscriber', (store, again) => store.subscribe((state) => isOver(state) && again())],
  ['a gameOver listener', (store, again) => store.on('gameOver', again)],
  ['an action listener', (store, again) => store.onAction(() => isOver(store.getState()) && again())],
])('runs the next game in full when it is restarted from %s', (_, listen) => {
  const { store, host, clock, holding } = setUp()
  const ends = []
  listen(store, () => {
    if (ends.push(Math.floor(host.time)) === 3) return
    store.reset(options)
    clock.start()
  })
  clock.start()
  host.advance(20_000)
  expect([ends, ...holding()]).toEqual([[8000, 11_000, 14_000], 0, 0])
})

it.each([
  ['its own', () => undefined],
  ["the host's", () => ({ now: () => 0, setTimeout, clearTimeout })],
])('does not call %s global timers as methods once something has wrapped them', (_, host) => {
  const strict = (calls) =>
    function () {
      if (this !== undefined) throw new TypeError('Illegal invocation')
      return calls.push(1)
    }
  for (const name of ['setTimeout', 'clearTimeout']) vi.stubGlobal(name, strict([]))
  const clock = createClock(createStore(engine, options), host())
  const wrapped = []
  for (const name of ['setTimeout', 'clearTimeout']) vi.stubGlobal(name, strict(wrapped))
  clock.start()
  clock.stop()
  expect(wrapped).toHaveLength(2)
})

it('does not seem to run when its timer cannot be set', () => {
  const { host, clock, holding } = setUp()
  host.setTimeout = () => null.timer
  expect(clock.start).toThrow(TypeError)
  expect([clock.isRunning(), ...holding()]).toEqual([false, 0, 0])
})
