import type { Ball, BowlingOutcome, Turn } from './state'

/** Where on the card a ball was bowled. */
export interface BallPlace {
  /** The bowler's index. */
  readonly player: number
  /** From 0 to 9. */
  readonly frame: number
  /** Its index in the frame. */
  readonly ball: number
}

/** The first event of every ball. */
export interface RollEvent extends BallPlace, Ball {
  /** A ball was bowled. */
  readonly type: 'roll'
  /** What the card shows for it. */
  readonly mark: string
}

/** Follows the `roll` of a foul. */
export interface FoulEvent extends BallPlace {
  /** The bowler fouled. */
  readonly type: 'foul'
  /** What comes off the score: 15 in five-pin, otherwise 0. */
  readonly penalty: number
}

/** Follows the `roll` that left a split. */
export interface SplitEvent extends BallPlace {
  /** A split was left. */
  readonly type: 'split'
  /** Its pins, or `null` if they were not given. */
  readonly standing: readonly number[] | null
}

/** Follows the `roll` that cleared a rack at the first try, fill balls included. */
export interface StrikeEvent extends BallPlace {
  /** A strike was bowled. */
  readonly type: 'strike'
}

/** Follows the `roll` that cleared a rack at the second try, fill balls included. */
export interface SpareEvent extends BallPlace {
  /** A spare was made. */
  readonly type: 'spare'
}

/** A frame's score became known, or a correction changed it or its running total. One ball can settle three frames. */
export interface FrameScoredEvent {
  /** There is a total to write on the card. */
  readonly type: 'frameScored'
  /** The bowler's index. */
  readonly player: number
  /** From 0 to 9. */
  readonly frame: number
  /** The frame's pins and bonus. */
  readonly score: number
  /** The running total up to and including it. */
  readonly total: number
}

/** Another player or another frame is up. There is none between the balls of a frame. */
export interface TurnEvent extends Turn {
  /** The turn moved. */
  readonly type: 'turn'
}

/** The first event of a correction that changed something. */
export interface CorrectedEvent {
  /** A frame was rewritten. */
  readonly type: 'corrected'
  /** The bowler's index. */
  readonly player: number
  /** From 0 to 9. */
  readonly frame: number
  /** What the frame holds now. */
  readonly balls: readonly Ball[]
  /** What it held before. */
  readonly previous: readonly Ball[]
}

/** Carries both of the player's details, whichever changed. */
export interface PlayerUpdatedEvent {
  /** A name or a handicap changed, or the player withdrew or came back. */
  readonly type: 'playerUpdated'
  /** The bowler's index. */
  readonly player: number
  /** The name from now on. */
  readonly name: string
  /** The handicap from now on. */
  readonly handicap: number
  /** `true` if this change withdrew the player, and `false` if it brought them back. Absent if it did neither. */
  readonly withdrawn?: boolean
}

/** A late arrival has joined the game, last in the order. */
export interface PlayerAddedEvent {
  /** There is a new card. */
  readonly type: 'playerAdded'
  /** The bowler's index. */
  readonly player: number
  /** Their name. */
  readonly name: string
  /** Their handicap. */
  readonly handicap: number
}

/** The last event of the step that ends the game. It comes again if the game is reopened and ends anew. */
export interface GameOverEvent {
  /** Everyone has finished the tenth or withdrawn. */
  readonly type: 'gameOver'
  /** The result at that moment. A later correction or change of handicap may alter it. */
  readonly outcome: BowlingOutcome
}

/** What a step reports, in the order in which it happened. */
export type BowlingEvent =
  | RollEvent
  | FoulEvent
  | SplitEvent
  | StrikeEvent
  | SpareEvent
  | FrameScoredEvent
  | TurnEvent
  | CorrectedEvent
  | PlayerUpdatedEvent
  | PlayerAddedEvent
  | GameOverEvent
