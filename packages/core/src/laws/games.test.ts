import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { add, counter, nudge } from '../testing/counter'
import { whole } from '../testing/subject'
import { play, playout, recordOf, scripts, stateIn } from './games'

const script = (goal, extras = []) => ({ options: { goal }, seed: 1, extras })

describe('a random game', () => {
  it('keeps every state and turn', () => {
    const { turns, states, start, end } = play(counter, script(3))
    expect(states.map(({ total }) => total)).toEqual([0, 1, 2, 3])
    expect([start.total, end.total]).toEqual([0, 3])
    expect(turns[1]).toEqual({ before: states[1], action: add(1), result: counter.step(states[1], add(1)) })
  })

  it('tries another action before about every third move', () => {
    const { turns } = play(counter, script(300, Array(300).fill(nudge(1))))
    expect(turns.filter(({ action }) => action.type === 'nudge').length / 300).toBeCloseTo(1 / 3, 1)
  })

  it('goes on when another action is refused, but not when a legal one is', () => {
    expect(play(counter, script(30, [nudge(-1)])).turns).toHaveLength(30)
    expect(() => play({ ...counter, legalActions: () => [add(-1)] }, script(3))).toThrow(/a legal action/)
  })

  it('may take 20,000 turns and no more', () => {
    const playTo = (goal) => playout(counter, counter.createGame({ goal }), 1)
    expect(playTo(20_000)).toHaveLength(20_000)
    expect(() => playTo(20_001)).toThrow(/to end/)
  })

  it('gives any of its states, and its record', () => {
    expect([0, 3, 5].map((index) => stateIn(counter, script(3), index).total)).toEqual([0, 3, 1])
    expect(recordOf(counter, script(2))).toMatchObject({ options: { goal: 2 }, actions: [add(1), add(1)] })
  })
})

it('a script has up to twelve other actions, if the subject has any', () => {
  const mostExtras = (subject) =>
    Math.max(...fc.sample(scripts(subject), { seed: 1 }).map(({ extras }) => extras.length))
  expect([whole, { options: whole.options }].map(mostExtras)).toEqual([12, 0])
})
