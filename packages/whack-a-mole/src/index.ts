/**
 * Whack-a-mole with time as an input. The rules hold no timers, so a game is the same at any frame rate, and a server
 * can replay a score. `@parlor/whack-a-mole/clock` runs a game in real time.
 *
 * @example
 * ```ts
 * import { createGame, tick, view, whack } from '@parlor/whack-a-mole'
 *
 * const game = tick(createGame({ difficulty: 'easy', seed: 7 }), 0)
 * const hole = view(game).holes.findIndex((mole) => mole !== null)
 * view(whack(game, { hole, at: 420 })).score // => 1
 * ```
 *
 * @module @parlor/whack-a-mole
 */
export {
  createStore,
  type Engine,
  type ErrorCode,
  type GameRecord,
  loadStore,
  type Refusal,
  type ReplaySettings,
  RuleError,
  randomSeed,
  replay,
  type Seed,
  type StepResult,
  type Store,
  type StoreSettings,
} from '@parlor/core'
export { type TickAction, tick, type Whack, type WhackAction, type WhackAMoleAction, whack } from './actions'
export { createGame } from './create'
export type { Bounds, Difficulty, MoleKind } from './difficulty'
export { engine, isOver, legalActions, outcome, step, type WhackAMoleStore } from './engine'
export type {
  EscapedEvent,
  GameOverEvent,
  HitEvent,
  MissEvent,
  MoleHoppedEvent,
  MoleSighting,
  MoleUpEvent,
  RoundEndedEvent,
  RoundStartedEvent,
  Timed,
  WhackAMoleEvent,
} from './events'
export { roundDurations } from './options'
export { type DifficultyName, difficulties } from './presets'
export { restore } from './restore'
export { results, type WhackAMoleResults } from './results'
export type {
  Cue,
  Mole,
  Round,
  Tally,
  WhackAMoleOptions,
  WhackAMoleOutcome,
  WhackAMoleState,
  WhackAMoleStatus,
} from './state'
export { toText } from './text'
export { nextDeadline } from './time'
export { view, type WhackAMoleView } from './view'
