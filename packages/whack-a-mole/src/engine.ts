import type { GameRecord, HostedEngine, StepResult, Store } from '@parlor/core'
import { soloPlayers } from '@parlor/core/internal'
import { type Move, runPlayerOf, runStep } from '@parlor/core/kit'
import type { WhackAMoleAction } from './model/actions'
import type { WhackAMoleEvent } from './model/events'
import { game } from './model/game'
import type { WhackAMoleOptions } from './model/options'
import type { WhackAMoleRefusal } from './model/refusals'
import type { WhackAMoleOutcome, WhackAMoleState } from './model/state'
import { createGame } from './play/create'
import { readOptions } from './play/options'
import { isOver, nextDeadline, outcome } from './play/status'
import { ticking } from './play/tick'
import { whacking } from './play/whack'
import { restore } from './restore'
import { view, type WhackAMoleView } from './view'

/** What `createStore(engine, options)` returns for this game. */
export type WhackAMoleStore = Store<
  WhackAMoleState,
  WhackAMoleAction,
  WhackAMoleEvent,
  WhackAMoleOptions,
  WhackAMoleView
>

/** A game as `store.save()` returns it, and `replay` takes it. */
export type WhackAMoleRecord = GameRecord<WhackAMoleState, WhackAMoleAction, WhackAMoleOptions>

const MOVES: readonly Move<WhackAMoleState, unknown, WhackAMoleEvent>[] = [ticking, whacking]

/**
 * Plays an action, and returns the next state with what happened, or a refusal. It never throws, whatever it is given.
 *
 * @example
 * ```ts
 * import { createGame, step } from '@parlor/whack-a-mole'
 *
 * const result = step(createGame({ seed: 1 }), { type: 'tick', at: 0 })
 * result.ok && result.events[0]?.type // => 'roundStarted'
 * ```
 */
export function step(
  state: WhackAMoleState,
  action: WhackAMoleAction,
): StepResult<WhackAMoleState, WhackAMoleEvent, WhackAMoleRefusal> {
  return runStep(game, MOVES, state, action) as StepResult<WhackAMoleState, WhackAMoleEvent, WhackAMoleRefusal>
}

/**
 * A tick to the {@link nextDeadline}, then a whack now on each mole that is up, by hole. Empty once the game is over.
 *
 * @example
 * ```ts
 * import { createGame, legalActions } from '@parlor/whack-a-mole'
 *
 * legalActions(createGame({ seed: 1 })) // => [{ type: 'tick', at: 0 }]
 * ```
 */
export function legalActions(state: WhackAMoleState): WhackAMoleAction[] {
  const at = nextDeadline(state)
  if (at === null) return []
  const whacks = state.holes.flatMap((mole, hole) => (mole ? [{ type: 'whack', hole, at: state.time } as const] : []))
  return [{ type: 'tick', at }, ...whacks]
}

/** The share of the best possible score that the player made. Penalties cannot take it below 0. */
function rewards(state: WhackAMoleState): number[] | null {
  const result = outcome(state)
  return result && [result.outOf > 0 ? Math.max(0, Math.min(1, result.score / result.outOf)) : 0]
}

/** Two ticks are one to the later time, so a record does not grow with the frame rate. */
function merge(previous: WhackAMoleAction, next: WhackAMoleAction): WhackAMoleAction | null {
  return previous.type === 'tick' && next.type === 'tick' ? { type: 'tick', at: Math.max(previous.at, next.at) } : null
}

/**
 * The rules as one object, for `createStore`, `loadStore` and `replay`.
 *
 * @example
 * ```ts
 * import { createStore, engine, randomSeed } from '@parlor/whack-a-mole'
 *
 * const store = createStore(engine, { difficulty: 'medium', seed: randomSeed() })
 * store.on('moleUp', ({ hole }) => console.log(`Hole ${hole}!`))
 * store.dispatch({ type: 'tick', at: 0 })
 * ```
 */
export const engine: HostedEngine<
  WhackAMoleState,
  WhackAMoleAction,
  WhackAMoleEvent,
  WhackAMoleOptions,
  WhackAMoleView,
  WhackAMoleOutcome
> = {
  game: 'whack-a-mole',
  version: 1,
  createGame,
  step,
  legalActions,
  isOver,
  outcome,
  view,
  restore,
  merge,
  readOptions,
  timed: true,
  players: /* @__PURE__ */ soloPlayers(game),
  toMove: (state) => (isOver(state) ? [] : [0]),
  rewards,
  playerOf: (state, action) => runPlayerOf(game, MOVES, state, action),
}
