import { refusal } from '@parlor/testing'
import { expect, it } from 'vitest'
import { createClock } from './clock/index'
import * as moles from './index'
import { SMALL, started } from './testing/games'

const all = { ...moles }
const state = started()

it.each(['tick', 'whack', 'view', 'results', 'nextDeadline', 'isOver', 'outcome', 'legalActions'])(
  '%s refuses what is plainly no game',
  (name) => {
    for (const wrong of [undefined, moles.view(state), { game: 'bowling', version: 1 }]) {
      expect(refusal(() => all[name](wrong, 1)).code).toBe('invalid-state')
    }
  },
)

it('lets a verb take its own action', () => {
  for (const action of moles.legalActions(state)) {
    expect(all[action.type](state, action)).toEqual(moles.step(state, action).state)
  }
})

it('shows the outcome in the view', () => {
  expect([state, moles.tick(state, 9000)].map((game) => moles.view(game).outcome)).toEqual([
    null,
    { score: 0, outOf: 2 },
  ])
})

it('spells out options in one way', () => {
  const full = { difficulty: moles.difficulties.easy, seed: '1' }
  for (const options of [{ seed: 1 }, { difficulty: { ...full.difficulty, staggerMs: 0 }, seed: 1 }]) {
    expect(moles.engine.readOptions(options)).toEqual(full)
  }
})

it('makes a clock only for a store of this game', () => {
  const stranger = { ...moles.createStore(moles.engine, { seed: 1 }), getState: () => ({ game: 'bowling' }) }
  for (const wrong of [undefined, state, moles.engine, stranger]) {
    expect(refusal(() => createClock(wrong))).toMatchObject({ code: 'invalid-options', path: 'store' })
  }
})

it.each([
  [
    'A round cannot raise 5 moles from 4 holes: each needs its own, unless maxUp makes it a stream.',
    { molesPerRound: { min: 1, max: 5 } },
  ],
  ['difficulty.upMs.max must be no less than its min, 5; got 4.', { upMs: { min: 5, max: 4 } }],
  ['The limit is 1,024 holes; got 2,000.', { holes: 2000 }],
])('says %j', (message, changes) => {
  expect(refusal(() => moles.roundDurations({ ...SMALL, ...changes })).message).toBe(message)
})

it('says which holes there are', () => {
  const single = started({ holes: 1 })
  expect([state, single].map((game) => refusal(() => moles.whack(game, { hole: 4, at: 0 })).message)).toEqual([
    'There is no hole 5: the holes are numbered from 1 to 4.',
    'There is no hole 5: the only one is 1.',
  ])
})
