import type { GameRecord, HostedEngine, StepResult, Store } from '@parlor/core'
import { checkState, type Move, runPlayerOf, runStep } from '@parlor/core/kit'
import type { BowlingAction, RollAction } from './model/actions'
import type { BowlingEvent } from './model/events'
import { game } from './model/game'
import type { BowlingOptions } from './model/options'
import type { BowlingRefusal } from './model/refusals'
import type { BowlingOutcome, BowlingState } from './model/state'
import { RULES } from './model/variants'
import { adding } from './play/add-player'
import { correcting } from './play/correct'
import { createGame } from './play/create'
import { readOptions } from './play/options'
import { rolling } from './play/roll'
import { players, rewards, toMove } from './play/seats'
import { isOver, outcome } from './play/status'
import { updating } from './play/update-player'
import { restore } from './restore'
import { nextBallOf } from './rules/turn'
import { type BowlingView, view } from './view'

/** A store of a bowling game, as `createStore(engine)` returns it. */
export type BowlingStore = Store<BowlingState, BowlingAction, BowlingEvent, BowlingOptions, BowlingView>

/** A bowling game as `store.save()` returns it, and `replay` takes it. */
export type BowlingRecord = GameRecord<BowlingState, BowlingAction, BowlingOptions>

const MOVES: readonly Move<BowlingState, unknown, BowlingEvent>[] = [rolling, correcting, updating, adding]

/**
 * Applies an action, and returns the next state with its events, or a refusal. It never throws, whatever the action is.
 *
 * @param action - Anything: it is checked, so it may come straight from a client.
 * @example
 * ```ts
 * import { createGame, step } from '@parlor/bowling'
 *
 * const result = step(createGame(), { type: 'roll', pins: 10 })
 * result.ok && result.events.map(({ type }) => type) // => ['roll', 'strike', 'turn']
 * ```
 */
export function step(
  state: BowlingState,
  action: BowlingAction,
): StepResult<BowlingState, BowlingEvent, BowlingRefusal> {
  return runStep(game, MOVES, state, action) as StepResult<BowlingState, BowlingEvent, BowlingRefusal>
}

/**
 * The player that an untrusted action acts for, or `null` if it is malformed or no one's. A roll that names no player
 * is for whoever is up, and `addPlayer` is no one's. A server compares this with the sender's seat; it does not say
 * that the action is legal.
 *
 * @param action - Anything, as for {@link step}.
 * @example
 * ```ts
 * import { parseSheet, playerOf } from '@parlor/bowling'
 *
 * const game = parseSheet('Ann: X\nBo:')
 * playerOf(game, { type: 'roll', pins: 7 }) // => 1
 * playerOf(game, { type: 'correct', player: 0, frame: 0, balls: [9, 1] }) // => 0
 * playerOf(game, 'roll') // => null
 * ```
 */
export function playerOf(state: BowlingState, action: unknown): number | null {
  return runPlayerOf(game, MOVES, state, action)
}

/**
 * One plain roll for each count that the player who is up can bowl, ascending. Empty when the game is over.
 *
 * @example
 * ```ts
 * import { legalActions, parseSheet } from '@parlor/bowling'
 *
 * legalActions(parseSheet('9')) // => [{ type: 'roll', pins: 0 }, { type: 'roll', pins: 1 }]
 * ```
 */
export function legalActions(state: BowlingState): RollAction[] {
  checkState(game, state)
  if (state.turn === null) return []
  return nextBallOf(RULES[state.variant], state.players[state.turn]!)!.counts.map((pins) => ({ type: 'roll', pins }))
}

/**
 * Bowling as one object, for `createStore`, `loadStore` and `replay`.
 *
 * @example
 * ```ts
 * import { createStore, engine } from '@parlor/bowling'
 *
 * const store = createStore(engine, { players: ['Ann', 'Bo'] })
 * store.dispatch({ type: 'roll', pins: 10 })
 * store.getView().turn?.player // => 1
 * ```
 */
export const engine: HostedEngine<
  BowlingState,
  BowlingAction,
  BowlingEvent,
  BowlingOptions,
  BowlingView,
  BowlingOutcome
> = {
  game: 'bowling',
  version: 1,
  createGame,
  step,
  legalActions,
  isOver,
  outcome,
  view,
  restore,
  playerOf,
  readOptions,
  players,
  toMove,
  rewards,
}
