import type { ErrorCode, Refusal } from './errors'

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

/**
 * What `step` returns for an action that it refuses.
 *
 * @typeParam Known - The refusals whose reasons are known. Test `error.code` to reach them.
 */
export interface Refused<Known extends Refusal = never> {
  /** Tells this from {@link Accepted}. */
  readonly ok: false
  /** Why. It has the fields of the `RuleError` that a function such as `sow` would have thrown. */
  readonly error: Known | (Refusal & { readonly code: Exclude<ErrorCode, Known['code']> })
}

/** What `step` returns. Test `ok` to reach the state or the error. */
export type StepResult<State, Event, Known extends Refusal = never> = Accepted<State, Event> | Refused<Known>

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
  /** All that is needed to draw the game, and nothing secret: what a spectator sees. */
  readonly view: (state: State) => View
  /** A fresh, checked state from untrusted parsed JSON. Throws `invalid-state`. */
  readonly restore: (data: unknown) => State
  /** One action with the effect of both, or `null`. A store records and undoes merged actions as one. */
  readonly merge?: (previous: Action, next: Action) => Action | null
  /** The players' names, by index. A game for one has `['Player 1']`. */
  readonly players?: (state: State) => readonly string[]
  /** The players who may play now, in order: several, where they move at once. Empty exactly when the game is over. */
  readonly toMove?: (state: State) => readonly number[]
  /**
   * `null` until the game is over, and then a number from 0 to 1 for each player. Of two or more players the winners
   * share 1, so a draw gives each a half.
   */
  readonly rewards?: (state: State) => readonly number[] | null
  /**
   * The player that an untrusted action acts for. It is `null` if the action is malformed, or is one that only the host
   * may send, such as a `tick`. {@link asPlayer} compares it with the sender's seat.
   */
  readonly playerOf?: (state: State, action: unknown) => number | null
  /** `true` where actions take the time as `at`. {@link asPlayer} then writes the host's time there. */
  readonly timed?: boolean
  /** Where players keep secrets from each other: what this one may see. */
  readonly viewFor?: (state: State, player: number) => View
  /** An event as this player may hear it, or `null` if they may not. A `player` of `null` is a spectator. */
  eventFor?(event: Event, player: number | null): Event | null
  /**
   * A state that this player cannot tell from the real one. All that they do not know is drawn afresh from the seed:
   * hidden pieces, and the generator. A game with no secrets and no chance returns the state. Bots search only these.
   */
  readonly resample?: (state: State, player: number, seed: string | number) => State
  /**
   * The options, checked and with every default filled in, without building the game. Options that begin the same
   * game must give the same JSON. With it, `replay` refuses a record's wrong beginning before paying for it.
   */
  readonly readOptions?: (options: Options) => object
}

/**
 * An engine that says who plays, whose move it is and who won, so that a host needs no code of its own for the game.
 * Every Parlor engine is one.
 */
export interface HostedEngine<State, Action extends Tagged, Event extends Tagged, Options, View, Outcome>
  extends Engine<State, Action, Event, Options, View, Outcome> {
  readonly players: (state: State) => readonly string[]
  readonly toMove: (state: State) => readonly number[]
  readonly rewards: (state: State) => readonly number[] | null
  readonly playerOf: (state: State, action: unknown) => number | null
}

/** An engine of which only the states, actions and options matter. */
export type Playable<State, Action extends Tagged, Options> = Engine<State, Action, Tagged, Options, unknown, unknown>
