import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { exampleFile } from './from-docs'

const { hostMatch } = await import(exampleFile('docs/online.md', 'hostMatch'))
const sow = (pit) => ({ type: 'sow', pit })
let saved
const save = (text) => {
  saved = text
}

beforeEach(() => void vi.useFakeTimers({ now: 1_800_000_000_000 }))
afterEach(() => void vi.useRealTimers())

it('keeps one timer, which ends the game when a clock runs out', () => {
  const match = hostMatch(save)
  vi.advanceTimersByTime(10_000)
  expect(match.move(0, sow(2))).toBeUndefined()
  expect([match.viewFor(0).remainingMs, vi.getTimerCount()]).toEqual([[293_000, 300_000], 1])
  vi.advanceTimersByTime(299_999)
  expect(match.viewFor(0).outcome).toBeNull()
  vi.advanceTimersByTime(1)
  expect([match.viewFor(0).outcome, vi.getTimerCount()]).toEqual([{ reason: 'time', rewards: [1, 0], inner: null }, 0])
  expect(hostMatch(save, saved).viewFor(0).outcome.reason).toBe('time')
})

it('lets no one move for the other, or stop the clock', () => {
  const match = hostMatch(save)
  expect([sow(2), { type: 'pause', at: 0 }].map((body) => match.move(1, body).code)).toEqual([
    'illegal-move',
    'invalid-action',
  ])
  vi.advanceTimersByTime(300_000)
  expect(match.viewFor(null).outcome.rewards).toEqual([0, 1])
})

it.each([
  ['a shutdown, up to the moment of it', true, 280_000],
  ['a crash, up to the last move', false, 300_000],
])('charges nothing for the time down after %s', (_, isClean, left) => {
  const match = hostMatch(save)
  match.move(0, sow(2))
  vi.advanceTimersByTime(20_000)
  if (isClean) match.shutDown()
  expect(vi.getTimerCount()).toBe(isClean ? 0 : 1)
  vi.clearAllTimers()
  vi.advanceTimersByTime(86_400_000)

  const again = hostMatch(save, saved)
  expect(again.viewFor(1)).toMatchObject({ remainingMs: [303_000, left], paused: false, inner: { ply: 1 } })
  vi.advanceTimersByTime(left)
  expect(again.viewFor(1).outcome.reason).toBe('time')
})
