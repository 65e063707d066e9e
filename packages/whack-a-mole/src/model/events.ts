import type { Mole, WhackAMoleOutcome } from './state'

/** What every event has. */
export interface Timed {
  /** The game time at which it happened, which may be well before the tick that reports it. */
  readonly at: number
}

/** What every event about a mole has: the mole as the event leaves it, and its hole. */
export interface MoleSighting extends Timed, Mole {
  /** Where the mole is, or was when it left. */
  readonly hole: number
}

/** A round has begun. Its first moles follow. */
export interface RoundStartedEvent extends Timed {
  /** Which event this is. */
  readonly type: 'roundStarted'
  /** The round, from 0. */
  readonly round: number
  /** When it is due to end. */
  readonly until: number
}

/** A mole has risen. */
export interface MoleUpEvent extends MoleSighting {
  /** Which event this is. */
  readonly type: 'moleUp'
}

/** A mole has moved to another hole. */
export interface MoleHoppedEvent extends MoleSighting {
  /** Which event this is. */
  readonly type: 'moleHopped'
  /** The hole that it left. */
  readonly fromHole: number
}

/** A whack has landed on a mole, which has gone if `hitsLeft` is 0. */
export interface HitEvent extends MoleSighting {
  /** Which event this is. */
  readonly type: 'hit'
  /** What this whack added to the score: 0 unless it was the mole's last. */
  readonly scored: number
}

/** A whack has landed on an empty hole. */
export interface MissEvent extends Timed {
  /** Which event this is. */
  readonly type: 'miss'
  /** The empty hole. */
  readonly hole: number
  /** What this whack added to the score: 0, or minus the penalty. */
  readonly scored: number
}

/** A mole has gone by itself, which is no loss if it was one to avoid. */
export interface EscapedEvent extends MoleSighting {
  /** Which event this is. */
  readonly type: 'escaped'
}

/** A round is over, and all its moles have gone. */
export interface RoundEndedEvent extends Timed {
  /** Which event this is. */
  readonly type: 'roundEnded'
  /** The round, from 0. */
  readonly round: number
  /** The score in this round. */
  readonly score: number
  /** The best score that this round allowed. */
  readonly outOf: number
}

/** The last round is over, or the last life is lost. */
export interface GameOverEvent extends Timed {
  /** Which event this is. */
  readonly type: 'gameOver'
  /** What `outcome` now returns. */
  readonly outcome: WhackAMoleOutcome
}

/** What a step reports, in the order that it happened. */
export type WhackAMoleEvent =
  | RoundStartedEvent
  | MoleUpEvent
  | MoleHoppedEvent
  | HitEvent
  | MissEvent
  | EscapedEvent
  | RoundEndedEvent
  | GameOverEvent
