import type { Player, Position } from '../../model/state'
import { countStones, firstPitOf, opponentOf, storeOf, widthOf } from '../../rules/board'

/** The longest line that a search follows. */
export const MAX_PLIES = 256

/** Estimates are whole numbers of these parts of a stone. */
export const QUARTERS = 4

/** Beyond any value, even in quarters. */
export const INFINITE = 30_000

/** The pit may not be sown, and nothing was made. */
export const ILLEGAL = 0
/** The opponent moves next. */
export const PASSED = 1
/** The same player moves again. */
export const AGAIN = 2
/** The game is over. Only the child's lead counts: it is the final margin of the player who moved. */
export const ENDED = 3

/** What came of a move. */
export type Sequel = typeof ILLEGAL | typeof PASSED | typeof AGAIN | typeof ENDED

/** A position that a search has in hand. */
export interface Node {
  /** Laid out as in a state, for the rules to change in place. */
  readonly pits: number[]
  turn: Player
  /** The store of the player to move, less the other. */
  lead: number
  /** The stones in the rows. */
  stones: number
  /** The moves since a stone was last banked, in a game that counts them. */
  quiet: number
}

/**
 * The line that a search is following, with one node for each ply. A move copies its node to the next and has the
 * game's rules play it there, so there is nothing to unmake. A pit is named by its offset in the mover's row.
 */
export abstract class Tree {
  /** The pits in a row. */
  readonly width: number
  /** All the stones, stores included. */
  readonly total: number
  readonly nodes: Node[]

  constructor({ pits, turn }: Position, quiet: number) {
    this.width = widthOf(pits)
    this.total = countStones(pits)
    this.nodes = [{ pits: pits.map((stones) => stones | 0), turn, lead: 0, stones: 0, quiet }]
    this.count(this.nodes[0]!, turn)
  }

  /** Sows a pit of the node at `ply`, and leaves the child at the next. */
  play(ply: number, offset: number): Sequel {
    const { nodes } = this
    const { pits, turn, quiet } = nodes[ply]!
    const pit = firstPitOf(pits, turn) + offset
    if (pits[pit] === 0) return ILLEGAL
    if (nodes.length === ply + 1) nodes.push({ pits: pits.slice(), turn, lead: 0, stones: 0, quiet })
    const child = nodes[ply + 1]!
    for (let place = 0; place < pits.length; place++) child.pits[place] = pits[place]!
    const sequel = this.sow(child, turn, pit, ply + 1)
    this.count(child, sequel === PASSED ? opponentOf(turn) : turn)
    return sequel
  }

  /** The stones in the mover's row less those in the opponent's. */
  protected surplus({ pits, turn, stones }: Node): number {
    let own = 0
    for (let pit = firstPitOf(pits, turn); pit < storeOf(pits, turn); pit++) own += pits[pit]!
    return 2 * own - stones
  }

  private count(node: Node, turn: Player): void {
    const own = node.pits[storeOf(node.pits, turn)]!
    const other = node.pits[storeOf(node.pits, opponentOf(turn))]!
    node.turn = turn
    node.lead = own - other
    node.stones = this.total - own - other
  }

  /** Plays a filled pit in `child`, which is at `ply` and has its parent's pits. A game that ends is swept. */
  protected abstract sow(child: Node, player: Player, pit: number, ply: number): Sequel

  /** All that the rest of the game depends on beside the rows, as one 32-bit integer. */
  abstract contextOf(node: Node): number

  /** A guess at the mover's final margin, in quarters. */
  abstract estimate(node: Node): number

  /** Whether the position's value is the same however play arrived at it. */
  abstract isPathFree(node: Node): boolean
}
