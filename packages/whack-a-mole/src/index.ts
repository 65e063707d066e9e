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
  type AnyEngine,
  type AnyGame,
  asPlayer,
  createStore,
  type Engine,
  type ErrorCode,
  type GameRecord,
  type HostedEngine,
  type LoadSettings,
  loadStore,
  type Moment,
  type ParseActionsOptions,
  type Refusal,
  type ReplaySettings,
  RuleError,
  randomSeed,
  replay,
  type Seat,
  type Seed,
  type StepResult,
  type Store,
  type StoreSettings,
  type Timeline,
  timeline,
} from '@parlor/core'
export { engine, legalActions, step, type WhackAMoleRecord, type WhackAMoleStore } from './engine'
export type { TickAction, Whack, WhackAction, WhackAMoleAction } from './model/actions'
export type { Bounds, Difficulty, MoleKind } from './model/difficulty'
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
} from './model/events'
export { modes } from './model/modes'
export type { WhackAMoleOptions } from './model/options'
export { type DifficultyName, difficulties } from './model/presets'
export type { WhackAMoleRefusal } from './model/refusals'
export type {
  Cue,
  KindTally,
  Mole,
  Round,
  Tally,
  WhackAMoleOutcome,
  WhackAMoleState,
  WhackAMoleStatus,
} from './model/state'
export { createGame } from './play/create'
export { roundDurations } from './play/options'
export { isOver, nextDeadline, outcome } from './play/status'
export { tick } from './play/tick'
export { whack } from './play/whack'
export { restore } from './restore'
export { results, type WhackAMoleResults } from './results'
export { describeEvent } from './sentences'
export { toText } from './text'
export { formatAction, parseActions } from './typed-moves'
export { view, type WhackAMoleView } from './view'
