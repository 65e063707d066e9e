import { refusal } from '@parlor/testing'
import { expect, it, vi } from 'vitest'
import { RuleError } from '../index'
import { add, counter } from '../testing/counter'
import { whole } from '../testing/subject'
import { laws } from './index'

/** The complaint of each law that is broken. */
function complaints(change, engine = {}) {
  return laws({ ...whole, engine: { ...whole.engine, ...engine }, ...change }).flatMap(({ name, run }) => {
    try {
      run()
      return []
    } catch (error) {
      return [`${name}: ${error.cause}`]
    }
  })
}

function altered(change) {
  return {
    step(state, action) {
      const result = counter.step(state, action)
      return result.ok ? { ...result, ...change(result, state) } : result
    },
  }
}
const viewing = (extra) => ({ view: (state) => ({ ...counter.view(state), extra }) })
const refusing = (code) => () => {
  throw new RuleError(code, 'No.')
}

it('passes a right engine, with or without the parts that may be left out', () => {
  expect(complaints()).toEqual([])
  const bare = { playerOf: undefined, readOptions: undefined }
  expect(complaints({ otherActions: undefined, verbs: undefined }, bare)).toEqual([])
})

it('passes a game that is over as it begins', () => {
  const createGame = (given) => ({ ...whole.engine.createGame(given), total: 200 })
  expect(complaints({}, { createGame })).toEqual([])
})

it.each([
  ['changes its input', altered(({ state }, before) => ({ state: { ...Object.assign(before, state) } })), /read only/],
  [
    'rolls its own dice',
    altered(({ events }) => ({ events: [{ type: 'die', n: Math.random() }, ...events] })),
    /same result/,
  ],
  [
    'begins at random',
    { createGame: (given) => ({ ...whole.engine.createGame(given), goal: Math.ceil(Math.random() * 99) }) },
    /same game/,
  ],
  ['puts gameOver first', altered(({ events }) => ({ events: [...events].reverse() })), /gameOver, last/],
  [
    'has actions in its state',
    { createGame: (given) => ({ ...whole.engine.createGame(given), actions: 0 }) },
    /marks a record/,
  ],
  [
    'lists an action that is not JSON',
    { legalActions: (state) => counter.legalActions(state).map((action) => ({ ...action, note: undefined })) },
    /a legal action to be plain/,
  ],
  [
    'changes a part of a state that it froze',
    {
      createGame: (given) => Object.freeze({ ...whole.engine.createGame(given), log: [] }),
      ...altered((_, { log }) => void log?.push(1)),
    },
    /not extensible/,
  ],
  ['has no events', altered(() => ({ events: [] })), /gameOver, last/],
  [
    'has an event that is not JSON',
    altered(({ events }) => ({ events: [{ type: 'x', y: undefined }, ...events] })),
    /result of a step/,
  ],
  ['announces another outcome', { outcome: (state) => counter.outcome(state) && 'won' }, /carry the outcome/],
  ['has an outcome too soon', { outcome: ({ total }) => total }, /null before/],
  ['never ends', { step: (state) => ({ ok: true, state, events: [] }) }, /random play to end/],
  [
    'lists an illegal action',
    { legalActions: (state) => counter.legalActions(state).flatMap((one) => [one, add(-1)]) },
    /accepts every.*a legal action/,
  ],
  ['lists actions after the end', { legalActions: () => [add(1)] }, /until the end/],
  [
    'plays on after the end',
    { step: (state, action) => counter.step(state?.total >= state?.goal ? { ...state, goal: 99 } : state, action) },
    /after the end to be/,
  ],
  [
    'throws on a malformed action',
    { step: (state, action) => counter.step(state, action.type && action) },
    /malformed.*TypeError/,
  ],
  [
    'ignores an unknown key',
    { step: (state, action) => counter.step(state, action?.unknownKey ? add(1) : action) },
    /malformed action/,
  ],
  [
    'takes any state',
    { step: (state, action) => counter.step({ ...state, game: 'counter', version: 1 }, action) },
    /not its state/,
  ],
  ['restores another state', { restore: (data) => ({ ...whole.engine.restore(data), total: 0 }) }, /give back/],
  ['restores without copying', { restore: (data) => whole.engine.restore(data) && data }, /copy its data/],
  ['restores under the wrong code', { restore: refusing('too-large') }, /invalid-state, not too-large/],
  ['has another name in its states', { game: 'other' }, /game and version/],
  ['merges wrongly', { merge: (previous) => previous }, /replay to agree/],
  ['gives a malformed action a player', { playerOf: () => 0 }, /no one's/],
  ['has no answer for playerOf', { playerOf: () => undefined }, /player or null/],
  [
    'spells one game two ways',
    { readOptions: (given) => ({ ...given, goal: { seen: Math.random() } }) },
    /readOptions/,
  ],
  ...[Number.NaN, -0, new Date(0), Array(1), () => {}].map((extra) => [`shows ${extra}`, viewing(extra), /a view/]),
])('catches an engine that %s', (_, change, complaint) => {
  expect(complaints({}, change).join('\n')).toMatch(complaint)
})

it('catches a verb that differs from its action', () => {
  for (const verb of [(state) => state, refusing('illegal-move')])
    expect(complaints({ verbs: { nudge: verb } })).toEqual([expect.stringContaining('nudge to do what step does')])
})

it('tries as many games as the effort asks', () => {
  const gamesTried = (effort) => {
    const createGame = vi.fn(counter.createGame)
    laws({ engine: { ...counter, createGame }, options: whole.options, effort })[0].run()
    return createGame.mock.calls.length
  }
  expect([0, undefined, 2].map(gamesTried)).toEqual([1, 30, 60])
})

it.each([['engine'], ['options'], ['otherActions'], ['effort'], ['runs']])('refuses a bad %s', (path) => {
  expect(refusal(() => laws({ ...whole, [path]: {} }))).toMatchObject({ code: 'invalid-options', path })
})
