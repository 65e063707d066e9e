import type { Engine, StepResult, Store } from '@parlor/core'
import { checkActionType, checkFields, runStep } from '@parlor/core/internal'
import type { BowlingAction, Correction, PlayerUpdate, RollAction } from './model/actions'
import type { BowlingEvent } from './model/events'
import type { BowlingOptions } from './model/options'
import type { BowlingOutcome, BowlingState } from './model/state'
import { RULES } from './model/variants'
import { applyCorrection, CORRECTION_KEYS, readCorrection } from './play/correct'
import { createGame } from './play/create'
import { applyRoll, ROLL_KEYS, type RollMove, readRoll } from './play/roll'
import { isOver, outcome } from './play/status'
import { applyUpdate, readUpdate, UPDATE_KEYS } from './play/update-player'
import { restore } from './restore'
import { announceBall, announceEffects } from './rules/announce'
import { toBall } from './rules/ball'
import { ballsIn } from './rules/card'
import { nextBallOf } from './rules/turn'
import { type BowlingView, view } from './view'

/** A store of a bowling game, as `createStore(engine)` returns it. */
export type BowlingStore = Store<BowlingState, BowlingAction, BowlingEvent, BowlingOptions, BowlingView>

type Move = (state: BowlingState, events: BowlingEvent[]) => BowlingState

function rolling({ ball, player }: RollMove): Move {
  return (state, events) => {
    const next = applyRoll(state, ball, player)
    const bowler = player ?? state.turn!
    announceBall(state, next, bowler, events)
    announceEffects(state, next, bowler, events)
    return next
  }
}

function correcting(correction: Correction): Move {
  return (state, events) => {
    const next = applyCorrection(state, correction)
    if (next === state) return state
    const { player = 0, frame } = correction
    const [balls, previous] = [next, state].map(({ players }) => ballsIn(players[player]!, frame).map(toBall))
    events.push({ type: 'corrected', player, frame, balls: balls!, previous: previous! })
    announceEffects(state, next, player, events)
    return next
  }
}

function updating(update: PlayerUpdate): Move {
  return (state, events) => {
    const next = applyUpdate(state, update)
    const { player = 0 } = update
    const { name, handicap } = next.players[player]!
    if (next !== state) events.push({ type: 'playerUpdated', player, name, handicap })
    return next
  }
}

function readAction(action: unknown): Move {
  switch (checkActionType(action, ['roll', 'correct', 'updatePlayer'])) {
    case 'roll':
      return rolling(readRoll(checkFields('invalid-action', action, '', ['type', ...ROLL_KEYS])))
    case 'correct':
      return correcting(readCorrection(checkFields('invalid-action', action, '', ['type', ...CORRECTION_KEYS])))
    case 'updatePlayer':
      return updating(readUpdate(checkFields('invalid-action', action, '', ['type', ...UPDATE_KEYS])))
  }
}

/**
 * Applies an action, and returns the next state with its events, or a refusal. It never throws, whatever the action is.
 *
 * @example
 * ```ts
 * import { createGame, step } from '@parlor/bowling'
 *
 * const result = step(createGame(), { type: 'roll', pins: 10 })
 * result.ok && result.events.map(({ type }) => type) // => ['roll', 'strike', 'turn']
 * ```
 */
export function step(state: BowlingState, action: BowlingAction): StepResult<BowlingState, BowlingEvent> {
  return runStep(state, action, readAction, (before, move, events: BowlingEvent[]) => move(before, events))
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
export const engine: Engine<BowlingState, BowlingAction, BowlingEvent, BowlingOptions, BowlingView, BowlingOutcome> = {
  game: 'bowling',
  version: 1,
  createGame,
  step,
  legalActions,
  isOver,
  outcome,
  view,
  restore,
}
