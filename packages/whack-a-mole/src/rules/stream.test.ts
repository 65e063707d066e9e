import { check, refusal, viaJson } from '@parlor/testing'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createGame, modes, outcome, restore, results, step, tick, toText, view, whack } from '../index'
import { anyStream, occupied, SMALL, started } from '../testing/games'

const span = (min, max = min) => ({ min, max })
const STREAM = { ...SMALL, rounds: 1, molesPerRound: span(10), upMs: span(200), maxUp: 2 }
const idle = (difficulty, seed = 1) => step(createGame({ difficulty, seed }), { type: 'tick', at: 1e9 })
const risen = (...args) => idle(...args).events.filter(({ type }) => type === 'moleUp')
const refused = (changes) => refusal(() => createGame({ difficulty: { ...STREAM, ...changes }, seed: 1 }))

describe('a stream', () => {
  it('raises every mole for its whole stay, in a free hole, and never more than maxUp at once', () => {
    const property = fc.property(anyStream, fc.nat(), ({ lives, endWhenCleared, ...difficulty }, seed) => {
      const up = new Set()
      let [count, end] = [0, 0]
      for (const event of idle(difficulty, seed).events) {
        if (event.type === 'roundStarted') [count, end] = [0, event.until]
        if (event.type === 'escaped' || event.type === 'moleHopped')
          expect(up.delete(event.fromHole ?? event.hole)).toBe(true)
        if (event.type === 'moleUp' || event.type === 'moleHopped') {
          expect([event.hole < difficulty.holes, up.has(event.hole), up.size < difficulty.maxUp]).toEqual([
            true,
            false,
            true,
          ])
          up.add(event.hole)
        }
        if (event.type === 'moleUp') {
          const { min, max } = difficulty.kinds?.find(({ name }) => name === event.kind)?.upMs ?? difficulty.upMs
          expect(event.until - event.from).toSatisfy((stay) => stay >= min && stay <= max && event.until <= end)
          count++
        }
        const { min, max } = difficulty.molesPerRound
        if (event.type === 'roundEnded') expect(count).toSatisfy((moles) => moles >= min && moles <= max)
      }
    })
    check(property, 300)
  })

  it('packs the moles end to end when they only just fit', () => {
    expect(risen(STREAM).map(({ from }) => from)).toEqual([0, 0, 200, 200, 400, 400, 600, 600, 800, 800])
  })

  it('gives each mole a random time in its own share of a roomy round', () => {
    const times = risen({ ...STREAM, rounds: 2, roundMs: { start: 10_200, end: 10_200 } }).map(
      ({ from }) => from % 10_200,
    )
    expect(times.map((time) => Math.floor(time / 1000))).toEqual([...Array(20).keys()].map((index) => index % 10))
    expect(new Set(times.map((time) => time % 1000)).size).toBeGreaterThan(15)
  })

  it('deals each kind its share, rounded by chance, in a random order', () => {
    const kinds = [{ name: 'a', weight: 10 }, { name: 'b', weight: 9 }, { name: 'c' }]
    const deals = [...Array(200).keys()].map((seed) => risen({ ...STREAM, kinds }, seed).map(({ kind }) => kind))
    const sorted = deals.map((deal) => [...deal].sort().join(''))
    expect(new Set(sorted)).toEqual(new Set(['aaaaabbbbb', 'aaaaabbbbc']))
    expect(sorted.filter((deal) => deal.endsWith('c')).length).toSatisfy((count) => count > 70 && count < 130)
    expect(new Set(deals.map(String)).size).toBeGreaterThan(100)
  })

  it.each([
    [{ upMs: undefined }, 'upMs'],
    [{ maxUp: 0 }, 'molesPerRound.min'],
    [{ maxUp: -1 }, 'maxUp'],
    [{ molesPerRound: span(1, 11) }, 'molesPerRound.max'],
    [{ holes: 1 }, 'molesPerRound.max'],
    [{ rounds: 2, roundMs: { start: 1000, end: 998 } }, 'molesPerRound.max'],
    [{ rounds: 2, roundMs: { start: 999, end: 2000 } }, 'molesPerRound.max'],
    [{ kinds: [{ name: 'a' }, { name: 'slow', upMs: span(1, 201) }] }, 'molesPerRound.max'],
    [{ kinds: [{ name: 'odd', upMs: span(5, 4) }] }, 'kinds[0].upMs.max'],
    [{ lives: 0.5 }, 'lives'],
  ])('refuses %j', (changes, path) => {
    expect(refused(changes)).toMatchObject({ code: 'invalid-options', path: `difficulty.${path}` })
  })

  it('says why the moles do not fit, and holds 10,000 at most', () => {
    expect(refused({ molesPerRound: span(11) }).message).toBe(
      'Raising 11 moles, 2 at a time for up to 200 ms, can take 1,200 ms, but round 1 has 1,000.',
    )
    const roundMs = { start: 1e7, end: 1e7 }
    expect(risen({ ...STREAM, roundMs, molesPerRound: span(10_000) })).toHaveLength(10_000)
    expect(refused({ roundMs, molesPerRound: span(10_001) }).code).toBe('too-large')
  })
})

