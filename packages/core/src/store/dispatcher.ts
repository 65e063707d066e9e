import { reject } from '../check'

/**
 * A typed event emitter in which every listener sees the same order of events. Its methods work detached.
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

type Callback = (payload: unknown, type?: PropertyKey) => void

interface Listener {
  /** `null` hears every type. */
  readonly type: PropertyKey | null
  readonly fn: Callback
  readonly once: boolean
  live: boolean
}

/** Refuses a listener now, rather than when its first event comes. */
export function checkListener<T>(fn: T): T {
  return typeof fn === 'function' ? fn : reject('invalid-options', fn, 'fn', 'a function')
}

// An object with this prototype inherits no keys, yet is not the slow dictionary that `Object.create(null)` is.
const NO_KEYS: object = /* @__PURE__ */ Object.create(null)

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
  const listeners = new Set<Listener>()
  const queue: [PropertyKey, unknown][] = []
  // Who hears each type, worked out on demand. A change drops the lists, so a delivery in progress keeps its own.
  let audiences: Record<PropertyKey, Listener[]> = Object.create(NO_KEYS)
  let errors: unknown[] | undefined
  let busy = false

  function remove(listener: Listener): void {
    listener.live = false
    listeners.delete(listener)
    audiences = Object.create(NO_KEYS)
  }

  function add(type: PropertyKey | null, fn: unknown, once: boolean): () => void {
    const listener = { type, fn: checkListener(fn) as Callback, once, live: true }
    listeners.add(listener)
    audiences = Object.create(NO_KEYS)
    return () => remove(listener)
  }

  function audienceOf(type: PropertyKey): Listener[] {
    audiences[type] = [...listeners].filter((listener) => (listener.type ?? type) === type)
    return audiences[type]
  }

  function deliver(type: PropertyKey, payload: unknown): void {
    const audience = audiences[type] ?? audienceOf(type)
    for (let i = 0; i < audience.length; i++) {
      const listener = audience[i]!
      if (!listener.live) continue
      if (listener.once) remove(listener)
      const { fn } = listener
      try {
        if (listener.type === null) fn(payload, type)
        else fn(payload)
      } catch (error) {
        errors ??= []
        errors.push(error)
      }
    }
  }

  function drain(): void {
    for (const [type, payload] of queue) deliver(type, payload)
    const thrown = errors
    queue.length = 0
    errors = undefined
    busy = false
    if (thrown) throw thrown.length > 1 ? new AggregateError(thrown, (thrown[0] as Error | null)?.message) : thrown[0]
  }

  return {
    on: (type, fn) => add(type, fn, false),
    once: (type, fn) => add(type, fn, true),
    onAny: (fn) => add(null, fn, false),
    off(type, fn) {
      for (const listener of listeners) if (listener.type === type && (!fn || listener.fn === fn)) remove(listener)
    },
    trigger(type, payload) {
      if (busy) {
        queue.push([type, payload])
        return
      }
      busy = true
      deliver(type, payload)
      if (queue.length > 0 || errors) drain()
      busy = false
    },
  }
}
