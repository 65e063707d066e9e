import { readObject, rejectType } from '@parlor/core/internal'

/**
 * Where a clock gets its time and its timer. Give your own to test with, or to play in slow motion.
 *
 * @typeParam Timer - Whatever `setTimeout` returns and `clearTimeout` takes.
 */
export interface ClockHost<Timer = unknown> {
  /** The time in milliseconds from any origin. It should never run backwards. */
  now(): number
  /** Calls `run` once, about `delay` milliseconds from now. Being early or late does no harm. */
  setTimeout(run: () => void, delay: number): Timer
  /** Cancels a timer that has not run. */
  clearTimeout(timer: Timer): void
}

declare const performance: Pick<ClockHost, 'now'>
declare const setTimeout: ClockHost['setTimeout']
declare const clearTimeout: ClockHost['clearTimeout']

/** It looks the timers up at each call, since an error monitor or a test may wrap them at any time. */
const REAL: ClockHost = {
  now: () => performance.now(),
  setTimeout: (run, delay) => setTimeout(run, delay),
  clearTimeout: (timer) => clearTimeout(timer),
}

/** The given host, checked, or else the real timers and the monotonic clock. */
export function readHost(host: ClockHost = REAL): ClockHost {
  readObject(host, 'host')
  for (const key of ['now', 'setTimeout', 'clearTimeout'] as const) {
    if (typeof host[key] !== 'function') rejectType(host[key], `host.${key}`, 'a function', { expected: 'function' })
  }
  // A browser's own timer functions throw when they are called as methods of another object.
  return {
    now: () => host.now(),
    setTimeout: host.setTimeout === setTimeout ? REAL.setTimeout : (run, delay) => host.setTimeout(run, delay),
    clearTimeout: host.clearTimeout === clearTimeout ? REAL.clearTimeout : (timer) => host.clearTimeout(timer),
  }
}
