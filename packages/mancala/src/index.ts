/**
 * The rules of Kalah and Oware, and of avalanche, Sungka and Mangala as {@link presets}, as pure functions over plain
 * JSON. Begin with {@link createGame} and {@link sow}. Togyzkumalak is in `@parlor/mancala/togyzkumalak`, and the
 * computer opponent and the exact solver are in `@parlor/mancala/ai`.
 *
 * @module @parlor/mancala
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
  type StepResult,
  type Store,
  type StoreSettings,
  type TimedAction,
  type TimedEvent,
  type TimedOptions,
  type TimedOutcome,
  type TimedState,
  type TimedView,
  type Timeline,
  timeline,
  withClocks,
} from '@parlor/core'
export { engine, legalActions, type MancalaRecord, type MancalaStore, playerOf, step } from './engine'
export type { ParsedGame, ParsedGames, Tags } from './formats/game/tags'
export { formatMoves, parseMoves } from './formats/moves'
export { formatPosition, parsePosition } from './formats/position'
export { formatGame, parseGame, parseGames } from './game-text'
export type { MancalaAction, ResignAction, SowAction } from './model/actions'
export type {
  CaptureEvent,
  ExtraTurnEvent,
  GameOverEvent,
  MancalaEvent,
  PassEvent,
  SowEvent,
  SweepEvent,
  Transfer,
} from './model/events'
export type { MancalaOptions, RuleOptions } from './model/options'
export { presets } from './model/presets'
export type { MancalaRefusal } from './model/refusals'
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
  Side,
  Variant,
} from './model/state'
export { createGame } from './play/create'
export { resign } from './play/resign'
export { sow } from './play/sow'
export { isOver, legalPits, outcome } from './play/status'
export { restore } from './restore'
export { describeEvent, toText } from './text'
export { formatAction, parseActions } from './typed-moves'
export { type MancalaView, view } from './view'
