import type { Tagged } from '../contract/engine'
import { copyJson } from '../contract/json'
import { checkFunction, Listeners } from './listeners'
import type { Store } from './store-types'
import { Turns } from './turns'

/** A new state, with the action and events that led to it if it was played. */
export interface Change<State, Action, Event> {
  readonly state: State
  readonly action?: Action
  readonly events?: readonly Event[]
}

/** A store's listeners, and the way to tell them of changes. */
export interface Notifier<State, Action extends Tagged, Event extends Tagged>
  extends Pick<Store<State, Action, Event, unknown, unknown>, 'subscribe' | 'on' | 'onAny' | 'onAction'> {
  /** Tells of changes that are already made: now, or from inside a listener after those before them. */
  readonly announce: (changes: Iterable<Change<State, Action, Event>>) => void
}

/** Each change is told whole before the next: its action, then its state, then its events. */
export function createNotifier<State, Action extends Tagged, Event extends Tagged>(
  getState: () => State,
): Notifier<State, Action, Event> {
  const turns = new Turns()
  const ofStore = new Listeners(turns)
  const ofGame = new Listeners(turns)
  // Announcements are counted as they are made and as they are told, and the two differ while any wait.
  let made = 0
  let told = 0

  function tell(changes: Iterable<Change<State, Action, Event>>): void {
    told++
    try {
      for (const { state, action, events = [] } of changes) {
        if (action) ofStore.tell('action', action)
        ofStore.tell('state', state)
        for (const event of events) ofGame.tell(event.type, event)
      }
    } catch (error) {
      // A bug in the engine must not keep the turn, or no listener would be told anything again.
      turns.fail(error)
    }
  }

  function announce(changes: Iterable<Change<State, Action, Event>>): void {
    made++
    if (turns.begin()) {
      tell(changes)
      turns.end()
    } else turns.defer(() => tell(changes))
  }

  /** Gives a new subscriber the state at once. A dispatch from it waits its turn, as from any listener. */
  function greet(fn: (state: State) => void): void {
    const isOutermost = turns.begin()
    try {
      fn(getState())
    } catch (error) {
      if (!isOutermost) throw error
      turns.fail(error)
    }
    if (isOutermost) turns.end()
  }

  function subscribe(fn: (state: State) => void): () => void {
    checkFunction(fn)
    // The changes that are still to be told are older than the state that the subscriber is about to get.
    const since = made
    const stop = ofStore.add('state', (state: State) => told > since && fn(state))
    try {
      greet(fn)
    } catch (error) {
      stop()
      throw error
    }
    return stop
  }

  function onAny(fn: (event: Event) => void): () => void {
    checkFunction(fn)
    return ofGame.add(null, (event: Event) => fn(event))
  }

  function onAction(fn: (action: Action) => void): () => void {
    checkFunction(fn)
    return ofStore.add('action', (action: Action) => fn(copyJson(action)))
  }

  return { announce, subscribe, on: (type, fn) => ofGame.add(type, fn), onAny, onAction }
}
