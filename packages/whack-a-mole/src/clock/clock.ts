import type { StepResult } from '@parlor/core'
import { rejectType, sameJson } from '@parlor/core/internal'
import { optional, readFields, readNumber } from '@parlor/core/kit'
import { step, type WhackAMoleStore } from '../engine'
import type { WhackAMoleAction } from '../model/actions'
import type { WhackAMoleEvent } from '../model/events'
import { game } from '../model/game'
import { DAY_MS } from '../model/limits'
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
  /**
   * Strikes a hole, and returns what `dispatch` did. While paused, or for a bounce, it does nothing and returns `null`.
   * It throws `invalid-options` for a `now` that is not a finite number.
   */
  readonly whack: (
    hole: number,
    press?: {
      /**
       * The host's time of the press, such as an event's `timeStamp`. A press older than the game's time counts at the
       * game's time, and one in the future counts now.
       */
      readonly now?: number | undefined
    },
  ) => StepResult<WhackAMoleState, WhackAMoleEvent> | null
  /** Ticks to now, so that the view's `time` and `timeLeft` are fresh: call it before drawing or saving. */
  readonly sync: () => void
  /** Game time now, in whole milliseconds, without touching the store. While paused it is the state's time. */
  readonly time: () => number
  /** Whether game time is passing. */
  readonly isRunning: () => boolean
  /** Lets go of the timer and the store without a last tick, for when the game leaves the screen. */
  readonly stop: () => void
}

/** How a clock treats presses. */
export interface ClockSettings {
  /**
   * Drops a press on a hole that comes sooner than this after the last one there that counted: a button's bounce, or a
   * double click. It is off by default, and a day at most.
   */
  readonly debounceMs?: number | undefined
}

/** What a clock holds between a start and a pause. */
interface Run {
  /** The host's time at game time 0. */
  readonly origin: number
  /** The state that the clock last saw in the store as its own. */
  own: WhackAMoleState
  /** An action that it has sent from there, and whose state it has yet to see. */
  sent: WhackAMoleAction | null
  alarm: { readonly deadline: number; readonly timer: unknown } | null
  unsubscribe: () => void
}

function checkStore(store: WhackAMoleStore): void {
  const isStore = (['getState', 'dispatch', 'subscribe'] as const).every((key) => typeof store?.[key] === 'function')
  if (!isStore || store.getState()?.game !== game.game)
    rejectType(store, 'store', 'a store of a whack-a-mole game', { expected: 'store' })
}

/**
 * Makes a {@link Clock}, which is paused until `start`. Each tick carries the time that has really passed, so a late
 * or throttled timer loses nothing. An error from a listener is passed on once the next timer is set.
 *
 * @param store - A store of a whack-a-mole game.
 * @param host - The time and the timers: by default `performance.now` and the global ones.
 * @throws `invalid-options` if `store` is no store of this game, the host lacks one of its functions, or a setting is
 * out of range.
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
export function createClock<Timer>(
  store: WhackAMoleStore,
  host?: ClockHost<Timer>,
  settings: ClockSettings = {},
): Clock {
  checkStore(store)
  const { debounceMs: setting = 0 } = readFields(settings, 'settings', ['debounceMs'])
  const debounceMs = readNumber(setting, 'debounceMs', 0, DAY_MS)
  const { now, setTimeout: setTimer, clearTimeout: clearTimer } = readHost(host)
  // The host's time of the last press that counted, by hole. It outlives a run, since a button can bounce into the next.
  const presses = new Map<number, number>()
  let run: Run | null = null

  function stop(): void {
    const ended = run
    run = null
    ended?.unsubscribe()
    if (ended?.alarm) clearTimer(ended.alarm.timer)
  }

  /** The run in progress, once it has been ended if the game has, or if someone else has changed the state. */
  function running(): Run | null {
    const state = store.getState()
    if (run?.sent) {
      // A listener that heard of the action first may have begun another game, so the state must be the action's own.
      const result = step(run.own, run.sent)
      if (result.ok && sameJson(result.state, state)) run.own = state
      run.sent = null
    }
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
    try {
      current.alarm = { deadline, timer: setTimer(ring, Math.max(0, Math.ceil(deadline - (now() - current.origin)))) }
    } catch (error) {
      // With no timer the game would freeze while it seemed to run.
      stop()
      throw error
    }
  }

  function time(): number {
    const current = running()
    return Math.max(store.getState().time, current ? Math.floor(now() - current.origin) : 0)
  }

  function send(current: Run, action: WhackAMoleAction): StepResult<WhackAMoleState, WhackAMoleEvent> {
    current.sent = action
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
    const current: Run = {
      origin: now() - state.time,
      own: state,
      sent: null,
      alarm: null,
      unsubscribe: () => {},
    }
    current.unsubscribe = store.subscribe((next) => {
      // The first news of the clock's own dispatch. The store may hold a later state, if a listener has acted on it.
      if (current.sent) Object.assign(current, { own: next, sent: null })
      running()
    })
    run = current
    send(current, { type: 'tick', at: state.time })
  }

  // `press` is read loosely, since a bound `whack` that serves as an event listener is given the event there.
  function whack(
    hole: number,
    press?: { readonly now?: unknown },
  ): StepResult<WhackAMoleState, WhackAMoleEvent> | null {
    const pressed = Math.min(now(), optional(press?.now, 'now', readNumber) ?? Infinity)
    const current = running()
    if (!current) return null
    if (debounceMs > 0 && pressed - (presses.get(hole) ?? -Infinity) < debounceMs) return null
    const result = send(current, {
      type: 'whack',
      hole,
      at: Math.max(current.own.time, Math.floor(pressed - current.origin)),
    })
    if (result.ok) presses.set(hole, pressed)
    return result
  }

  return {
    start,
    pause() {
      if (!running()) return
      const at = time()
      stop()
      store.dispatch({ type: 'tick', at })
    },
    whack,
    sync,
    time,
    isRunning: () => running() !== null,
    stop,
  }
}
