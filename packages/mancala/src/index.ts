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
  loadStore,
  type Refusal,
  type ReplaySettings,
  RuleError,
  replay,
  type StepResult,
  type Store,
  type StoreSettings,
} from '@parlor/core'
export { engine, isOver, legalActions, type MancalaStore, outcome, step } from './engine'
export { formatMoves, parseMoves } from './formats/moves'
export { parsePosition } from './formats/position'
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
export { createGame, type MancalaOptions, type RuleOptions } from './play/create'
export { legalPits, resign, sow } from './play/sow'
export { restore } from './restore'
export { formatPosition } from './rules/position'
export { toText } from './text'
export { type MancalaView, type Side, view } from './view'
