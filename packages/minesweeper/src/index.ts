/**
 * The rules of Minesweeper as pure functions over plain JSON, with board statistics and four board formats. Hints,
 * probabilities and no-guess boards are in `@parlor/minesweeper/solver`.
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
export type { ChordAction, Click, FlagAction, MinesweeperAction, RevealAction } from './actions'
export { createGame } from './create'
export { engine, legalActions, type MinesweeperStore, step } from './engine'
export type { ExplodedEvent, GameOverEvent, MarkedEvent, MinesweeperEvent, RevealedEvent } from './events'
export { type BoardFormat, formatBoard, parseBoard } from './formats/board'
export { type BoardSize, type Level, levels } from './levels'
export { chord, flag, reveal } from './moves'
export type { LayoutOptions, LevelBoard, MinesweeperOptions, RandomOptions } from './options'
export { restore } from './restore'
export { type BoardStats, boardStats, layout } from './spoilers'
export type { Cell, FirstClick, Mark, MinesweeperState, MinesweeperStatus, Position } from './state'
export { toText } from './text'
export { isOver, type MinesweeperOutcome, type MinesweeperView, outcome, view } from './view'
