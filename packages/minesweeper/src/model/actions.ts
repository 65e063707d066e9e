import type { Position } from './state'

/** Where and when the player clicked. */
export interface Click extends Position {
  /** The host's time in milliseconds, from any origin. It is floored, and one in the past counts as the latest seen. */
  readonly at?: number | undefined
}

/** The action of `reveal`. */
export interface RevealAction extends Click {
  /** Opens a cell. */
  readonly type: 'reveal'
}

/** The action of `flag`. */
export interface FlagAction extends Click {
  /** Puts a mark on a cell or takes one off. */
  readonly type: 'flag'
}

/** The action of `chord`. */
export interface ChordAction extends Click {
  /** Opens the cells around a number that has its flags. */
  readonly type: 'chord'
}

/** What `step` and a store's `dispatch` take. */
export type MinesweeperAction = RevealAction | FlagAction | ChordAction
