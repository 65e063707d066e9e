import type { GameRecord, HostedEngine, StepResult, Store } from '@parlor/core'
import { runPlayerOf, runStep } from '@parlor/core/kit'
import type { MancalaAction, SowAction } from './model/actions'
import type { MancalaEvent } from './model/events'
import { game } from './model/game'
import type { MancalaOptions } from './model/options'
import type { MancalaRefusal } from './model/refusals'
import type { MancalaOutcome, MancalaState, Player } from './model/state'
import { createGame } from './play/create'
import { readOptions } from './play/options'
import { resigning } from './play/resign'
import { seatsOf } from './play/seats'
import { sowing } from './play/sow'
import { isOver, legalPits, outcome } from './play/status'
import { restore } from './restore'
import { type MancalaView, view } from './view'

/** What `createStore(engine)` returns. */
export type MancalaStore = Store<MancalaState, MancalaAction, MancalaEvent, MancalaOptions, MancalaView>

/** A game's beginning and its actions, as `store.save()` gives them. */
export type MancalaRecord = GameRecord<MancalaState, MancalaAction, MancalaOptions>

const moves = [sowing, resigning]

/**
 * Applies an action and reports what happened, or refuses it. It never throws, so the action may be untrusted.
 *
 * @example
 * ```ts
 * import { createGame, step } from '@parlor/mancala'
 *
 * const played = step(createGame(), { type: 'sow', pit: 0 })
 * played.ok && played.events.map((event) => event.type) // => ['sow', 'extraTurn']
 *
 * const stale = step(createGame(), { type: 'sow', pit: 0, ply: 3 })
 * stale.ok || stale.error.code // => 'illegal-move'
 * ```
 */
export function step(
  state: MancalaState,
  action: MancalaAction,
): StepResult<MancalaState, MancalaEvent, MancalaRefusal> {
  return runStep(game, moves, state, action) as StepResult<MancalaState, MancalaEvent, MancalaRefusal>
}

/**
 * A sowing for each of {@link legalPits}. Resigning is not listed.
 *
 * @example
 * ```ts
 * import { createGame, legalActions } from '@parlor/mancala'
 *
 * legalActions(createGame({ pitsPerSide: 2 })) // => [{ type: 'sow', pit: 0 }, { type: 'sow', pit: 1 }]
 * ```
 */
export function legalActions(state: MancalaState): SowAction[] {
  return legalPits(state).map((pit) => ({ type: 'sow', pit }))
}

/**
 * The player that an untrusted action acts for, or `null` if it is malformed or no one's. A server compares it with the
 * sender's seat. A sowing that names no player is that of the player to move. The action may still be illegal.
 *
 * @example
 * ```ts
 * import { createGame, playerOf } from '@parlor/mancala'
 *
 * playerOf(createGame(), { type: 'sow', pit: 2 }) // => 0
 * playerOf(createGame(), { type: 'resign', player: 1 }) // => 1
 * playerOf(createGame(), 'resign') // => null
 * ```
 */
export function playerOf(state: MancalaState, action: unknown): Player | null {
  return runPlayerOf(game, moves, state, action) as Player | null
}

/** The rules as one object, for {@link createStore}, {@link replay}, {@link asPlayer} and any host of several games. */
export const engine: HostedEngine<
  MancalaState,
  MancalaAction,
  MancalaEvent,
  MancalaOptions,
  MancalaView,
  MancalaOutcome
> = /* @__PURE__ */ Object.assign(/* @__PURE__ */ seatsOf(game), {
  game: 'mancala',
  version: 1,
  readOptions,
  createGame,
  step,
  legalActions,
  playerOf,
  isOver,
  outcome,
  view,
  restore,
})
