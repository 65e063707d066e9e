import type { Variant } from './variants'

/** A ball that was bowled. `correct` and `roll` accept it as it is. */
export interface Ball {
  /** What fell: a number of pins, or their worth in five-pin. A foul's pins are kept here, even where they score 0. */
  readonly pins: number
  /** Whether the bowler fouled. */
  readonly foul: boolean
  /** Whether it left a split. */
  readonly split: boolean
  /** The pins that it left, ascending. Absent unless they were given. */
  readonly standing?: readonly number[]
}

/** A ball as a state keeps it: the bare count, if there is no more to tell. */
export type StoredBall = number | Ball

/** The balls on a card. */
export type Card = Pick<Player, 'frames' | 'current'>

/** A bowler, and all that they have bowled. */
export interface Player {
  /** As given, or `Player 1`, `Player 2`… by default. */
  readonly name: string
  /** Added to the scratch score in standings. */
  readonly handicap: number
  /** The finished frames. There are ten when this player is done. */
  readonly frames: readonly (readonly StoredBall[])[]
  /** The balls of the frame after those, which is unfinished. */
  readonly current: readonly StoredBall[]
  /** The bowlers of a Baker team, who take the frames in turn. Absent for anyone else. */
  readonly lineup?: readonly string[]
  /** Present while the player has withdrawn. */
  readonly withdrawn?: true
}

/** A game, as plain JSON. It holds the balls alone: scores are worked out from them, so the two cannot disagree. */
export interface BowlingState {
  /** Tells this from the other games' states. */
  readonly game: 'bowling'
  /** The version of this format. */
  readonly version: 1
  /** Which rules apply. */
  readonly variant: Variant
  /** In bowling order. */
  readonly players: readonly Player[]
  /** The index of the player who is up, or `null` when the game is over. */
  readonly turn: number | null
}

/** The result of a finished game. */
export interface BowlingOutcome {
  /**
   * The indexes of the players with the highest total, handicap included. Several mean a tie. A player who withdrew
   * without finishing can win only if nobody finished.
   */
  readonly winners: readonly number[]
  /** The same by scratch score. */
  readonly scratchWinners: readonly number[]
  /** Each player's scratch score, in bowling order. */
  readonly scores: readonly number[]
  /** Each player's score with handicap, in bowling order. */
  readonly totals: readonly number[]
}

/** Who is up, and at what. */
export interface Turn {
  /** The bowler's index. */
  readonly player: number
  /** From 0 to 9. */
  readonly frame: number
  /** The index in the frame of the ball to come. */
  readonly ball: number
  /** How many pins are standing, or their worth in five-pin. */
  readonly pinsLeft: number
  /** Their numbers, ascending, or `null` where a bare count left them unknown. */
  readonly standing: readonly number[] | null
  /** Which of a Baker team's lineup is up. Absent for any other player. */
  readonly bowler?: string
}
