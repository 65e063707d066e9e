import { afterEach, expect, it, vi } from 'vitest'
import { startStopwatch } from './stopwatch'

afterEach(() => vi.restoreAllMocks())

it('has no time gone without a limit, and all of it with a limit of 0', () => {
  expect([undefined, 0].map((timeMs) => startStopwatch(timeMs)(0))).toEqual([0, 1])
})

it('goes by the clock, and by the nodes since the clock last moved', () => {
  const now = vi.spyOn(performance, 'now').mockReturnValue(500)
  const timeGone = startStopwatch(100)
  expect(timeGone(10_000)).toBe(0.1)
  now.mockReturnValue(520)
  expect([timeGone(50_000), timeGone(80_000)]).toEqual([0.2, 0.5])
})
