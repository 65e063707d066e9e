import type { Seed } from '@parlor/core'
import type { BoardSize, Level } from './levels'
import type { FirstClick, Position } from './state'

/** A board chosen by its level. */
export interface LevelBoard {
  /** Sets the rows, the columns and the mines. */
  readonly level: Level
}

/** What any game takes, however its board is chosen. */
export interface PlayOptions {
  /**
   * A cell that is already revealed when the game begins, exactly as if it had been clicked. With a seed, that gives
   * every player the same board. In a layout it must be safe.
   */
  readonly start?: Position | undefined
  /** When the `start` was revealed, on the same clock as the actions' `at`. The game's clock runs from then. */
  readonly startedAt?: number | undefined
  /** Whether taking a flag off leaves a question mark. The default is `false`. */
  readonly questionMarks?: boolean | undefined
  /**
   * Whether a click with no effect gives a new state too, with no events and the same elapsed time, so that a store
   * records it for `playStats`. The default is `false`.
   */
  readonly countClicks?: boolean | undefined
  /** Whether a chord on a number whose unopened neighbours must all be mines flags them. The default is `false`. */
  readonly chordFlags?: boolean | undefined
}

/** What a board that is laid at random takes besides its size. */
export interface RandomOptions extends PlayOptions {
  /** With the first cell revealed, this decides where the mines go. Use `randomSeed()` for a fresh game. */
  readonly seed: Seed
  /** Which cells are kept clear of mines at the first reveal. The default is `'opening'`. */
  readonly firstClick?: FirstClick | undefined
}

/** A board that is played as given. */
export interface LayoutOptions extends PlayOptions {
  /** Rows of equal length, such as `'..*.'`, where `*` is a mine. There must be a safe cell, but need not be a mine. */
  readonly layout: readonly string[]
}

/** What a game is created from: a level or a size with a seed, or else a layout. */
export type MinesweeperOptions = ((LevelBoard | BoardSize) & RandomOptions) | LayoutOptions
