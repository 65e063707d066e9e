/**
 * The rules of Kalah and Oware, on a board of any size, as pure functions over plain JSON. Begin with
 * {@link createGame} and {@link sow}. The computer opponent and the exact solver are in `@parlor/mancala/ai`.
 *
 * @module @parlor/mancala
 */
export {
  createStore,
  type Engine,
  type ErrorCode,
  type GameRecord,
  type LoadSettings,
  loadStore,
  type Moment,
  type Refusal,
  type ReplaySettings,
  RuleError,
  randomSeed,
  replay,
  type StepResult,
  type Store,
  type StoreSettings,
  type Timeline,
  timeline,
} from '@parlor/core'
export { engine, legalActions, type MancalaRecord, type MancalaStore, playerOf, step } from './engine'
export { formatMoves, parseMoves } from './formats/moves'
export { formatPosition, parsePosition } from './formats/position'
export type { MancalaAction, ResignAction, SowAction } from './model/actions'
export type {
  CaptureEvent,
  ExtraTurnEvent,
  GameOverEvent,
  MancalaEvent,
  SowEvent,
  SweepEvent,
  Transfer,
} from './model/events'
export type { MancalaOptions, RuleOptions } from './model/options'
export type {
  BaseState,
  EndReason,
  KalahRules,
  KalahState,
  MancalaOutcome,
  MancalaState,
  OwareRules,
  OwareState,
  Player,
  Position,
  Variant,
} from './model/state'
export { createGame } from './play/create'
export { resign } from './play/resign'
export { sow } from './play/sow'
export { isOver, legalPits, outcome } from './play/status'
export { restore } from './restore'
export { toText } from './text'
export { type MancalaView, type Side, view } from './view'
