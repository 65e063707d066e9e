import type { GameRecord, HostedEngine, StepResult, Store } from '@parlor/core'
import { runPlayerOf, runStep } from '@parlor/core/kit'
import type { MancalaAction, SowAction } from '../model/actions'
import type { MancalaRefusal } from '../model/refusals'
import type { MancalaOutcome, Player } from '../model/state'
import { seatsOf } from '../play/seats'
import { game } from './model/game'
import type { TogyzkumalakOptions } from './model/options'
import type { TogyzkumalakEvent, TogyzkumalakState } from './model/state'
import { createGame } from './play/create'
import { readOptions } from './play/options'
import { resigning } from './play/resign'
import { sowing } from './play/sow'
import { isOver, legalPits, outcome } from './play/status'
import { restore } from './restore'
import { type TogyzkumalakView, view } from './view'

/** What `createStore(engine)` returns. */
export type TogyzkumalakStore = Store<
  TogyzkumalakState,
  MancalaAction,
  TogyzkumalakEvent,
  TogyzkumalakOptions,
  TogyzkumalakView
>

/** A game's beginning and its actions, as `store.save()` gives them. */
export type TogyzkumalakRecord = GameRecord<TogyzkumalakState, MancalaAction, TogyzkumalakOptions>

const moves = [sowing, resigning]

/**
 * Applies an action and reports what happened, or refuses it. It never throws, so the action may be untrusted.
 *
 * @example
 * ```ts
 * import { createGame, step } from '@parlor/mancala/togyzkumalak'
 *
 * const played = step(createGame(), { type: 'sow', pit: 6 })
 * played.ok && played.events.map((event) => event.type) // => ['sow', 'capture']
 * ```
 */
export function step(
  state: TogyzkumalakState,
  action: MancalaAction,
): StepResult<TogyzkumalakState, TogyzkumalakEvent, MancalaRefusal> {
  return runStep(game, moves, state, action) as StepResult<TogyzkumalakState, TogyzkumalakEvent, MancalaRefusal>
}

/**
 * A sowing for each of {@link legalPits}. Resigning is not listed.
 *
 * @example
 * ```ts
 * import { createGame, legalActions } from '@parlor/mancala/togyzkumalak'
 *
 * legalActions(createGame())[0] // => { type: 'sow', pit: 0 }
 * ```
 */
export function legalActions(state: TogyzkumalakState): SowAction[] {
  return legalPits(state).map((pit) => ({ type: 'sow', pit }))
}

/**
 * The player that an untrusted action acts for, or `null` if it is malformed or no one's. A server compares it with the
 * sender's seat. A sowing that names no player is that of the player to move. The action may still be illegal.
 *
 * @example
 * ```ts
 * import { createGame, playerOf } from '@parlor/mancala/togyzkumalak'
 *
 * playerOf(createGame(), { type: 'resign', player: 1 }) // => 1
 * ```
 */
export function playerOf(state: TogyzkumalakState, action: unknown): Player | null {
  return runPlayerOf(game, moves, state, action) as Player | null
}

/** The rules as one object, for {@link createStore}, {@link replay}, {@link asPlayer} and any host of several games. */
export const engine: HostedEngine<
  TogyzkumalakState,
  MancalaAction,
  TogyzkumalakEvent,
  TogyzkumalakOptions,
  TogyzkumalakView,
  MancalaOutcome
> = /* @__PURE__ */ Object.assign(/* @__PURE__ */ seatsOf(game), {
  game: 'togyzkumalak',
  version: 1,
  createGame,
  readOptions,
  step,
  playerOf,
  legalActions,
  outcome,
  isOver,
  restore,
  view,
})
