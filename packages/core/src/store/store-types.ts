import type { StepResult, Tagged } from '../contract/engine'
import type { GameRecord } from '../record/record'

declare global {
  interface SymbolConstructor {
    /** The key by which RxJS and its kin recognise a stream. They declare it the same way. */
    readonly observable: symbol
  }
}

/** How a store behaves, whatever game is in it. */
export interface StoreSettings {
  /** How many actions can be undone: 1,000 by default, and 0 turns undo off. The record keeps all of them regardless. */
  readonly undoLimit?: number | undefined
}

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
 * Holds one game at a time, with its listeners, its undo history and its record. The methods work detached, so a store
 * is a Svelte store, a source for React's `useSyncExternalStore` and an input to RxJS's `from` as it is.
 *
 * A listener that throws stops no other and undoes nothing: its error is thrown from the call that made the change.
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
  /** Takes back the last action, and says whether there was one to take back. It fires no game events. */
  readonly undo: () => boolean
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
  /** Goes on from an untrusted record or bare state, keeping the listeners. If it throws, nothing has changed. */
  readonly load: (recordOrState: unknown) => void
  /** The game so far, as plain JSON that shares nothing with the store. */
  readonly save: () => GameRecord<State, Action, Options>
  /** The states as a stream, for RxJS's `from`. */
  readonly [Symbol.observable]: () => StateStream<State>
}
