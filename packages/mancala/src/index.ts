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
export type { MancalaAction, ResignAction, SowAction } from './actions'
export { engine, isOver, legalActions, type MancalaStore, outcome, step } from './engine'
export type {
  CaptureEvent,
  ExtraTurnEvent,
  GameOverEvent,
  MancalaEvent,
  SowEvent,
  SweepEvent,
  Transfer,
} from './events'
export { formatMoves, parseMoves } from './move-notation'
export { legalPits, resign, sow } from './moves'
export { createGame, type MancalaOptions, type RuleOptions } from './options'
export { formatPosition } from './position'
export { parsePosition } from './position-notation'
export { restore } from './restore'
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
} from './state'
export { toText } from './text'
export { type MancalaView, type Side, view } from './view'
