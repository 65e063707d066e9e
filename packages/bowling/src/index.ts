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
export type {
  BallInput,
  BowlingAction,
  CorrectAction,
  Correction,
  PlayerUpdate,
  Roll,
  RollAction,
  UpdatePlayerAction,
} from './actions'
export { correct, type FramePreview, previewFrame } from './correct'
export { type BowlingStore, engine, legalActions, step } from './engine'
export type {
  BallPlace,
  BowlingEvent,
  CorrectedEvent,
  FoulEvent,
  FrameScoredEvent,
  GameOverEvent,
  PlayerUpdatedEvent,
  RollEvent,
  SpareEvent,
  SplitEvent,
  StrikeEvent,
  TurnEvent,
} from './events'
export { type Frame, type FrameKind, frames, type MarkedFrame } from './frames'
export type { NextBall } from './leaves'
export { type BowlingOptions, createGame, type PlayerChoice, type PlayerOptions } from './options'
export { restore } from './restore'
export { roll } from './roll'
export { maxScore, score } from './scoring'
export { formatSheet } from './sheet/format'
export { parseSheet } from './sheet/parse'
export { isSplit, isWashout } from './splits'
export { type BowlingOutcome, outcome, type Ranking, type Standing, standings } from './standings'
export type { Ball, BowlingState, Player, StoredBall } from './state'
export { toText } from './text'
export { isOver, type Turn, turn } from './turn'
export { updatePlayer } from './update-player'
export { type Pin, type Variant, variants } from './variants'
export { type BowlingView, type PlayerView, view } from './view'
