import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { add, adding, counter, rules } from '../testing/counter'
import { checkLimit, checkPlaying, checkState, illegal, playMove, runPlayerOf, runStep } from './index'

const start = counter.createGame({ goal: 5 })
const end = { ...start, total: 5 }
const message = expect.any(String)

describe('the glance', () => {
  it.each([
    [undefined, /got nothing/],
    [7, /got 7/],
    [counter.view(start), /such as a view/],
    [{ ...start, game: 'chess' }, /"chess"/],
    [{ ...start, version: 2 }, /version 2/],
    [{ game: 'counter', version: 1, options: {}, actions: [] }, /a record/],
  ])('refuses %j, and says what it is', (wrong, words) => {
    const wanted = { code: 'invalid-state', message: expect.stringMatching(words) }
    expect(refusal(() => checkState(rules, wrong))).toEqual(wanted)
    expect(refusal(() => checkPlaying(rules, wrong))).toEqual(wanted)
    expect(refusal(() => playMove(rules, adding, wrong, null))).toEqual(wanted)
    expect(refusal(() => runPlayerOf(rules, [adding], wrong, null))).toEqual(wanted)
    expect(counter.step(wrong, null).error).toEqual(wanted)
  })

  it('tells a game in play from a finished one', () => {
    expect([checkState(rules, end), checkPlaying(rules, start)]).toEqual([undefined, undefined])
    expect(refusal(() => checkPlaying(rules, end)).code).toBe('game-over')
  })
})

describe('a step', () => {
  it('returns the next state with its events', () => {
    const events = [
      { type: 'added', by: 5 },
      { type: 'gameOver', outcome: 5 },
    ]
    expect(counter.step(start, add(5))).toEqual({ ok: true, state: end, events })
  })

  it('judges the form, then the end, then the rules, and has a path only if there is one', () => {
    expect(counter.step(end, null).error).toMatchObject({ code: 'invalid-action', message })
    expect(counter.step(end, { type: 'nope' }).error).toStrictEqual({
      code: 'invalid-action',
      message: 'type must be "add" or "nudge"; got "nope".',
      path: 'type',
      reason: 'not-a-choice',
      params: { expected: 'choice', choices: ['add', 'nudge'], got: 'nope' },
    })
    expect(counter.step(end, add(0.5)).error).toMatchObject({ code: 'invalid-action', message, path: 'by' })
    expect(counter.step(end, { ...add(1), to: 1 }).error).toMatchObject({ code: 'invalid-action', message, path: 'to' })
    expect(counter.step(end, add(-1))).toStrictEqual({
      ok: false,
      error: { code: 'game-over', message, reason: 'game-over', params: {} },
    })
    expect(counter.step(start, add(-1)).error).toMatchObject({ code: 'illegal-move', message, path: 'by' })
  })

  it('keeps the code of a limit, and of a rule', () => {
    const overdo = () => checkLimit(2, 1, 'by', 'steps')
    const codeOf = (change) => runStep(rules, [{ ...adding, ...change }], start, add(1)).error.code
    expect([{ read: overdo }, { play: overdo }, { play: () => illegal('No.') }].map(codeOf)).toEqual([
      'too-large',
      'too-large',
      'illegal-move',
    ])
  })

  it('plays a move that is allowed after the end', () => {
    expect(runStep(rules, [{ ...adding, afterEnd: true }], end, add(1)).state.total).toBe(6)
  })

  it('refuses an action that cannot even be read', () => {
    const { proxy, revoke } = Proxy.revocable({}, {})
    revoke()
    const trap = Object.defineProperty({ type: 'add' }, 'by', { enumerable: true, get: () => null.by })
    for (const action of [proxy, trap]) expect(counter.step(start, action).error.code).toBe('invalid-action')
  })

  it('does not pass a bug in the rules off as a refusal', () => {
    const buggy = { ...adding, play: () => null.total, playerOf: () => null.turn }
    for (const run of [runStep, runPlayerOf]) expect(() => run(rules, [buggy], start, add(1))).toThrow(TypeError)
  })
})

it("lets a verb take its own action, and no other's", () => {
  for (const input of [{ by: 5 }, add(5)]) expect(playMove(rules, adding, start, input)).toEqual(end)
  expect(refusal(() => playMove(rules, adding, start, { type: 'nudge', by: 1 }))).toMatchObject({
    code: 'invalid-action',
    message: 'type must be "add"; got "nudge".',
    path: 'type',
  })
})

it("says whose an action is, unless it is malformed or no one's", () => {
  const moves = [
    { ...adding, playerOf: (_, by) => by % 2 },
    { ...adding, type: 'nudge' },
  ]
  const actions = [add(2), add(3), add('3'), { type: 'nudge', by: 1 }, null]
  expect(actions.map((action) => runPlayerOf(rules, moves, start, action))).toEqual([0, 1, null, null, null])
})

it('restores only a state of the right game, version and keys, under one code', () => {
  expect(counter.restore(end)).toEqual(end)
  for (const [path, value] of Object.entries({ game: 'chess', version: 0, extra: 1, goal: 0, total: -1 })) {
    expect(refusal(() => counter.restore({ ...end, [path]: value }))).toMatchObject({ code: 'invalid-state', path })
  }
  expect(refusal(() => counter.restore(null))).toEqual({ code: 'invalid-state', message })
})

it('says that a newer version is newer, whatever keys it has gained', () => {
  expect(refusal(() => counter.restore({ ...end, version: 2, extra: 1 }))).toEqual({
    code: 'invalid-state',
    message: expect.stringContaining('newer'),
    path: 'version',
  })
  for (const version of [0, '2'])
    expect(refusal(() => counter.restore({ ...end, version })).message).not.toContain('newer')
})
