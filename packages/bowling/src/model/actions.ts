import type { PlayerOptions } from './options'

/** A ball in full. Give `pins`, `standing` or `foul`; what else is given must agree. */
export interface BallInput {
  /** What fell: a number of pins, or their worth in five-pin. By default it follows from `standing`, or is 0 for a foul. */
  readonly pins?: number | undefined
  /** The numbers of the pins left after this ball, in any order. It marks a split by itself, except in five-pin. */
  readonly standing?: readonly number[] | undefined
  /** A foul scores 0 and its pins are set up again. In five-pin they count, and 15 comes off the score. */
  readonly foul?: boolean | undefined
  /** Marks a split without naming its pins. Only the first ball at a rack can leave one. */
  readonly split?: boolean | undefined
}

/** A ball, and who bowls it. */
export interface Roll extends BallInput {
  /** Lets this player bowl out of order. By default, the player who is up. */
  readonly player?: number | undefined
}

/** What a frame should have been. */
export interface Correction {
  /** Whose frame. Required when there are several players. */
  readonly player?: number | undefined
  /** Which frame, from 0. It must have at least one ball. */
  readonly frame: number
  /** All of its balls. They must finish the frame, unless it is the player's latest. */
  readonly balls: readonly (number | BallInput)[]
}

/** A change to a player. What is left out stays. */
export interface PlayerUpdate {
  /** Whom to change. Required when there are several players. */
  readonly player?: number | undefined
  /** One line of up to 256 characters, not blank. */
  readonly name?: string | undefined
  /** A whole number from 0 to 1,000. */
  readonly handicap?: number | undefined
  /** `true` takes the player out of the order, with their balls and score kept. `false` brings them back. */
  readonly withdrawn?: boolean | undefined
}

/** The action of `roll`. */
export interface RollAction extends Roll {
  /** Bowls a ball. */
  readonly type: 'roll'
}

/** The action of `correct`. */
export interface CorrectAction extends Correction {
  /** Rewrites a frame. */
  readonly type: 'correct'
}

/** The action of `updatePlayer`. */
export interface UpdatePlayerAction extends PlayerUpdate {
  /** Changes a name or a handicap, or withdraws a player. */
  readonly type: 'updatePlayer'
}

/** The action of `addPlayer`. */
export interface AddPlayerAction extends PlayerOptions {
  /** Adds a late arrival. */
  readonly type: 'addPlayer'
}

/** What `step` and a store's `dispatch` take. */
export type BowlingAction = RollAction | CorrectAction | UpdatePlayerAction | AddPlayerAction
