import type { StepResult } from '@parlor/core'
import { reject } from '@parlor/core/kit'
import type { WhackAMoleStore } from '../engine'
import type { WhackAMoleAction } from '../model/actions'
import type { WhackAMoleEvent } from '../model/events'
import { game } from '../model/game'
import type { WhackAMoleState } from '../model/state'
import { deadlineOf } from '../rules/time'
import { type ClockHost, readHost } from './host'

/**
 * Runs a store's game in real time. While it runs it holds one timer and one subscription, and otherwise nothing. It
 * pauses by itself at the game's end, and at any change that it did not make, such as an undo, a reset or a load. Its
 * methods work detached, and from inside the store's listeners.
 */
export interface Clock {
  /** Goes on from the state's time. It does nothing if the clock is running or the game is over. */
  readonly start: () => void
  /** Ticks to now, then holds the game there. Time spent paused counts for nothing. */
  readonly pause: () => void
  /** Strikes a hole now, and returns what `dispatch` did. While paused it does nothing, and returns `null`. */
  readonly whack: (hole: number) => StepResult<WhackAMoleState, WhackAMoleEvent> | null
  /** Ticks to now, so that the view's `time` and `timeLeft` are fresh: call it before drawing or saving. */
  readonly sync: () => void
  /** Game time now, in whole milliseconds, without touching the store. While paused it is the state's time. */
  readonly time: () => number
  /** Whether game time is passing. */
  readonly isRunning: () => boolean
  /** Lets go of the timer and the store without a last tick, for when the game leaves the screen. */
  readonly stop: () => void
}

/** What a clock holds between a start and a pause. */
interface Run {
  /** The host's time at game time 0. */
  readonly origin: number
  /** The state that the clock last left in the store. `null` while its own dispatch is bringing the next. */
  own: WhackAMoleState | null
  alarm: { readonly deadline: number; readonly timer: unknown } | null
  unsubscribe: () => void
}

function checkStore(store: WhackAMoleStore): void {
  const isStore = (['getState', 'dispatch', 'subscribe'] as const).every((key) => typeof store?.[key] === 'function')
  if (!isStore || store.getState()?.game !== game.game) reject(store, 'store', 'a store of a whack-a-mole game')
}

/**
 * Makes a {@link Clock}, which is paused until `start`. Each tick carries the time that has really passed, so a late
 * or throttled timer loses nothing. An error from a listener is passed on once the next timer is set.
 *
 * @param store - A store of a whack-a-mole game.
 * @param host - The time and the timers: by default `performance.now` and the global ones.
 * @throws `invalid-options` if `store` is no store of this game, or the host lacks one of its functions.
 * @example
 * ```ts
 * import { createStore, engine, randomSeed } from '@parlor/whack-a-mole'
 * import { createClock } from '@parlor/whack-a-mole/clock'
 *
 * const store = createStore(engine, { seed: randomSeed() })
 * const clock = createClock(store)
 * clock.start()
 * clock.whack(store.getView().holes.findIndex((mole) => mole !== null))
 * clock.pause()
 * store.getView().score // => 1
 * ```
 */
export function createClock<Timer>(store: WhackAMoleStore, host?: ClockHost<Timer>): Clock {
  checkStore(store)
  const { now, setTimeout: setTimer, clearTimeout: clearTimer } = readHost(host)
  let run: Run | null = null

  function stop(): void {
    if (run?.alarm) clearTimer(run.alarm.timer)
    run?.unsubscribe()
    run = null
  }

  /** The run in progress, once it has been ended if the game has, or if someone else has changed the state. */
  function running(): Run | null {
    const state = store.getState()
    if (run) run.own ??= state
    if (run?.own !== state || state.status === 'over') stop()
    return run
  }

  function setAlarm(): void {
    const current = running()
    const deadline = deadlineOf(store.getState())!
    if (!current || current.alarm?.deadline === deadline) return
    if (current.alarm) clearTimer(current.alarm.timer)
    const ring = (): void => {
      current.alarm = null
      sync()
    }
    current.alarm = { deadline, timer: setTimer(ring, Math.max(0, Math.ceil(deadline - (now() - current.origin)))) }
  }

  function time(): number {
    const current = running()
    return Math.max(store.getState().time, current ? Math.floor(now() - current.origin) : 0)
  }

  function send(current: Run, action: WhackAMoleAction): StepResult<WhackAMoleState, WhackAMoleEvent> {
    current.own = null
    try {
      const result = store.dispatch(action)
      // Only a full record refuses a tick, and it would refuse every later one.
      if (!result.ok && action.type === 'tick') stop()
      return result
    } finally {
      setAlarm()
    }
  }

  function sync(): void {
    const current = running()
    if (current) send(current, { type: 'tick', at: time() })
  }

  function start(): void {
    const state = store.getState()
    if (running() || state.status === 'over') return
    const current: Run = { origin: now() - state.time, own: state, alarm: null, unsubscribe: () => {} }
    current.unsubscribe = store.subscribe((next) => {
      // The first news of the clock's own dispatch. The store may hold a later state, if a listener has acted on it.
      current.own ??= next
      running()
    })
    run = current
    send(current, { type: 'tick', at: state.time })
  }

  return {
    start,
    pause() {
      if (!running()) return
      const at = time()
      stop()
      store.dispatch({ type: 'tick', at })
    },
    whack(hole) {
      const current = running()
      return current && send(current, { type: 'whack', hole, at: time() })
    },
    sync,
    time,
    isRunning: () => running() !== null,
    stop,
  }
}
