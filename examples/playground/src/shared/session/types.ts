import type { AnyEngine, Store, Tagged } from '@parlor/core'
import type { Notes, Shelved } from '../shelf'

/** The part of any game's store that saving and the inspector need. */
export type AnyStore = Pick<
  Store<unknown, Tagged, Tagged, unknown, unknown>,
  'getState' | 'subscribe' | 'onAny' | 'load' | 'catchUp' | 'save' | 'undo' | 'canUndo'
>

/** An engine that a screen plays, and how to begin a game of it. */
export interface Kind<GameStore> {
  readonly engine: AnyEngine
  /** The game's own, for the log. */
  readonly describeEvent: (event: never, view: never) => string
  readonly fresh: () => GameStore
  /** What to call the store's game in the list of replaced games. */
  readonly title: (store: GameStore) => string
  /** Whether a game in which nothing has been played should still go on that list, as one that took work to set up. */
  readonly isWorthKeeping?: (store: GameStore) => boolean
  /** Keys of the record's beginning that would spoil a game in play. */
  readonly secrets?: readonly string[]
}

export interface LogEntry {
  readonly id: number
  readonly event: Tagged
  readonly sentence: string
}

export interface SessionInfo {
  /** Goes up with each new or loaded game, for what has to start afresh with it. */
  readonly gameNumber: number
  /** They are saved, put aside and brought back with the game, and other tabs see them. */
  readonly notes: Notes
  /** The games that were replaced, latest first. */
  readonly shelf: readonly Shelved[]
  /** Whether another tab made the last move and this one has not been touched since. Its computer player must wait. */
  readonly following: boolean
  /** The latest events, newest first. */
  readonly log: readonly LogEntry[]
  /** A saved game that could not be opened, and why, until that is dismissed. */
  readonly damage: { readonly text: string; readonly reason: string } | null
  /** Whether the browser refused the last save. */
  readonly unsaved: boolean
}

/** A store that is kept in the browser and in step with other tabs, with a log of its events. */
export interface Session<GameStore extends AnyStore = AnyStore> {
  readonly name: string
  /** Another store only when the game is of another {@link Kind}, and then `gameNumber` changes too. */
  readonly store: GameStore
  readonly engine: AnyEngine
  /** Those of its {@link Kind}, until the game is over. */
  readonly secrets: readonly string[]
  /**
   * Runs a `reset` or `load` of the store, or takes the new store that `change` returns, and puts the old game on the
   * shelf. If `change` throws, nothing has changed.
   */
  // biome-ignore lint/suspicious/noConfusingVoidType: `reset` and `load` return nothing
  replace(change: () => GameStore | void, notes?: Notes): void
  /** Replaces the game with an untrusted record or state, of any of its kinds. Its notes say `loaded: true`. */
  readonly load: (data: unknown, notes?: Notes) => void
  readonly bringBack: (game: Shelved) => void
  readonly startAfresh: () => void
  /** Calls `fn` before a game is replaced, while a clock can still note its time. Returns a function that stops it. */
  readonly beforeReplace: (fn: () => void) => () => void
  /** Adds to the game's notes. */
  readonly note: (notes: Notes) => void
  readonly dismissDamage: () => void
  readonly getInfo: () => SessionInfo
  readonly subscribe: (notify: () => void) => () => void
}
