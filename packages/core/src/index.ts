/**
 * What the Parlor games share: the {@link Engine} contract, a seeded generator, an event dispatcher, and a store with
 * undo, records and replay. Each game re-exports what it needs, so install this only to write a game of your own.
 *
 * @module @parlor/core
 */
export { createDispatcher, type Dispatcher } from './dispatcher'
export { draw, type Random } from './draw'
export type { Accepted, Engine, Refused, StepResult, Tagged } from './engine'
export { type ErrorCode, type Refusal, RuleError } from './errors'
export { randomSeed } from './random-seed'
export { type GameRecord, type ReplaySettings, replay } from './record'
export { createRng, type Rng, type Seed } from './rng'
export { createStore, loadStore } from './store'
export type { OptionsArguments, StateStream, Store, StoreSettings } from './store-types'
