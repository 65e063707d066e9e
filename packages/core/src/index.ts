/**
 * What the Parlor games share: the {@link Engine} contract, a seeded generator, an event dispatcher, and a store with
 * undo, records and replay. Each game re-exports what it needs, so install this only to write a game of your own, with
 * `@parlor/core/kit` and `@parlor/core/laws`.
 *
 * @module @parlor/core
 */

export type {
  TimeControl,
  TimedAction,
  TimedEvent,
  TimedOptions,
  TimedOutcome,
  TimedState,
  TimedView,
} from './clocks/types'
export { withClocks } from './clocks/with-clocks'
export type { AnyEngine, AnyGame } from './contract/any-game'
export type { Accepted, Engine, HostedEngine, Refused, StepResult, Tagged } from './contract/engine'
export { type Cause, type ErrorCode, type Json, type MoveRefusal, type Refusal, RuleError } from './contract/errors'
export { asPlayer, type Seat } from './host/as-player'
export type { ParseActionsOptions } from './host/typed-moves'
export { draw, type Random } from './random/draw'
export { randomSeed } from './random/random-seed'
export { createRng, type Rng, type Seed } from './random/rng'
export { type GameRecord, type ReplaySettings, replay } from './record/record'
export { type Moment, type Timeline, timeline } from './record/timeline'
export { createDispatcher, type Dispatcher } from './store/dispatcher'
export { createStore, loadStore } from './store/store'
export type { LoadSettings, OptionsArguments, StateStream, Store, StoreSettings } from './store/store-types'
