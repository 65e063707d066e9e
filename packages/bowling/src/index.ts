/**
 * Bowling rules and scoring in six variants, with splits, fouls, corrections, handicaps and score sheets. A game is
 * plain JSON, and every function is pure. Start with {@link createGame}, {@link roll} and {@link view}.
 *
 * @example
 * ```ts
 * import { createGame, roll, score } from '@parlor/bowling'
 *
 * const game = [10, 7, 3, 9].reduce(roll, createGame())
 * score(game) // => 48
 * ```
 *
 * @module @parlor/bowling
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
  replay,
  type Seat,
  type StepResult,
  type Store,
  type StoreSettings,
  type Timeline,
  timeline,
} from '@parlor/core'
export { type BowlingRecord, type BowlingStore, engine, legalActions, playerOf, step } from './engine'
export { formatSheet } from './formats/format-sheet'
export type { ScoreColumns } from './formats/guess/headers'
export { type ParseSheetOptions, parseSheet } from './formats/parse-sheet'
export type {
  AddPlayerAction,
  BallInput,
  BowlingAction,
  CorrectAction,
  Correction,
  PlayerUpdate,
  Roll,
  RollAction,
  UpdatePlayerAction,
} from './model/actions'
export type {
  BallPlace,
  BowlingEvent,
  CorrectedEvent,
  FoulEvent,
  FrameScoredEvent,
  GameOverEvent,
  PlayerAddedEvent,
  PlayerUpdatedEvent,
  RollEvent,
  SpareEvent,
  SplitEvent,
  StrikeEvent,
  TurnEvent,
} from './model/events'
export type { BowlingOptions, PlayerChoice, PlayerOptions } from './model/options'
export type { BowlingRefusal } from './model/refusals'
export type { Ball, BowlingOutcome, BowlingState, Player, StoredBall, Turn } from './model/state'
export { type Pin, type Variant, variants } from './model/variants'
export { addPlayer } from './play/add-player'
export { correct, type FramePreview, previewFrame } from './play/correct'
export { createGame } from './play/create'
export { roll } from './play/roll'
export { isOver, outcome, turn } from './play/status'
export { updatePlayer } from './play/update-player'
export { restore } from './restore'
export type { Frame, FrameKind, MarkedFrame } from './rules/frames'
export type { NextBall } from './rules/leaves'
export type { Ranking, Standing } from './rules/standings'
export { frames, maxScore, score, standings } from './score'
export { describeEvent } from './sentences'
export { isSplit, isWashout } from './splits'
export { toText } from './text'
export { formatAction, parseActions } from './typed-moves'
export { type BowlingView, type PlayerView, view } from './view'
