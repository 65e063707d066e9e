import { Listeners } from './listeners'
import { Turns } from './turns'

/**
 * A typed event emitter in which every listener sees the same order of events. Its methods need no binding.
 *
 * @typeParam Events - Maps each event type to its payload.
 */
export interface Dispatcher<Events> {
  /** Calls `fn` for each event of this type, and returns a function that stops it. */
  readonly on: <Type extends keyof Events>(type: Type, fn: (payload: Events[Type]) => void) => () => void
  /** Like `on`, for the next such event only. */
  readonly once: <Type extends keyof Events>(type: Type, fn: (payload: Events[Type]) => void) => () => void
  /** Stops `fn` hearing this type, or without `fn` every listener to the type. Those of `onAny` stay. */
  readonly off: <Type extends keyof Events>(type: Type, fn?: (payload: Events[Type]) => void) => void
  /** Calls `fn` for every event, and returns a function that stops it. */
  readonly onAny: (fn: (payload: Events[keyof Events], type: keyof Events) => void) => () => void
  /**
   * Calls the listeners in the order they were added. One removed meanwhile is skipped, and one added meanwhile waits
   * for the next event. Inside a listener, the event is queued behind the current one. A listener that throws stops
   * no other: its error is thrown once the queue is empty, in an `AggregateError` if there are several.
   */
  readonly trigger: <Type extends keyof Events>(type: Type, payload: Events[Type]) => void
}

/**
 * Makes a {@link Dispatcher}.
 *
 * @throws `invalid-options`, from its methods, for a listener that is not a function.
 * @example
 * ```ts
 * import { createDispatcher } from '@parlor/core'
 *
 * const events = createDispatcher<{ scored: number }>()
 * const stop = events.on('scored', (points) => console.log(`+${points}`))
 * events.trigger('scored', 3)
 * stop()
 * ```
 */
export function createDispatcher<Events>(): Dispatcher<Events> {
  const turns = new Turns()
  const listeners = new Listeners(turns)
  const defer = (type: PropertyKey, payload: unknown): void => turns.defer(() => listeners.tell(type, payload))
  return {
    on: (type, fn) => listeners.add(type, fn),
    once: (type, fn) => listeners.add(type, fn, true),
    onAny: (fn) => listeners.add(null, fn),
    off: (type, fn) => listeners.removeAll(type, fn),
    trigger(type, payload) {
      if (!turns.begin()) return defer(type, payload)
      listeners.tell(type, payload)
      turns.end()
    },
  }
}
