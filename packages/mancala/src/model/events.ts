import type { MancalaOutcome, Player } from './state'

/** All the stones of one pit going to a store. */
export interface Transfer {
  /** The pit that is emptied, as an index into `state.pits`. */
  readonly from: number
  /** The store that gets them, as an index into `state.pits`. */
  readonly to: number
  /** How many move: at least one. */
  readonly stones: number
}

/** A pit was emptied and its stones dropped one by one. Every move begins with this event, and a relay has one a lap. */
export interface SowEvent {
  /** Tells this from other events. */
  readonly type: 'sow'
  /** Who moved. */
  readonly player: Player
  /** The pit that the stones were lifted from. */
  readonly pit: number
  /** Where each stone fell, in order, as indexes into `state.pits`. It begins with `pit` where one stone is kept. */
  readonly path: readonly number[]
}

/** The last stone of a sowing took stones. In Togyzkumalak, a tuzdyk also gives up those that fell in it. */
export interface CaptureEvent {
  /** Tells this from other events. */
  readonly type: 'capture'
  /** Who captured. */
  readonly player: Player
  /** How many went to the store in all. In Kalah, that includes the capturing stone. */
  readonly stones: number
  /** The pits emptied, beginning with the one in which the last stone fell. */
  readonly transfers: readonly Transfer[]
  /** In Togyzkumalak, present when this capture makes the pit the player's tuzdyk. */
  readonly tuzdyk?: true
}

/** In Kalah, the last stone fell in the mover's store. There is no extra turn if the game ends, or if the mover must pass. */
export interface ExtraTurnEvent {
  /** Tells this from other events. */
  readonly type: 'extraTurn'
  /** Who moves again. */
  readonly player: Player
}

/** Under the `pass` switch, the player whose turn it would be has no stones, so the other one moves. */
export interface PassEvent {
  /** Tells this from other events. */
  readonly type: 'pass'
  /** Who has no stones, and so misses a turn. */
  readonly player: Player
}

/** The stones left in the rows were banked at the end. There is no sweep if no stone moves. */
export interface SweepEvent {
  /** Tells this from other events. */
  readonly type: 'sweep'
  /** The pits emptied, ascending. In Oware they can be of both rows. */
  readonly transfers: readonly Transfer[]
}

/** The game ended. No event follows. */
export interface GameOverEvent {
  /** Tells this from other events. */
  readonly type: 'gameOver'
  /** Who won, by what score and why. */
  readonly outcome: MancalaOutcome
}

/** What a step reports. Played in order on the old `pits`, the events give the new ones, stone by stone. */
export type MancalaEvent = SowEvent | CaptureEvent | ExtraTurnEvent | PassEvent | SweepEvent | GameOverEvent
