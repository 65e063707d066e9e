import type { Variant } from './variants'

/** A player with a handicap, or a Baker team. */
export interface PlayerOptions {
  /** One line of up to 256 characters, not blank. Two players may share one. */
  readonly name: string
  /** A whole number from 0 to 1,000, added to the scratch score in standings. 0 by default. */
  readonly handicap?: number | undefined
  /** Makes the player a Baker team of 1 to 10 bowlers. Frame `f` is bowled by `lineup[f % lineup.length]`. */
  readonly lineup?: readonly string[] | undefined
}

/** What a game is created from. */
export interface BowlingOptions {
  /** `'ten-pin'` by default. */
  readonly variant?: Variant | undefined
  /** From 1 to 64, in bowling order. By default there is one, `Player 1`. */
  readonly players?: readonly (string | PlayerOptions)[] | undefined
}

/** Whom a selector is about. */
export interface PlayerChoice {
  /** An index into the players. 0 by default. */
  readonly player?: number | undefined
}
