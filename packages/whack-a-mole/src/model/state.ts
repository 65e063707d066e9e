import type { Rng } from '@parlor/core'
import type { Difficulty } from './difficulty'

/** Waiting for the first action, in a round, between two rounds, or finished. */
export type WhackAMoleStatus = 'ready' | 'playing' | 'break' | 'over'

/** A mole that is up. */
export interface Mole {
  /** Counts the game's moles from 0 in the order they rise, and stays with the mole when it hops. */
  readonly id: number
  /** The name of its kind: `'mole'` in a game without kinds. */
  readonly kind: string
  /** When it rose. It can be whacked from this moment. */
  readonly from: number
  /** When it escapes. A whack at this moment is too late. */
  readonly until: number
  /** Whether it should be left alone. */
  readonly avoid: boolean
  /** The whacks that it still takes. */
  readonly hitsLeft: number
  /** What its last whack adds to the score, multiplier included: negative for one to be avoided. */
  readonly points: number
}

/** Something that a round has in store, at game time `at`. */
export type Cue =
  | {
      /** A mole comes up. */
      readonly type: 'rise'
      /** When. */
      readonly at: number
      /** Which mole. */
      readonly id: number
      /** Where. */
      readonly hole: number
      /** The index of its kind. */
      readonly kind: number
      /** When it will escape. */
      readonly until: number
      /** What a flawless player gets for it. */
      readonly best: number
    }
  | {
      /** A mole moves or escapes, unless it has been whacked. */
      readonly type: 'move'
      /** When. */
      readonly at: number
      /** Which mole. */
      readonly id: number
      /** The hole that it is in by then. */
      readonly hole: number
      /** The hole that it hops to, or `null` if it escapes. */
      readonly to: number | null
    }

/** How a round, or a whole game, has gone. Each mole that has left is one hit, escape, blunder or avoided. */
export interface Tally {
  /** Points won, less penalties. */
  readonly score: number
  /** The best score that the moles shown so far allowed. */
  readonly outOf: number
  /** Every whack, wherever it fell. */
  readonly whacks: number
  /** Moles knocked out. */
  readonly hits: number
  /** Whacks on an empty hole. */
  readonly misses: number
  /** Moles that should have been knocked out, and got away. */
  readonly escapes: number
  /** Moles to be avoided that were whacked. */
  readonly blunders: number
  /** Moles to be avoided that were left alone. */
  readonly avoided: number
}

/**
 * How the moles of one kind have fared. A game without `maxUp`, `lives` or a kind's `upMs` keeps no count by kind, so
 * there `whacked` and `escaped` are `null` wherever the rounds' totals cannot tell them: count the events instead.
 */
export interface KindTally {
  /** The kind's name. */
  readonly kind: string
  /** How many have risen, those that are still up included. */
  readonly risen: number
  /** How many were knocked out, or set off if they are to be avoided. */
  readonly whacked: number | null
  /** How many went by themselves. */
  readonly escaped: number | null
}

/** A round as the state keeps it. The break after it counts as part of it. */
export interface Round extends Tally {
  /** When it started. */
  readonly from: number
  /** When it ended, or is due to. */
  readonly until: number
  /** How many of its moles, risen or not, are to be knocked out. */
  readonly targets: number
  /** For each of those that was struck, the time from its rise to its first whack. */
  readonly reactions: readonly number[]
  /** The moles of each kind that were knocked out or set off. Only a game with `maxUp`, `lives` or a kind's `upMs` has it. */
  readonly whacked?: readonly number[]
}

/** A game, as plain JSON. It tells where the moles will come, so show players the {@link WhackAMoleView}. */
export interface WhackAMoleState {
  /** Tells this from other games' states. */
  readonly game: 'whack-a-mole'
  /** The version of this format. */
  readonly version: 1
  /** The pacing in full, without the fields that are off. */
  readonly difficulty: Difficulty
  /** The hashed seed. Each round's moles are drawn from it and the round's index. */
  readonly rng: Rng
  /** Where the game stands. */
  readonly status: WhackAMoleStatus
  /** Game time in whole milliseconds. It stops at the game's end. */
  readonly time: number
  /** The score of all rounds. */
  readonly score: number
  /** The best score that the moles shown so far allowed. */
  readonly outOf: number
  /** Moles knocked out since the last miss, blunder or escape. */
  readonly streak: number
  /** The longest streak so far. */
  readonly bestStreak: number
  /** How many moles have risen, which is also the next one's `id`. */
  readonly risen: number
  /** The `targets` of all rounds so far, this one included. */
  readonly targets: number
  /** How many moles are up. */
  readonly up: number
  /** What is in each hole. */
  readonly holes: readonly (Mole | null)[]
  /** All that this round has in store, in order. Empty outside a round. */
  readonly cues: readonly Cue[]
  /** The index of the next cue that will happen. */
  readonly nextCue: number
  /** The round in play, or during a break and at the end the one just played. */
  readonly current: Round
  /** The rounds before it. */
  readonly past: readonly Round[]
  /** The lives that are left, in a game that has them. */
  readonly livesLeft?: number
}

/** The result of a finished game. `results` has the details. */
export interface WhackAMoleOutcome {
  /** The final score. */
  readonly score: number
  /** The best score that this game's moles allowed. */
  readonly outOf: number
}
