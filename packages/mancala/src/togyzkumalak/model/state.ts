import type { CaptureEvent, GameOverEvent, SowEvent, SweepEvent } from '../../model/events'
import type { MancalaOutcome, Player } from '../../model/state'

/** Which game is played: nine pits of nine stones, or Bestemshe, with five pits of five and no tuzdyks. */
export type TogyzkumalakVariant = 'togyzkumalak' | 'bestemshe'

/** The pit that each player owns in the other's row, as an index into `pits`, or `null`. It is always empty. */
export type Tuzdyks = readonly [number | null, number | null]

/** A game as plain JSON. */
export interface TogyzkumalakState {
  /** Tells this state from those of other games. */
  readonly game: 'togyzkumalak'
  /** The version of this format. */
  readonly version: 1
  /** Which game is played. */
  readonly variant: TogyzkumalakVariant
  /** The names of players 0 and 1. */
  readonly players: readonly [string, string]
  /**
   * The stones in each pit, counter-clockwise: player 0's row, their kazan, player 1's row, their kazan. On the full
   * board the rows are 0–8 and 10–18, and the kazans 9 and 19.
   */
  readonly pits: readonly number[]
  /** The pit that each player owns. */
  readonly tuzdyks: Tuzdyks
  /** The player to move. Once the game is over, the player who would have moved next. */
  readonly turn: Player
  /** How many sowings have been made. */
  readonly ply: number
  /** The moves since a stone last went to a kazan. At 1,000 the game ends. */
  readonly quiet: number
  /** The result, or `null` during play. Its reason is `majority`, `no-move`, `move-limit` or `resignation`. */
  readonly outcome: MancalaOutcome | null
}

/**
 * What a step reports. Played in order on the old `pits`, the events give the new ones, stone by stone. Stones that fall
 * in a tuzdyk leave it in a `capture` for its owner, who need not be the mover.
 */
export type TogyzkumalakEvent = SowEvent | CaptureEvent | SweepEvent | GameOverEvent
