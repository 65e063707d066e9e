import type { Player, Position } from '../../model/state'
import { countStones, firstPitOf, opponentOf, type Pits, storeOf, widthOf } from '../../rules/board'
import type { Budget } from '../budget'

/** The longest line that a search follows. */
export const MAX_PLIES = 256

/** The pit may not be sown, and nothing was made. */
export const ILLEGAL = 0
/** The opponent moves next. */
export const PASSED = 1
/** The same player moves again. */
export const AGAIN = 2
/** The game is over. Only the child's lead counts: it is the final margin of the player who moved. */
export const ENDED = 3

/** What came of a move. */
export type MoveResult = typeof ILLEGAL | typeof PASSED | typeof AGAIN | typeof ENDED

/** A position that a search has in hand: the index in `Tree.words` at which its rows begin. */
export type Node = number

/** The word that holds the store of the player to move less the other, counted from a node's rows. */
export const LEAD = -1
/** The word that holds the moves since a stone was last banked, in a game that counts them. */
export const QUIET = -2
const FIELDS = 2

/** The cell, counted from the end of a row's pits, that holds their sum. */
export const SUM = 0
/** The cell that holds the number of the row's tuzdyk, from 1, or 0 if it has none. */
export const TUZDYK = 1
const EXTRA_CELLS = 2

/** The node at which every search begins. */
export const ROOT: Node = FIELDS

/** What a move by the rules costs for each place on the board, which is unpacked, packed again and evaluated. */
const STEPS_PER_PLACE = 6

/**
 * The positions of a search, in one flat buffer. A node has the row of the player to move and then the other, so a
 * position looks the same from either seat, and a pit is named by its offset in the mover's row. The buffer is read as
 * cells, a pit each, and as words of several cells, to copy or compare a row quickly. Each ply has room for a child by
 * every pit, so there is nothing to unmake.
 *
 * To play a move, a node is unpacked into an array of pits with the mover as player 0, and the game's own rules play it.
 */
export abstract class Tree {
  /** The pits in a row. */
  readonly width: number
  /** All the stones, stores included. */
  readonly total: number
  readonly words: Int32Array
  readonly cells: Uint8Array | Uint16Array
  /** A word's index, shifted left by this, is that of its first cell. */
  readonly shift: number
  readonly rowWords: number
  readonly rowCells: number
  readonly nodeWords: number
  private readonly pits: number[] = []

  /** @param spareNodes - Room for positions from before the root, which follows that of the last ply. */
  constructor(
    { pits, turn }: Position,
    protected readonly budget: Budget,
    spareNodes = 0,
  ) {
    this.width = widthOf(pits)
    this.total = countStones(pits) | 0
    this.shift = this.total < 256 ? 2 : 1
    this.rowWords = ((this.width + EXTRA_CELLS - 1) >> this.shift) + 1
    this.rowCells = this.rowWords << this.shift
    this.nodeWords = FIELDS + 2 * this.rowWords
    this.words = new Int32Array(this.childOf(MAX_PLIES, spareNodes))
    this.cells = new (this.shift === 2 ? Uint8Array : Uint16Array)(this.words.buffer as ArrayBuffer)
    for (const _ of pits) this.pits.push(0)
    this.pack(pits, turn, ROOT)
  }

  /** Where `play` leaves the position that follows a pit of a node at `ply`. */
  childOf(ply: number, pit: number): Node {
    return ROOT + (1 + ply * this.width + pit) * this.nodeWords
  }

  /** The first cell of the mover's row (side 0) or the opponent's. */
  rowOf(node: Node, side: number): number {
    return (node << this.shift) + side * this.rowCells
  }

  /** The store of the player to move, less the other. */
  leadOf(node: Node): number {
    return this.words[node + LEAD]!
  }

  /** The stones in the rows. */
  stonesOf(node: Node): number {
    const sum = (node << this.shift) + this.width + SUM
    return this.cells[sum]! + this.cells[sum + this.rowCells]!
  }

  /** Sows a pit of a node, which is the one at `ply` on the line being searched. */
  play(node: Node, ply: number, pit: number): MoveResult {
    const hand = this.cells[this.rowOf(node, 0) + pit]!
    if (hand === 0) return ILLEGAL
    const { pits } = this
    const child = this.childOf(ply, pit)
    this.budget.charge(STEPS_PER_PLACE * pits.length + hand)
    this.unpack(node)
    const result = this.sow(pits, pit, node, child, ply)
    this.pack(pits, result === PASSED ? 1 : 0, child)
    return result
  }

  /** Plays a filled pit of player 0's in `pits`, and sets what else the child has beside them. A game that ends is swept. */
  protected abstract sow(pits: number[], pit: number, node: Node, child: Node, ply: number): MoveResult

  /** Writes a position into a node. */
  protected pack(pits: Pits, turn: Player, node: Node): void {
    this.packRow(pits, firstPitOf(pits, turn), this.rowOf(node, 0))
    this.packRow(pits, firstPitOf(pits, opponentOf(turn)), this.rowOf(node, 1))
    this.words[node + LEAD] = pits[storeOf(pits, turn)]! - pits[storeOf(pits, opponentOf(turn))]!
  }

  private packRow(pits: Pits, first: number, row: number): void {
    const { cells, width } = this
    let sum = 0
    for (let pit = 0; pit < width; pit++) {
      const stones = pits[first + pit]!
      cells[row + pit] = stones
      sum += stones
    }
    cells[row + width + SUM] = sum
  }

  private unpack(node: Node): void {
    const { cells, width, pits } = this
    const own = this.rowOf(node, 0)
    const other = this.rowOf(node, 1)
    for (let pit = 0; pit < width; pit++) {
      pits[pit] = cells[own + pit]!
      pits[width + 1 + pit] = cells[other + pit]!
    }
    const banked = this.total - this.stonesOf(node)
    pits[width] = (banked + this.leadOf(node)) >> 1
    pits[2 * width + 1] = banked - pits[width]!
  }

  /** Puts a node on the line being searched. It must be called before any of the node's moves is played. */
  enter(_node: Node, _ply: number): void {}

  /** What the rest of the game depends on beside the rows and the stores, in at most 10 bits. */
  contextOf(_: Node): number {
    return 0
  }

  /** Whether a position's value is the same however play arrived at it. */
  isPathFree(_: Node): boolean {
    return true
  }
}