it("keeps a mole up for its kind's own time, outside a stream too, and counts its hops by that", () => {
  const kinds = [{ name: 'quick', upMs: span(200) }, { name: 'other' }]
  for (const [upMs, other] of [
    [undefined, 1000],
    [span(700), 700],
  ]) {
    const stays = risen({ ...SMALL, rounds: 20, upMs, kinds }).map(({ kind, from, until }) => `${kind} ${until - from}`)
    expect(new Set(stays)).toEqual(new Set(['quick 200', `other ${other}`]))
  }
  const day = { ...SMALL, roundMs: { start: 864e5, end: 864e5 }, upMs: span(1), hopMs: span(1) }
  expect(
    refusal(() => createGame({ difficulty: { ...day, kinds: [{ name: 'slow', upMs: span(864e5) }] }, seed: 1 })).code,
  ).toBe('too-large')
})

describe('lives', () => {
  const bombs = { lives: 2, molesPerRound: span(3), kinds: [{ name: 'bomb', avoid: true }] }

  it('leave no trace when they are off', () => {
    expect(started({ lives: 0, maxUp: 0 })).toStrictEqual(started())
    expect(view(started()).livesLeft).toBeNull()
  })

  it('end the game at the escape that takes the last, before the next moles rise', () => {
    const { state, events } = idle({ ...STREAM, rounds: 3, lives: 3 })
    expect(events.slice(-4).map(({ type, at }) => `${type} ${at}`)).toEqual([
      'escaped 400',
      'escaped 400',
      'roundEnded 400',
      'gameOver 400',
    ])
    expect([view(state).livesLeft, outcome(state), restore(viaJson(state))]).toEqual([0, { score: 0, outOf: 4 }, state])
  })

  it('go for a bomb that is whacked, but not for a miss or a bomb left alone', () => {
    const start = started(bombs)
    const [first, second] = occupied(start)
    const hurt = [first, first].reduce((state, hole) => whack(state, { hole, at: 0 }), start)
    expect([view(hurt).livesLeft, view(tick(hurt, 5000)).livesLeft]).toEqual([1, 1])
    expect(toText(hurt)).toContain('Lives: 1.')
    const end = whack(hurt, { hole: second, at: 0 })
    expect([view(end).status, view(end).time, restore(viaJson(end))]).toEqual(['over', 0, end])
  })

  it('must agree with the rest of a stored state', () => {
    const playing = tick(started({ lives: 3, rounds: 5 }), 2500)
    const lost = tick(playing, 9000)
    const fewer = { ...lost.difficulty, lives: 2 }
    for (const bad of [
      { ...playing, livesLeft: 2 },
      { ...playing, livesLeft: 0 },
      { ...playing, livesLeft: undefined },
      { ...lost, livesLeft: 1 },
      { ...lost, difficulty: fewer },
      { ...started(), livesLeft: 1 },
    ])
      expect(refusal(() => restore(viaJson(bad))).code).toBe('invalid-state')
  })
})

describe('the tally of kinds', () => {
  const kinds = [{ name: 'a' }, { name: 'b' }, { name: 'bomb', avoid: true }]
  const wave = { holes: 9, molesPerRound: span(9), kinds }
  const whackOne = (state, kind) => whack(state, { hole: state.holes.findIndex((mole) => mole?.kind === kind), at: 0 })

  it('is exact in a game with lives, and is checked when stored', () => {
    const state = whackOne(whackOne(started({ ...wave, lives: 99 }), 'b'), 'bomb')
    const count = (name) => results(state).kinds.find(({ kind }) => kind === name).risen
    expect(results(state).kinds.map(({ whacked, escaped }) => [whacked, escaped])).toEqual([
      [0, 0],
      [1, 0],
      [1, 0],
    ])
    expect(count('b')).toBe(state.holes.filter((mole) => mole?.kind === 'b').length + 1)
    for (const whacked of [[1, 0, 1], [0, 0, 1], [0, 1, 0], [0, 1], undefined])
      expect(refusal(() => restore({ ...state, current: { ...state.current, whacked } })).code).toBe('invalid-state')
  })

  it('gives what the totals tell in a game that keeps no count, and null for the rest', () => {
    const state = tick(whackOne(whackOne(started({ ...wave, rounds: 1 }), 'b'), 'bomb'), 1000)
    const [a, b, bomb] = results(state).kinds
    expect([a.whacked, b.escaped, bomb.whacked, bomb.escaped, a.risen + b.risen + bomb.risen]).toEqual([
      null,
      null,
      1,
      bomb.risen - 1,
      9,
    ])
    expect(results(tick(started(), 2000)).kinds).toEqual([{ kind: 'mole', risen: 2, whacked: 0, escaped: 2 }])
    expect(state.current).not.toHaveProperty('whacked')
  })
})

describe('the modes', () => {
  it('offer every seed the same points in a minute of time attack', () => {
    for (let seed = 0; seed < 50; seed++)
      expect(view(idle(modes.timeAttack, seed).state)).toMatchObject({ time: 60_000, outOf: 1000 })
  })

  it('give survival three lives, and rounds of as many moles in ever less time', () => {
    expect(results(idle(modes.survival).state).escapes).toBeGreaterThanOrEqual(3)
    const rounds = idle({ ...modes.survival, lives: 0 }).state.past.map(({ from, until }) => until - from)
    expect(rounds).toEqual([...new Set(rounds)].sort((x, y) => y - x))
  })
})
