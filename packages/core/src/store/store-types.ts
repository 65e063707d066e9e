import type { StepResult, Tagged } from '../contract/engine'
import type { GameRecord, ReplaySettings } from '../record/record'

declare global {
  interface SymbolConstructor {
    /** The key by which RxJS and similar libraries recognise a stream. They declare it the same way. */
    readonly observable: symbol
  }
}

/** How a store behaves, whatever game is in it. */
export interface StoreSettings {
  /** How many actions can be undone: 1,000 by default, and 0 turns undo off. The record keeps all of them regardless. */
  readonly undoLimit?: number | undefined
}

/** What {@link loadStore} takes: how the store behaves, and what the record is held to. */
export interface LoadSettings<Options> extends StoreSettings, ReplaySettings<Options> {}

/** The arguments that begin a game, followed by `Rest`. The options may be left out only where `{}` is valid. */
export type OptionsArguments<Options, Rest extends unknown[] = []> =
  Record<never, never> extends Options ? [options?: Options, ...Partial<Rest>] : [options: Options, ...Partial<Rest>]

/** The least that RxJS's `from` needs of a stream. */
export interface StateStream<State> {
  /** Sends the current state and each later one to `observer.next`. */
  subscribe(observer: {
    /** Receives each state. */
    next?: (state: State) => void
  }): {
    /** Stops the stream. */
    unsubscribe(): void
  }
}

/**
 * Holds one game at a time, with its listeners, its undo history and its record. The methods need no binding, so a store
 * is a Svelte store, a source for React's `useSyncExternalStore` and an input to RxJS's `from` as it is.
 *
 * A listener that throws stops no other and undoes nothing: its error is thrown from the call that made the change.
 *
 * A store keeps its actions and a few dozen states, however deep its undo. It reaches the other states by playing on
 * from one of those, so a state far back is equal to the one that it was, and not the same object.
 */
export interface Store<State, Action extends Tagged, Event extends Tagged, Options, View> {
  /** The current state: the same object until it changes. */
  readonly getState: () => State
  /** The current view: the same object until the state changes. */
  readonly getView: () => View
  /**
   * Plays an action and returns what `step` returned. A refusal, or an action without effect, is not recorded and
   * notifies no one. Inside a listener it applies at once, and notifies after the change in progress. A record of
   * 1,000,000 actions refuses more with `too-large`.
   */
  readonly dispatch: (action: Action) => StepResult<State, Event>
  /** Calls `fn` now and after every change, before the event listeners. Returns a function that stops it. */
  readonly subscribe: (fn: (state: State) => void) => () => void
  /** Calls `fn` with each of the game's events of this type. Returns a function that stops it. */
  readonly on: <Type extends Event['type']>(
    type: Type,
    fn: (event: Extract<Event, Record<'type', Type>>) => void,
  ) => () => void
  /** Calls `fn` with every event of the game. Returns a function that stops it. */
  readonly onAny: (fn: (event: Event) => void) => () => void
  /**
   * Calls `fn` with a copy of each dispatched action that changed the state, before the subscribers, so that a host can
   * relay single moves. Undo, redo, `reset` and `load` are not actions. Returns a function that stops it.
   */
  readonly onAction: (fn: (action: Action) => void) => () => void
  /** Takes back the last action, and says whether there was one to take back. It fires no game events. */
  readonly undo: () => boolean
  /**
   * Takes back at least one action, to the latest state that passes `test`, and notifies once, so that a subscribed
   * computer player does not reply on the way. If undo reaches no such state, it changes nothing and returns `false`.
   */
  readonly undoUntil: (test: (state: State) => boolean) => boolean
  /** Puts back the last action undone, and says whether there was one. It fires no game events. */
  readonly redo: () => boolean
  /** Whether `undo` would do anything. */
  readonly canUndo: () => boolean
  /** Whether `redo` would do anything. A new action forgets those undone. */
  readonly canRedo: () => boolean
  /**
   * Begins another game, keeping the listeners and none of the old options. If it throws `invalid-options`, nothing
   * has changed.
   */
  readonly reset: (...options: OptionsArguments<Options>) => void
  // These two are methods so that a store of any game is still a store of `unknown` options.
  /** Goes on from an untrusted record or bare state, keeping the listeners. If it throws, nothing has changed. */
  load(this: void, recordOrState: unknown, settings?: ReplaySettings<Options>): void
  /**
   * Brings the store up to an untrusted record, as after a lost connection. If the record goes on from the store's own,
   * the missing actions are all applied and the listeners then hear of each, with its events, and it returns `'continued'`.
   * Otherwise it is `load`, and returns `'loaded'`. If the record is refused, nothing has changed.
   */
  catchUp(this: void, record: unknown, settings?: ReplaySettings<Options>): 'continued' | 'loaded'
  /** The game so far, as plain JSON that shares nothing with the store. */
  readonly save: () => GameRecord<State, Action, Options>
  /** The states as a stream, for RxJS's `from`. */
  readonly [Symbol.observable]: () => StateStream<State>
}
