import type { Tagged } from '../contract/engine'

/** The limits of a timed game, in whole milliseconds up to a year. Give `initialMs`, `moveMs` or both. */
export interface TimeControl {
  /** Each player's time for the whole game. */
  readonly initialMs?: number | undefined
  /** What a player gains when the turn passes from them. An extra turn gains nothing. The default is 0. */
  readonly incrementMs?: number | undefined
  /** The most time for one turn, with any extra turns that it earns. */
  readonly moveMs?: number | undefined
}

/** What a timed game is created from. */
export interface TimedOptions<Options> extends TimeControl {
  /** The inner game's options. */
  readonly game: Options
  /** When the first clock starts, in the host's time. Without it, the first move is free and starts the clocks. */
  readonly startedAt?: number | undefined
}

/** A timed game as plain JSON. Read its times from the view. */
export interface TimedState<State> {
  /** The inner game's name, followed by `+clocks`. */
  readonly game: string
  /** The inner game's format version. */
  readonly version: number
  /** The inner game's state. Text functions and bots take this. */
  readonly inner: State
  /** The limits that are in force. */
  readonly control: TimeControl
  /** The latest time seen, or `null` before any. */
  readonly now: number | null
  /** Whether the clocks have started. */
  readonly started: boolean
  /** Whether the host has stopped them. */
  readonly paused: boolean
  /** What each player has left of `initialMs` and their increments, or `null` in a game without them. */
  readonly bankMs: readonly number[] | null
  /** What each player has left of `moveMs` in this turn, or `null` in a game without it. */
  readonly turnMs: readonly number[] | null
  /** The players whose offer of a draw stands, in order. */
  readonly drawOffers: readonly number[]
}

/**
 * What a timed game's `step` takes. `at` is the host's time in milliseconds, from any origin. It is floored, and a time
 * in the past counts as the latest seen.
 *
 * | `type` | Whose | Meaning |
 * |---|---|---|
 * | `play` | The inner action's | Plays `action`. A client's request goes only there. |
 * | `offerDraw` | That player's | The game is drawn once all have offered. Offers lapse when a player who has not offered plays. |
 * | `tick` | The host's | Lets time pass. |
 * | `pause` | The host's | No clock runs, and no one may play, until a `resume`. |
 * | `resume` | The host's | Time counts on from its `at`, paused or not. Send one after a restart. |
 */
export type TimedAction<Action> =
  | { readonly type: 'play'; readonly action: Action; readonly at: number }
  | { readonly type: 'offerDraw'; readonly player: number; readonly at: number }
  | { readonly type: 'tick' | 'pause' | 'resume'; readonly at: number }

/** The result of a timed game. */
export interface TimedOutcome<Outcome> {
  /** Whether the inner game ended, a clock ran out, or all agreed to a draw. */
  readonly reason: 'rules' | 'time' | 'agreement'
  /** Each player's result, from 0 to 1. A player who ran out of time gets 0, unless all did. */
  readonly rewards: readonly number[]
  /** The inner game's outcome, or `null` if it did not end by its rules. */
  readonly inner: Outcome | null
}

/** The inner game's events, with a `gameOver` of the timed game in place of its own. */
export type TimedEvent<Event extends Tagged, Outcome> =
  Exclude<Event, { readonly type: 'gameOver' }> | { readonly type: 'gameOver'; readonly outcome: TimedOutcome<Outcome> }

/** All that is needed to draw a timed game. */
export interface TimedView<View, Outcome> {
  /** The inner game's view. */
  readonly inner: View
  /** The time that the other fields are as of, or `null` before any was seen. */
  readonly now: number | null
  /** Each player's time for the rest of the game or, with only `moveMs`, for their turn. */
  readonly remainingMs: readonly number[]
  /** When a clock next runs out, or `null` if none is running. The host sends a `tick` then. */
  readonly deadline: number | null
  /** Whether the host has stopped the clocks. */
  readonly paused: boolean
  /** The players whose offer of a draw stands, in order. */
  readonly drawOffers: readonly number[]
  /** `'over'` once there is an outcome. */
  readonly status: 'playing' | 'over'
  /** The result, or `null` during play. */
  readonly outcome: TimedOutcome<Outcome> | null
}
