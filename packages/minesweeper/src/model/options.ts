import type { Seed } from '@parlor/core'
import type { BoardSize, Level } from './levels'
import type { FirstClick, Position } from './state'

/** A board chosen by its level. */
export interface LevelBoard {
  /** Sets the rows, the columns and the mines. */
  readonly level: Level
}

/** What a board that is laid at random takes besides its size. */
export interface RandomOptions {
  /** With the first cell revealed, this decides where the mines go. Use `randomSeed()` for a fresh game. */
  readonly seed: Seed
  /** What the first reveal is promised. The default is `'opening'`. */
  readonly firstClick?: FirstClick | undefined
  /** Whether taking a flag off leaves a question mark. The default is `false`. */
  readonly questionMarks?: boolean | undefined
}

/** A board that is played as given. */
export interface LayoutOptions {
  /** Rows of equal length, such as `'..*.'`, where `*` is a mine. There must be a safe cell, but need not be a mine. */
  readonly layout: readonly string[]
  /** A safe cell that is already revealed when the game begins. */
  readonly start?: Position | undefined
  /** Whether taking a flag off leaves a question mark. The default is `false`. */
  readonly questionMarks?: boolean | undefined
}

/** What a game is created from: a level or a size with a seed, or else a layout. */
export type MinesweeperOptions = ((LevelBoard | BoardSize) & RandomOptions) | LayoutOptions
