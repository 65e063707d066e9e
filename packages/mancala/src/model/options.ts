import type { KalahRules, OwareRules, Position, Variant } from './state'

/** House rules. A switch of the other variant is refused. */
export interface RuleOptions {
  /** Kalah: bank a last stone in your own empty pit even when the pit opposite is empty. Off by default. */
  readonly emptyCapture?: boolean | undefined
  /** Kalah: end when either row is empty (the default), or only when the player to move has no stones. */
  readonly end?: KalahRules['end'] | undefined
  /** Kalah: the stones left at the end go to their row's owner (the default), to the other player, or to nobody. */
  readonly leftovers?: KalahRules['leftovers'] | undefined
  /** Kalah: a last stone in a pit that was not empty lifts that pit, on either side, and sows on. Off by default. */
  readonly relay?: boolean | undefined
  /** Kalah: with `false`, a last stone in your own empty pit captures nothing, whatever `emptyCapture` says. */
  readonly capture?: boolean | undefined
  /**
   * Kalah: a player with no stones must pass, and the game ends when both rows are empty. Off by default. With it,
   * `end` and `leftovers` must keep their defaults.
   */
  readonly pass?: boolean | undefined
  /** Kalah: a sowing begins in the pit itself, unless that holds one stone. Off by default, and not with `relay`. */
  readonly keepOne?: boolean | undefined
  /** Kalah: a last stone that makes an opponent's pit even takes that pit. Off by default, and not with `relay`. */
  readonly evenCapture?: boolean | undefined
  /** Oware: a move that would capture the whole row takes nothing (the default), takes it all, or is forbidden. */
  readonly grandSlam?: OwareRules['grandSlam'] | undefined
  /** Oware: when a store passes half, the game ends and the rows are banked (the default) or stay, or it goes on. */
  readonly majority?: 'sweep' | 'keep' | 'play-on' | undefined
  /** Oware: a repeated position always ends the game (the default), or only if both rows hold seeds. */
  readonly repetition?: 'any' | 'both-sides' | undefined
}

/** What {@link createGame} takes. With nothing given, the game is Kalah with six pits of six stones. */
export interface MancalaOptions {
  /** `'kalah'` (the default), or `'oware'` for the Abapa rules. */
  readonly variant?: Variant | undefined
  /** The pits in each row, from 1 to 24. The default is 6. */
  readonly pitsPerSide?: number | undefined
  /** What each pit starts with: 6 in Kalah and 4 in Oware by default. A board holds at most 4,800 stones. */
  readonly stonesPerPit?: number | undefined
  /** Exactly two names, player 0's first. The default is `['South', 'North']`. */
  readonly players?: readonly string[] | undefined
  /** Departures from the variant's standard rules. */
  readonly rules?: RuleOptions | undefined
  /**
   * Starts from here, and sets the board's size: `stonesPerPit` must be left out, and `pitsPerSide` may only agree. A
   * position in which the game is over is swept at once.
   */
  readonly position?: Position | undefined
}
