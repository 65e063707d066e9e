// The laws overlap, so that one which checked nothing would hide behind the rest. Here each runs alone.
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { RuleError } from '../index'
import { counter } from '../testing/counter'
import { whole } from '../testing/subject'
import { laws } from './index'

const { engine } = whole

/** What the law whose name has `words` in it says of the counter, with some of its parts changed. */
function complaint(words, parts, change = {}) {
  const subject = { ...whole, effort: 0.2, engine: { ...engine, ...parts }, ...change }
  const { run } = laws(subject).find(({ name }) => name.includes(words))
  try {
    run()
    return 'none'
  } catch (error) {
    return String(error.cause)
  }
}

/** A `step` that gives another result wherever `change` returns one. */
const stepping = (change) => ({
  step(state, action) {
    const result = counter.step(state, action)
    return change(result, state, action) || result
  },
})
const recoding = (from, code) =>
  stepping(({ error }) => error?.code === from && { ok: false, error: { ...error, code } })
const refusing = (code) => () => {
  throw new RuleError(code, 'No.')
}

/** A function of the engine that calls `instead` where it should refuse. */
const lenient = (name, instead) => ({
  [name](input) {
    try {
      return engine[name](input)
    } catch {
      return instead()
    }
  },
})
const unsound = () => ({ ...counter.createGame({}), total: Number.NaN })

it.each(laws(whole).map(({ name }) => name))('a right engine %s', (name) => {
  expect(complaint(name)).toBe('none')
})

it('leaves out the laws of the parts that a game lacks', () => {
  expect(laws(whole)).toHaveLength(16)
  expect(laws({ engine: counter, options: whole.options })).toHaveLength(13)
})

describe('a law of play', () => {
  it.each([
    ['keeps states', { view: () => undefined }, /a view/],
    ['keeps states', stepping((result) => ({ ...result, note: undefined })), /result of a step/],
    ['keeps states', { restore: (data) => Object.assign(Object.create(null), data) }, /a restored state/],
    ['shares nothing', { restore: (data) => data }, /copy its data/],
    [
      'shares nothing',
      { createGame: () => ({ ...counter.createGame({ goal: 2 }), log: [null] }), restore: (data) => ({ ...data }) },
      /copy its data/,
    ],
    ['until gameOver', { outcome: () => null }, /an outcome at the end/],
    ['until gameOver', stepping((result) => result.ok && { ...result, events: [] }), /one gameOver/],
    ['until gameOver', recoding('game-over', 'illegal-move'), /after the end/],
    ['replays a record', { merge: (previous) => previous }, /replay to agree/],
  ])('that says "%s" catches fault %#', (words, parts, expected) => {
    expect(complaint(words, parts)).toMatch(expected)
  })

  it('lets a restored state have the same nulls as its data', () => {
    const createGame = () => ({ ...counter.createGame({ goal: 2 }), log: [null] })
    expect(complaint('shares nothing', { createGame, restore: structuredClone })).toBe('none')
  })

  it('holds a verb to the refusal of its action, and not only to its result', () => {
    const nudge = (state, action) => counter.step(state, action).state ?? state
    expect(complaint('gives each move', {}, { verbs: { nudge } })).toMatch(/nudge to do what step does/)
  })

  it('tries a verb after the end', () => {
    const add = (state, action) => counter.step(state, action).state ?? state
    expect(complaint('gives each move', {}, { verbs: { add } })).toMatch(/add to do what step does/)
  })

  it('lets readOptions give words that createGame refuses', () => {
    expect(complaint('spells out', { readOptions: ({ goal }) => ({ goal, spelt: true }) })).toBe('none')
  })
})

describe('a law of input', () => {
  it.each([
    ['any action', recoding('invalid-action', 'invalid-state'), /not invalid-state/],
    ['any action', stepping((result) => !result.ok && { ...result, note: undefined }), /result of a step/],
    ['any action', { view: () => undefined }, /a view/],
    ['any action', { playerOf: () => 0.5 }, /player or null/],
    [
      'malformed',
      stepping((_, state, action) => action?.by && action.type === null && { ok: true, state }),
      /malformed/,
    ],
    ['malformed', stepping((_, state) => counter.isOver(state) && { ok: true, state }), /malformed/],
    ['malformed', stepping((_, __, action) => void { ...action }), /getter/],
    ['from nothing', recoding('invalid-state', 'invalid-action'), /not its state/],
    [
      'from nothing',
      { step: (state, action) => counter.step(state && { ...state, game: 'counter' }, action) },
      /not its state/,
    ],
    ['any options', lenient('createGame', unsound), /a state to be plain/],
    ['any options', lenient('createGame', refusing('invalid-state')), /not invalid-state/],
    ['damaged state', lenient('restore', unsound), /a state to be plain/],
    ['damaged state', { outcome: () => undefined }, /an outcome/],
    ['any record', { view: () => undefined }, /a view/],
  ])('that says "%s" catches fault %#', (words, parts, expected) => {
    expect(complaint(words, parts, { effort: 1 })).toMatch(expected)
  })

  it('lets an action or options be too large', () => {
    expect(complaint('any action', recoding('invalid-action', 'too-large'))).toBe('none')
    expect(complaint('any options', lenient('createGame', refusing('too-large')))).toBe('none')
  })

  it('needs no playerOf, other actions or moves', () => {
    const over = { createGame: () => ({ ...counter.createGame({ goal: 1 }), total: 1 }), playerOf: undefined }
    for (const words of ['any action', 'malformed', 'until gameOver', 'gives each move'])
      expect(complaint(words, over, { options: fc.constant({}), otherActions: undefined })).toBe('none')
  })
})
