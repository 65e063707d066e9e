import type { Engine, StepResult, Store } from '@parlor/core'
import { runStep } from '@parlor/core/internal'
import { type MancalaAction, readAction, type SowAction } from './model/actions'
import type { MancalaEvent } from './model/events'
import type { MancalaOutcome, MancalaState } from './model/state'
import { createGame, type MancalaOptions } from './play/create'
import { applyMove, legalPits } from './play/sow'
import { restore } from './restore'
import { type MancalaView, view } from './view'

/** What `createStore(engine)` returns. */
export type MancalaStore = Store<MancalaState, MancalaAction, MancalaEvent, MancalaOptions, MancalaView>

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
export function step(state: MancalaState, action: MancalaAction): StepResult<MancalaState, MancalaEvent> {
  return runStep(state, action, readAction, applyMove)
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
 * Whether the game has ended, by the rules or by a resignation.
 *
 * @example
 * ```ts
 * import { createGame, isOver, resign } from '@parlor/mancala'
 *
 * isOver(resign(createGame(), 1)) // => true
 * ```
 */
export function isOver(state: MancalaState): boolean {
  return state.outcome !== null
}

/**
 * Who won, by what score and why, or `null` until the game is over.
 *
 * @example
 * ```ts
 * import { createGame, outcome, sow } from '@parlor/mancala'
 *
 * const game = createGame({ position: { pits: [0, 1, 4, 2, 0, 1], turn: 0 } })
 * outcome(sow(game, 1)) // => { winner: 0, scores: [5, 3], reason: 'empty-row' }
 * ```
 */
export function outcome(state: MancalaState): MancalaOutcome | null {
  return state.outcome
}

/** The rules as one object, for {@link createStore}, {@link loadStore} and {@link replay}. */
export const engine: Engine<MancalaState, MancalaAction, MancalaEvent, MancalaOptions, MancalaView, MancalaOutcome> = {
  game: 'mancala',
  version: 1,
  createGame,
  step,
  legalActions,
  isOver,
  outcome,
  view,
  restore,
}
