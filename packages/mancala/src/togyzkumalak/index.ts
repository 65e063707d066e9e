/**
 * The rules of Togyzkumalak and of its small version, Bestemshe, as pure functions over plain JSON. Begin with
 * {@link createGame} and {@link sow}. `@parlor/mancala/ai` plays and reviews both.
 *
 * @module @parlor/mancala/togyzkumalak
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
export type { ParsedGame, ParsedGames, Tags } from '../formats/game/tags'
export type { MancalaAction, ResignAction, SowAction } from '../model/actions'
export type { CaptureEvent, GameOverEvent, SowEvent, SweepEvent, Transfer } from '../model/events'
export type { MancalaRefusal } from '../model/refusals'
export type { EndReason, MancalaOutcome, Player, Side } from '../model/state'
export { engine, legalActions, playerOf, step, type TogyzkumalakRecord, type TogyzkumalakStore } from './engine'
export { formatGame, parseGame, parseGames } from './game-text'
export type { TogyzkumalakOptions, TogyzkumalakPosition } from './model/options'
export type { TogyzkumalakEvent, TogyzkumalakState, TogyzkumalakVariant, Tuzdyks } from './model/state'
export { createGame } from './play/create'
export { resign } from './play/resign'
export { sow } from './play/sow'
export { isOver, legalPits, outcome } from './play/status'
export { restore } from './restore'
export { describeEvent, toText } from './text'
export { formatAction, parseActions } from './typed-moves'
export { type TogyzkumalakView, view } from './view'
