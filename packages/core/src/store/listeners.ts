import { rejectType } from '../kit/readers'
import type { Turns } from './turns'

type Callback = (payload: unknown, type?: PropertyKey) => void

/** `null` stands for every type. */
type Type = PropertyKey | null

interface Listener {
  readonly type: Type
  readonly fn: Callback
  readonly once: boolean
  readonly order: number
  live: boolean
}

/** Refuses a callback now, rather than when it is first needed. */
export function checkFunction<T>(fn: T, path = 'fn'): T {
  return typeof fn === 'function' ? fn : rejectType(fn, path, 'a function', { expected: 'function' })
}

// An object with this prototype inherits no keys, yet is not the slow dictionary that `Object.create(null)` is.
const NO_KEYS: object = /* @__PURE__ */ Object.create(null)

/** Who hears what. Adding or removing a listener costs the same however many there are. */
export class Listeners {
  private readonly byType = new Map<Type, Map<unknown, Set<Listener>>>()
  /** Who hears each type, in order, worked out on demand. A change drops a list, so a delivery keeps its own. */
  private audiences: Record<PropertyKey, Listener[] | undefined> = Object.create(NO_KEYS)
  private added = 0

  constructor(private readonly turns: Turns) {}

  /** Returns a function that removes the listener. */
  add(type: Type, fn: unknown, once = false): () => void {
    const listener = { type, fn: checkFunction(fn) as Callback, once, order: this.added++, live: true }
    const byFn = this.byType.get(type) ?? new Map<unknown, Set<Listener>>()
    this.byType.set(type, byFn.set(fn, (byFn.get(fn) ?? new Set<Listener>()).add(listener)))
    this.forget(type)
    return () => this.remove(listener)
  }

  /** Removes each listener to `type` that calls `fn`, or without `fn` all of them. */
  removeAll(type: PropertyKey, fn?: unknown): void {
    for (const listener of fn ? (this.byType.get(type)?.get(fn) ?? []) : this.ofType(type)) this.remove(listener)
  }

  /** Calls the listeners in the order they were added. It must be the caller's turn. */
  tell(type: PropertyKey, payload: unknown): void {
    const audience = this.audiences[type] ?? this.gather(type)
    for (let i = 0; i < audience.length; i++) {
      const listener = audience[i]!
      if (!listener.live) continue
      if (listener.once) this.remove(listener)
      const { fn } = listener
      try {
        if (listener.type === null) fn(payload, type)
        else fn(payload)
      } catch (error) {
        this.turns.fail(error)
      }
    }
  }

  private remove(listener: Listener): void {
    if (!listener.live) return
    listener.live = false
    const { type, fn } = listener
    const byFn = this.byType.get(type)!
    const twins = byFn.get(fn)!
    twins.delete(listener)
    if (twins.size === 0) byFn.delete(fn)
    if (byFn.size === 0) this.byType.delete(type)
    this.forget(type)
  }

  private forget(type: Type): void {
    if (type === null || !this.byType.has(type)) this.audiences = Object.create(NO_KEYS)
    else this.audiences[type] = undefined
  }

  private ofType(type: Type): Listener[] {
    return [...(this.byType.get(type)?.values() ?? [])].flatMap((twins) => [...twins])
  }

  private gather(type: PropertyKey): Listener[] {
    const audience = [...this.ofType(type), ...this.ofType(null)].sort((a, b) => a.order - b.order)
    this.audiences[type] = audience
    return audience
  }
}
