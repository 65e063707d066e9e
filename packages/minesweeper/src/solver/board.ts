import { RuleError } from '@parlor/core'
import type { Cell, Position } from '../model/state'

/** Nothing is proved about the cell. */
export const UNKNOWN = 0
/** The cell is open, and so a clue. */
export const OPEN = 1
/** The cell is proved safe, but its number has not been seen. */
export const SAFE = 2
/** The cell is proved to be a mine. */
export const MINE = 3
/** The cell is in the border around the board. */
export const EDGE = 4

const CHANGED = 1
const UNPAIRED = 2

/** A statement that some unknown cells hold exactly `mines` mines. */
export interface Clue {
  readonly cells: readonly number[]
  readonly mines: number
}

/** Refuses a position that no layout fits. */
export function contradiction(): never {
  throw new RuleError('invalid-state', 'No layout of the mines fits these numbers and this mine count.')
}

/**
 * What a player can know. Cells are indexes into a grid with a border one cell wide, which saves every bounds check.
 * Flags are the player's opinion, so they play no part.
 */
export class Board {
  readonly width: number
  /** What to add to a cell to reach each neighbour. Steps `i` and `7 - i` are opposite. */
  readonly steps: readonly number[]
  /** {@link UNKNOWN}, {@link OPEN}, {@link SAFE}, {@link MINE} or {@link EDGE}. */
  readonly kinds: Uint8Array
  /** Bit `i` is set while the neighbour at `steps[i]` is unknown. */
  readonly unknownAround: Uint8Array
  /** The number shown (0 until it is), less the proved mines around. */
  readonly missing: Int8Array
  /** Clues that have changed since clue logic last tried them alone. */
  readonly changed: number[] = []
  /** Clues that prove nothing alone, and are still to be tried in pairs. */
  readonly unpaired: number[] = []
  /** Cells that were proved safe, for the player to take and open. */
  readonly safe: number[] = []
  /** How many cells are unknown. */
  unknown: number
  /** Which of `changed` and `unpaired` a cell is in. It is in each at most once, which bounds them by the board's area. */
  private readonly queued: Uint8Array

  /** A board on which nothing is known. `mines` counts down as they are proved. */
  constructor(
    readonly rows: number,
    readonly cols: number,
    public mines: number,
  ) {
    const width = cols + 2
    const size = width * (rows + 2)
    this.width = width
    this.steps = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1]
    this.kinds = new Uint8Array(size).fill(EDGE)
    this.unknownAround = new Uint8Array(size)
    this.missing = new Int8Array(size)
    this.queued = new Uint8Array(size)
    this.unknown = rows * cols
    for (let row = 0; row < rows; row++) {
      const first = this.cellAt(row, 0)
      const around = 0b11111111 & (row > 0 ? ~0 : ~0b00000111) & (row < rows - 1 ? ~0 : ~0b11100000)
      this.kinds.fill(UNKNOWN, first, first + cols)
      this.unknownAround.fill(around, first, first + cols)
      this.unknownAround[first]! &= ~0b00101001
      this.unknownAround[first + cols - 1]! &= ~0b10010100
    }
  }

  cellAt(row: number, col: number): number {
    return (row + 1) * this.width + col + 1
  }

  positionOf(cell: number): Position {
    return { row: Math.floor(cell / this.width) - 1, col: (cell % this.width) - 1 }
  }

  /** Records that an unknown cell is {@link SAFE} or a {@link MINE}. */
  prove(cell: number, kind: typeof SAFE | typeof MINE): void {
    this.settle(cell, kind)
    if (kind === SAFE) this.safe.push(cell)
    else this.mines--
  }

  /** Records the number that an unknown or safe cell shows. */
  open(cell: number, shown: number): void {
    if (this.kinds[cell] === UNKNOWN) this.settle(cell, SAFE)
    this.kinds[cell] = OPEN
    this.missing[cell]! += shown
    this.enqueue(cell)
  }

  /** The latest clue to have changed, which is taken off the list. */
  takeChanged(): number {
    const clue = this.changed.pop()!
    this.queued[clue]! &= ~CHANGED
    return clue
  }

  /** Keeps a clue to be tried in pairs. */
  putOff(clue: number): void {
    if (this.queued[clue]! & UNPAIRED) return
    this.queued[clue]! |= UNPAIRED
    this.unpaired.push(clue)
  }

  /** The latest clue to have been put off, which is taken off the list. */
  takeUnpaired(): number {
    const clue = this.unpaired.pop()!
    this.queued[clue]! &= ~UNPAIRED
    return clue
  }

  private enqueue(clue: number): void {
    if (this.queued[clue]! & CHANGED) return
    this.queued[clue]! |= CHANGED
    this.changed.push(clue)
  }

  /** Records that a proved mine has been moved to an unknown cell, leaving its own safe. */
  unproveMine(cell: number): void {
    this.kinds[cell] = SAFE
    this.safe.push(cell)
    this.mines++
    for (const step of this.steps) this.missing[cell + step]!++
  }

  private settle(cell: number, kind: number): void {
    const { kinds, unknownAround, missing, steps } = this
    kinds[cell] = kind
    this.unknown--
    for (let i = 0; i < 8; i++) {
      const other = cell + steps[i]!
      unknownAround[other]! &= ~(128 >> i)
      if (kind === MINE) missing[other]!--
      if (kinds[other] === OPEN && (unknownAround[other] !== 0 || missing[other] !== 0)) this.enqueue(other)
    }
  }

  /** The neighbours that the bits of `mask` pick: by default the unknown ones. */
  around(cell: number, mask = this.unknownAround[cell]!): number[] {
    const cells: number[] = []
    for (let i = 0; i < 8; i++) if (mask & (1 << i)) cells.push(cell + this.steps[i]!)
    return cells
  }

  /** Whether a cell has a neighbour of one kind. */
  touches(cell: number, kind: number): boolean {
    for (const step of this.steps) if (this.kinds[cell + step] === kind) return true
    return false
  }

  /** All the cells of one kind, in reading order. */
  cellsOf(kind: number): number[] {
    const { kinds } = this
    const cells: number[] = []
    for (let cell = 0; cell < kinds.length; cell++) if (kinds[cell] === kind) cells.push(cell)
    return cells
  }

  /** How many open cells touch an unknown one. */
  countClues(): number {
    const { kinds, unknownAround } = this
    let count = 0
    for (let at = 0; at < kinds.length; at++) if (kinds[at] === OPEN && unknownAround[at] !== 0) count++
    return count
  }

  /** What each open cell that touches an unknown one says, in reading order. */
  clues(): (Clue & { readonly at: number })[] {
    const { kinds, unknownAround, missing } = this
    const clues = []
    for (let at = 0; at < kinds.length; at++) {
      if (kinds[at] === OPEN && unknownAround[at] !== 0) clues.push({ cells: this.around(at), mines: missing[at]!, at })
    }
    return clues
  }
}

/** What checked cells show. The mines and wrong flags that a loss uncovers are facts too. */
export function boardOf(cells: readonly (readonly Cell[])[], mines: number): Board {
  const board = new Board(cells.length, cells[0]!.length, mines)
  for (let row = 0; row < board.rows; row++) {
    const line = cells[row]!
    for (let col = 0; col < board.cols; col++) {
      const cell = line[col]
      if (typeof cell === 'number') board.open(board.cellAt(row, col), cell)
      else if (cell === 'mine' || cell === 'exploded') board.prove(board.cellAt(row, col), MINE)
      else if (cell === 'wrong-flag') board.prove(board.cellAt(row, col), SAFE)
    }
  }
  return board
}
