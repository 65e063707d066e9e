import { refusal } from '@parlor/testing'
import { expect, it } from 'vitest'
import { runStep } from '../step'
import { add, counter } from '../testing/counter'

const start = counter.createGame({ goal: 5 })
const end = { ...start, total: 5 }

it('returns the next state with its events', () => {
  expect(counter.step(start, add(5))).toEqual({
    ok: true,
    state: end,
    events: [{ type: 'added', by: 5 }, { type: 'gameOver' }],
  })
})

it('returns a refusal as plain JSON, with a path only if there is one', () => {
  const message = expect.any(String)
  expect(counter.step(start, add(-1))).toStrictEqual({
    ok: false,
    error: { code: 'illegal-move', message, path: 'by' },
  })
  expect(counter.step(end, add(1))).toStrictEqual({ ok: false, error: { code: 'game-over', message } })
  expect(counter.step(end, { type: 'nope' }).error).toStrictEqual({ code: 'invalid-action', message, path: 'type' })
  expect(counter.step(end, null).error).toStrictEqual({ code: 'invalid-action', message })
})

it('refuses an action that cannot even be read', () => {
  const { proxy, revoke } = Proxy.revocable({}, {})
  revoke()
  expect(counter.step(start, proxy).error.code).toBe('invalid-action')
})

it('does not pass a bug in the rules off as a refusal', () => {
  expect(() => runStep(null, 1, Number, (state) => state.total)).toThrow(TypeError)
})

it('restores only a state of the right game, version and keys, under one code', () => {
  expect(counter.restore(end)).toEqual(end)
  for (const [path, value] of Object.entries({ game: 'chess', version: 2, extra: 1, goal: 0, total: -1 })) {
    expect(refusal(() => counter.restore({ ...end, [path]: value }))).toMatchObject({ code: 'invalid-state', path })
  }
  expect(refusal(() => counter.restore(null))).toEqual({ code: 'invalid-state', message: expect.any(String) })
})
