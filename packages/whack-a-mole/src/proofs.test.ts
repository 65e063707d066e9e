import { check, viaJson } from '@parlor/testing'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import {
  createGame,
  createStore,
  engine,
  isOver,
  loadStore,
  nextDeadline,
  restore,
  results,
  step,
  tick,
  view,
  whack,
} from './index'
import { anyGame, anyOptions, occupied, run } from './testing/games'

it('reaches the same state and events however time is cut into ticks', () => {
  check(
    fc.property(anyGame, fc.double({ min: 0.4, max: 9, noNaN: true }), ({ start, actions }, frame) => {
      const frames = Array.from({ length: Math.ceil(200 / frame) }, (_, i) => ({ type: 'tick', at: i * frame }))
      const mixed = [...actions, ...frames].sort((a, b) => a.at - b.at)
      expect(run(start, mixed)).toEqual(run(start, actions))
    }),
  )
})

it('tells the whole story in its events: a board kept from them alone matches the view and the results', () => {
  check(
    fc.property(anyGame, ({ start, actions }) => {
      const { streak: bonus, lives, missPenalty = 0, kinds = [{ name: 'mole', points: 1 }] } = start.difficulty
      const holes = start.holes.map(() => null)
      const tally = { score: 0, whacks: 0, hits: 0, misses: 0, escapes: 0, blunders: 0, avoided: 0, bestStreak: 0 }
      const byKind = kinds.map(({ name }) => ({ kind: name, risen: 0, whacked: 0, escaped: 0 }))
      const count = ({ kind }, key) => byKind.find((each) => each.kind === kind)[key]++
      let [state, risen, streak, time] = [start, 0, 0, 0]
      const take = (hole, id) => {
        expect(holes[hole].id).toBe(id)
        holes[hole] = null
      }
      const put = (hole, mole) => {
        expect(holes[hole]).toBeNull()
        holes[hole] = mole
      }
      for (const action of actions) {
        const next = run(state, [action])
        state = next.state
        for (const { type, at, hole, fromHole, scored, ...mole } of next.events) {
          expect(at).toBeGreaterThanOrEqual(time)
          time = at
          if (type === 'moleUp') {
            const { points } = kinds.find(({ name }) => name === mole.kind)
            const multiplier = bonus ? Math.min(bonus.max, 1 + Math.floor(streak / bonus.every)) : 1
            expect([mole.id, mole.from, mole.points]).toEqual([
              risen++,
              at,
              mole.avoid ? 0 - points : points * multiplier,
            ])
            put(hole, mole)
            count(mole, 'risen')
          } else if (type === 'moleHopped') {
            put(hole, mole)
            take(fromHole, mole.id)
          } else if (type === 'escaped') {
            take(hole, mole.id)
            tally[mole.avoid ? 'avoided' : 'escapes']++
            count(mole, 'escaped')
            if (!mole.avoid && tally.escapes + tally.blunders <= (lives || Infinity)) expect(at).toBe(mole.until)
            if (!mole.avoid) streak = 0
          } else if (type === 'hit') {
            expect([at < mole.until, scored]).toEqual([true, mole.hitsLeft > 0 ? 0 : mole.points])
            take(hole, mole.id)
            if (mole.hitsLeft > 0) put(hole, mole)
            else tally[mole.avoid ? 'blunders' : 'hits']++
            if (mole.hitsLeft === 0) count(mole, 'whacked')
            if (mole.hitsLeft === 0) streak = mole.avoid ? 0 : streak + 1
          } else if (type === 'miss') {
            expect([holes[hole], scored]).toEqual([null, 0 - missPenalty])
            tally.misses++
            streak = 0
          } else {
            expect(holes.filter(Boolean)).toEqual([])
          }
          tally.whacks += Number(scored !== undefined)
          tally.score += scored ?? 0
          tally.bestStreak = Math.max(tally.bestStreak, streak)
        }
        expect(view(state)).toMatchObject({
          holes,
          streak,
          score: tally.score,
          livesLeft: lives ? Math.max(0, lives - tally.escapes - tally.blunders) : null,
          molesLeft: holes.filter(Boolean).length,
        })
        const mayNotKnow = !lives && !start.difficulty.maxUp
        results(state).kinds.forEach((got, kind) => {
          expect(got).toEqual(
            mayNotKnow && got.whacked === null ? { ...byKind[kind], whacked: null, escaped: null } : byKind[kind],
          )
        })
        expect(view(state).score).toBeLessThanOrEqual(view(state).outOf)
      }
      expect(results(state)).toMatchObject(tally)
      expect(tally.hits + tally.escapes + tally.blunders + tally.avoided).toBe(risen)
    }),
  )
})

