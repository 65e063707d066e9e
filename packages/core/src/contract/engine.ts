import type { Refusal } from './errors'

/** What actions and events have in common. */
export interface Tagged {
  /** Which action or event this is. Switch on it to narrow the rest. */
  readonly type: string
}

/** What `step` returns for an action that it accepts. */
export interface Accepted<State, Event> {
  /** Tells this from {@link Refused}. */
  readonly ok: true
  /** The next state: the very same object if the action had no effect. */
  readonly state: State
  /** What happened, in order. If the game ended, `gameOver` is last. */
  readonly events: readonly Event[]
}

/** What `step` returns for an action that it refuses. */
export interface Refused {
  /** Tells this from {@link Accepted}. */
  readonly ok: false
  /** Why, with the code, message and path that the verb would have thrown. */
  readonly error: Refusal
}

/** What `step` returns. Test `ok` to reach the state or the error. */
export type StepResult<State, Event> = Accepted<State, Event> | Refused

/**
 * A game's rules as pure functions over plain JSON. Stores, records and replays work with anything of this shape.
 *
 * @typeParam State - Everything about a game in progress, secrets included.
 * @typeParam Action - What a player or the host can do.
 * @typeParam Event - What a step reports.
 * @typeParam Options - What a game is created from.
 * @typeParam View - What may be shown.
 * @typeParam Outcome - The result of a finished game.
 */
export interface Engine<State, Action extends Tagged, Event extends Tagged, Options, View, Outcome> {
  /** The name that this game's states and records carry. */
  readonly game: string
  /** The version of the format of its states and records. */
  readonly version: number
  /** The first state. Throws `invalid-options`, naming the option at fault. */
  readonly createGame: (options: Options) => State
  /** Applies an action or refuses it. Never throws, whatever the action is. */
  readonly step: (state: State, action: Action) => StepResult<State, Event>
  /** The moves to choose from, in a fixed order. Empty exactly when the game is over. */
  readonly legalActions: (state: State) => readonly Action[]
  /** Whether the game has ended. */
  readonly isOver: (state: State) => boolean
  /** The result, or `null` until the game is over. */
  readonly outcome: (state: State) => Outcome | null
  /** All that is needed to draw the game, and nothing that players must not see. */
  readonly view: (state: State) => View
  /** A fresh, checked state from untrusted parsed JSON. Throws `invalid-state`. */
  readonly restore: (data: unknown) => State
  /** One action with the effect of both, or `null`. A store records and undoes merged actions as one. */
  readonly merge?: (previous: Action, next: Action) => Action | null
  /**
   * The player that an untrusted action acts for, or `null` if it is malformed or no one's. A server compares it with
   * the sender's seat before it plays the action.
   */
  readonly playerOf?: (state: State, action: unknown) => number | null
  /**
   * The options checked and spelt out under their own names, without building the game. Options that begin the same
   * game must give the same JSON. With it, `replay` refuses a record's wrong beginning before paying for it.
   */
  readonly readOptions?: (options: Options) => object
}

/** An engine of which only the states, actions and options matter. */
export type Playable<State, Action extends Tagged, Options> = Engine<State, Action, Tagged, Options, unknown, unknown>
