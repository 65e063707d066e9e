/** A seat at the board. Player 0 sits south and moves first, player 1 sits north. */
export type Player = 0 | 1

/** Which game is played: Kalah, or Oware by the Abapa rules. */
export type Variant = 'kalah' | 'oware'

/** The switches of Kalah. An optional one is there only when it departs from the standard rules. */
export interface KalahRules {
  /** Whether a last stone in your own empty pit is banked even when the pit opposite is empty. Off by default. */
  readonly emptyCapture: boolean
  /** The game ends when either row is empty (the default), or only when the player to move has no stones. */
  readonly end: 'either-side' | 'no-move'
  /** Who banks the stones left at the end: their row's owner (the default), the owner of the empty row, or nobody. */
  readonly leftovers: 'owner' | 'finisher' | 'uncounted'
  /** A last stone in a pit that was not empty lifts that pit, on either side, and the sowing goes on. */
  readonly relay?: true
  /** A last stone in your own empty pit captures nothing. */
  readonly capture?: false
  /** A player with no stones must pass, and the game ends when both rows are empty. */
  readonly pass?: true
  /** A sowing begins in the pit itself, unless that holds one stone. */
  readonly keepOne?: true
  /** A last stone that makes an opponent's pit even takes that pit. */
  readonly evenCapture?: true
}

/** The switches of Oware. An optional one is there only when it departs from the standard rules. */
export interface OwareRules {
  /** A move that would capture the opponent's whole row takes nothing (the default), takes it all, or is forbidden. */
  readonly grandSlam: 'no-capture' | 'capture' | 'illegal'
  /** When a store passes half, the game ends with the rows left as they are, or it goes on. */
  readonly majority?: 'keep' | 'play-on'
  /** A repeated position ends the game only if both rows hold seeds. */
  readonly repetition?: 'both-sides'
}

/** Where the stones lie and who is to move. */
export interface Position {
  /**
   * The stones in each pit, counter-clockwise: player 0's row, their store, player 1's row, their store. With six pits
   * a side, the rows are 0–5 and 7–12, and the stores 6 and 13.
   */
  readonly pits: readonly number[]
  /** The player to move. Once the game is over, the player who would have moved next. */
  readonly turn: Player
}

/** Which entries of `pits` are one player's. */
export interface Side {
  /** The indexes of their row, in sowing order: the last is next to their store. */
  readonly row: readonly number[]
  /** The index of their store. */
  readonly store: number
}

/**
 * Why a game ended.
 *
 * | Reason | Game | Meaning |
 * |---|---|---|
 * | `empty-row` | Kalah | A row is empty: either one, or that of the player to move, as `rules.end` says. With `pass`, both are. |
 * | `majority` | Oware, Togyzkumalak | A store holds more than half of the stones. |
 * | `no-move` | Oware, Togyzkumalak | The player to move has no legal move. |
 * | `repetition` | Oware | A position came up a second time with the same player to move. |
 * | `move-limit` | Oware, Togyzkumalak | 1,000 moves passed without a capture. |
 * | `resignation` | All | The loser gave up. |
 */
export type EndReason = 'empty-row' | 'majority' | 'no-move' | 'repetition' | 'move-limit' | 'resignation'

/** The result of a finished game. */
export interface MancalaOutcome {
  /** The player with the larger store, or the one who did not resign. `null` in a draw. */
  readonly winner: Player | null
  /** The stones in each player's store, after any sweep. */
  readonly scores: readonly [number, number]
  /** The rule that ended the game. */
  readonly reason: EndReason
}

/** What the states of both variants hold. */
export interface BaseState extends Position {
  /** Tells this state from those of other games. */
  readonly game: 'mancala'
  /** The version of this format. */
  readonly version: 1
  /** The names of players 0 and 1. */
  readonly players: readonly [string, string]
  /** How many sowings have been made, extra turns included. A relay is one, however many laps it has. */
  readonly ply: number
  /** The result, or `null` during play. */
  readonly outcome: MancalaOutcome | null
}

/** A game of Kalah. */
export interface KalahState extends BaseState {
  /** Tells this from an {@link OwareState}. */
  readonly variant: 'kalah'
  /** The switches in force. */
  readonly rules: KalahRules
}

/** A game of Oware. */
export interface OwareState extends BaseState {
  /** Tells this from a {@link KalahState}. */
  readonly variant: 'oware'
  /** The switches in force. */
  readonly rules: OwareRules
  /**
   * The positions that play has left since the last capture, oldest first, as {@link formatPosition} writes them.
   * Coming back to one ends the game. Empty once the game is over.
   */
  readonly history: readonly string[]
}

/** A game as plain JSON. Test `variant` to reach its `rules`. */
export type MancalaState = KalahState | OwareState
