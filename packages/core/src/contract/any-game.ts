/** These types use method syntax, whose parameters TypeScript compares both ways. That lets `unknown` stand for any state. */
import type { StepResult, Tagged } from './engine'

/**
 * Holds any {@link Engine}, whatever its states and actions. It works wherever an engine does, as in `createStore`. The
 * compiler can no longer tell one game's state from another's, so the engine does, with `invalid-state`.
 */
export interface AnyEngine {
  /** The name that this game's states and records carry. */
  readonly game: string
  /** The version of the format of its states and records. */
  readonly version: number
  /** `true` where actions take the time as `at`. */
  readonly timed?: boolean
  /** The first state. */
  createGame(options: unknown): unknown
  /** Applies an action or refuses it. */
  step(state: unknown, action: unknown): StepResult<unknown, Tagged>
  /** The moves to choose from. */
  legalActions(state: unknown): readonly Tagged[]
  /** Whether the game has ended. */
  isOver(state: unknown): boolean
  /** The result, or `null` until the game is over. */
  outcome(state: unknown): unknown
  /** What a spectator sees. */
  view(state: unknown): unknown
  /** A fresh, checked state from untrusted parsed JSON. */
  restore(data: unknown): unknown
  /** The players' names. */
  players?(state: unknown): readonly string[]
  /** The players who may play now. */
  toMove?(state: unknown): readonly number[]
  /** What each player won, from 0 to 1, or `null` until the game is over. */
  rewards?(state: unknown): readonly number[] | null
  /** The player that an untrusted action acts for. */
  playerOf?(state: unknown, action: unknown): number | null
  /** What one player may see. */
  viewFor?(state: unknown, player: number): unknown
  /** An event as one player may hear it. */
  eventFor?(event: Tagged, player: number | null): Tagged | null
  /** A state that one player cannot tell from the real one. */
  resample?(state: unknown, player: number, seed: string | number): unknown
}

/**
 * Holds any game's module, so that one table can list several games.
 *
 * @example
 * ```ts
 * import * as bowling from '@parlor/bowling'
 * import type { AnyGame } from '@parlor/core'
 * import * as mancala from '@parlor/mancala'
 *
 * const games: AnyGame[] = [bowling, mancala]
 * games.map(({ engine }) => engine.players(engine.createGame({}))) // => [['Player 1'], ['South', 'North']]
 * ```
 */
export interface AnyGame {
  /** The rules, with the members that a host needs. */
  readonly engine: AnyEngine & Required<Pick<AnyEngine, 'players' | 'toMove' | 'rewards' | 'playerOf'>>
  /** Draws a state or a view as plain text. */
  toText(stateOrView: unknown): string
  /** What a player typed, as actions that are legal in that order. */
  parseActions(state: unknown, text: string, options?: { readonly player?: number | undefined }): readonly Tagged[]
  /** An action as a player would type it. */
  formatAction(state: unknown, action: Tagged): string
  /** One sentence about an event. The view is the one after the step. */
  describeEvent(event: Tagged, view: unknown): string
}
