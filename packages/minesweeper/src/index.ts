/**
 * The rules of Minesweeper as pure functions over plain JSON, with board statistics and four board formats. Hints,
 * probabilities, reviews and no-guess boards are in `@parlor/minesweeper/solver`, and replay files and click statistics
 * in `@parlor/minesweeper/replays`.
 *
 * ```ts
 * import { createGame, flag, reveal, view } from '@parlor/minesweeper'
 *
 * let game = createGame({ layout: ['..*.', '....'] })
 * game = reveal(game, { row: 0, col: 0 })
 * game = flag(game, { row: 0, col: 2 })
 * view(game).cells[0] // => [0, 1, 'flag', 'hidden']
 * ```
 *
 * @module @parlor/minesweeper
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
export { engine, legalActions, type MinesweeperRecord, type MinesweeperStore, step } from './engine'
export { type BoardFormat, formatBoard, type ParseBoardOptions, parseBoard } from './formats/board'
export { type ParsedView, type ParseViewOptions, parseView } from './formats/position'
export type { ChordAction, Click, FlagAction, MinesweeperAction, RevealAction } from './model/actions'
export type { ExplodedEvent, GameOverEvent, MarkedEvent, MinesweeperEvent, RevealedEvent } from './model/events'
export { type BoardSize, type Level, levels } from './model/levels'
export type { LayoutOptions, LevelBoard, MinesweeperOptions, PlayOptions, RandomOptions } from './model/options'
export type { MinesweeperRefusal } from './model/refusals'
export type {
  Cell,
  FirstClick,
  Mark,
  MinesweeperOutcome,
  MinesweeperState,
  MinesweeperStatus,
  Position,
} from './model/state'
export { chord } from './play/chord'
export { createGame } from './play/create'
export { flag } from './play/flag'
export { reveal } from './play/reveal'
export { isOver, outcome } from './play/status'
export { restore } from './restore'
export { describeEvent } from './sentences'
export { type BoardStats, boardStats, layout } from './spoilers'
export { toText } from './text'
export { formatAction, parseActions } from './typed-moves'
export { type MinesweeperView, view } from './view'