it('has a next deadline that is ahead, never late and never idle', () => {
  check(
    fc.property(anyGame, ({ start, actions }) => {
      let state = tick(start, 0)
      for (const action of actions) {
        if (isOver(state)) break
        const deadline = nextDeadline(state)
        expect(deadline).toBeGreaterThan(view(state).time)
        expect(step(state, { type: 'tick', at: deadline - 1 }).events).toEqual([])
        expect(step(state, { type: 'tick', at: deadline }).events[0].at).toBe(deadline)
        state = step(state, action).state
      }
      expect(nextDeadline(state)).toBeNull()
    }),
  )
})

it('gives a flawless player exactly outOf, in whatever order the moles that are up are whacked', () => {
  check(
    fc.property(anyOptions, fc.boolean(), (options, backwards) => {
      let state = createGame(options)
      while (!isOver(state)) {
        const targets = occupied(state).filter((hole) => !state.holes[hole].avoid)
        const hole = targets.at(backwards ? -1 : 0)
        state = hole === undefined ? tick(state, nextDeadline(state)) : whack(state, { hole, at: state.time })
      }
      expect(view(state).score).toBe(view(state).outOf)
    }),
  )
})

it('gives every player of a seed the same moles, and a wave’s in distinct holes', () => {
  const rises = ({ events }) => {
    let from = 0
    const rounds = []
    for (const event of events) {
      if (event.type === 'roundStarted') [from, rounds[event.round]] = [event.at, []]
      if (event.type === 'moleUp' && !event.avoid)
        rounds.at(-1).push([event.hole, event.kind, event.at - from, event.until - from])
    }
    return rounds
  }
  check(
    fc.property(anyGame, ({ start, actions }) => {
      const { lives, maxUp } = start.difficulty
      const { livesLeft, ...endless } = { ...start, difficulty: { ...start.difficulty, lives: undefined } }
      const idle = rises(run(endless, actions.slice(-1)))
      const seen = rises(run(start, actions))
      // A game that is lost shows the same moles as far as it goes.
      const cut = seen.map((round, index) => idle[index].slice(0, index === seen.length - 1 ? round.length : undefined))
      expect(seen).toEqual(lives ? cut : idle)
      for (const round of maxUp ? [] : idle) expect(new Set(round.map(([hole]) => hole)).size).toBe(round.length)
    }),
  )
})

it('goes on the same when saved and loaded at any moment, as a state or as a record', () => {
  check(
    fc.property(anyGame, fc.nat(), ({ start, actions }, cut) => {
      const [before, after] = [actions.slice(0, cut % actions.length), actions.slice(cut % actions.length)]
      const store = loadStore(engine, start)
      for (const action of before) store.dispatch(action)
      const expected = run(store.getState(), after)
      expect(run(restore(viaJson(store.getState())), after)).toEqual(expected)
      expect(run(loadStore(engine, viaJson(store.save())).getState(), after)).toEqual(expected)
    }),
  )
})

it('records adjacent ticks as one to the latest time', () => {
  const store = createStore(engine, { seed: 1 })
  const actions = [
    { type: 'tick', at: 1 },
    { type: 'tick', at: 20.5 },
    { type: 'whack', hole: 0, at: 30 },
    { type: 'tick', at: 40 },
  ]
  for (const action of actions) store.dispatch(action)
  expect(store.save().actions).toEqual(actions.slice(1))
  expect(engine.merge(actions[3], actions[0])).toEqual(actions[3])
})

it('restores every state of a game with misses, dents and blunders', () => {
  check(
    fc.property(anyGame, ({ start, actions }) => {
      let state = start
      for (const action of actions) {
        state = run(state, [action]).state
        expect(restore(viaJson(state))).toEqual(state)
      }
    }),
    50,
  )
})
