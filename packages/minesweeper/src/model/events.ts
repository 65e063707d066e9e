import type { Mark, MinesweeperOutcome, Position } from './state'

/** One event covers a whole flood or chord. A flat index is `row * cols + col`. */
export interface RevealedEvent {
  /** Safe cells were opened. */
  readonly type: 'revealed'
  /** Their flat indexes, in spreading order. */
  readonly cells: readonly number[]
  /** The number that each of `cells` now shows. */
  readonly counts: readonly number[]
}

/** The only event of a `flag` action. With `chordFlags`, a chord has one for each cell that it flags. */
export interface MarkedEvent extends Position {
  /** The player put a mark on a cell or took one off. */
  readonly type: 'marked'
  /** What the cell now shows. */
  readonly mark: Mark
}

/** A chord can set off several, after the `revealed` of its safe cells. */
export interface ExplodedEvent extends Position {
  /** A mine was opened. */
  readonly type: 'exploded'
}

/** The last event of the step that ends the game. */
export interface GameOverEvent {
  /** The game was won or lost. */
  readonly type: 'gameOver'
  /** What `outcome` now returns. */
  readonly outcome: MinesweeperOutcome
  /** The flat indexes of the mines that a win flagged, or of the mines and wrong flags that a loss showed. */
  readonly cells: readonly number[]
}

/** What a step reports, in the order in which it happened. */
export type MinesweeperEvent = RevealedEvent | MarkedEvent | ExplodedEvent | GameOverEvent
