import type { Position } from '../model/state'
import { countStones, opponentOf, rowOf, scoresOf, widthOf } from '../rules/board'

/** The longest line that a search follows. */
export const MAX_PLIES = 256

/** Estimates are whole numbers of these parts of a stone. */
export const QUARTERS = 4

/** Beyond any value, even in quarters, yet within 16 bits. */
export const INFINITE = 30_000

/** The pit may not be sown, and nothing was made. */
export const ILLEGAL = 0
/** The opponent moves next, and the child is seen from their side. */
export const PASSED = 1
/** The same player moves again. */
export const AGAIN = 2
/** The game is over. Only the child's lead counts: it is the final margin of the player who moved. */
export const ENDED = 3

/** What came of a move. */
export type Sequel = typeof ILLEGAL | typeof PASSED | typeof AGAIN | typeof ENDED

/**
 * The positions that a search has in hand, side by side in one typed array: the root, and the children of each
 * position on the line being searched. A move is made by writing the child into its slot, so unmaking it costs nothing
 * and no node allocates.
 *
 * A position is named by its index in `cells`, and is always seen from the side of the player to move: their row, the
 * opponent's row, their lead in the stores, the stones in play, then whatever else the variant needs. A pit is named
 * by its offset in the mover's row.
 */
export abstract class Tree {
  readonly cells: Int32Array
  /** The pits in a row. */
  readonly width: number
  /** Where the lead is in a position. */
  readonly lead: number
  /** Where the count of stones in play is in a position. */
  readonly stones: number
  /** The cells in a slot. */
  protected readonly stride: number
  /** The first of the slots that the variant asked for. */
  protected readonly spare: number

  /** Puts `root` at index 0. */
  constructor(root: Position, extraCells: number, spareSlots: number) {
    this.width = widthOf(root.pits)
    this.lead = 2 * this.width
    this.stones = this.lead + 1
    this.stride = this.stones + 1 + extraCells
    this.spare = this.childAt(MAX_PLIES, 0)
    this.cells = new Int32Array(this.spare + spareSlots * this.stride)
    this.write(root, 0)
  }

  /** The slot for the child that `pit` gives the position at `ply`. */
  childAt(ply: number, pit: number): number {
    return (1 + ply * this.width + pit) * this.stride
  }

  protected write({ pits, turn }: Position, at: number): void {
    const rows = [...rowOf(pits, turn), ...rowOf(pits, opponentOf(turn))].map((pit) => pits[pit]!)
    const scores = scoresOf(pits)
    this.cells.set([...rows, scores[turn] - scores[opponentOf(turn)], countStones(rows)], at)
  }

  /** The stones in the mover's row less those in the opponent's. */
  protected surplus(at: number): number {
    let own = 0
    for (let pit = 0; pit < this.width; pit++) own += this.cells[at + pit]!
    return 2 * own - this.cells[at + this.stones]!
  }

  /** How many leading cells decide what the rest of the game is worth. */
  abstract readonly keyLength: number

  /** Sows `pit` of the position at `from`, and writes the child at `to`. */
  abstract play(from: number, pit: number, to: number): Sequel

  /** A guess at the mover's final margin, in quarters. */
  abstract estimate(at: number): number

  /** Whether the position's value is the same however play arrived at it. */
  abstract isPathFree(at: number): boolean
}
