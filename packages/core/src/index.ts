/**
 * What the Parlor games share: the {@link Engine} contract, a seeded generator, an event dispatcher, and a store with
 * undo, records and replay. Each game re-exports what it needs, so install this only to write a game of your own.
 *
 * @module @parlor/core
 */

export type { Accepted, Engine, Refused, StepResult, Tagged } from './contract/engine'
export { type ErrorCode, type Refusal, RuleError } from './contract/errors'
export { draw, type Random } from './random/draw'
export { randomSeed } from './random/random-seed'
export { createRng, type Rng, type Seed } from './random/rng'
export { type GameRecord, type ReplaySettings, replay } from './record/record'
export { createDispatcher, type Dispatcher } from './store/dispatcher'
export { createStore, loadStore } from './store/store'
export type { OptionsArguments, StateStream, Store, StoreSettings } from './store/store-types'
