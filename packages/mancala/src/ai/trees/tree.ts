import type { Player, Position } from '../../model/state'
import { countStones, firstPitOf, opponentOf, type Pits, storeOf, widthOf } from '../../rules/board'
import type { Tuzdyks } from '../../togyzkumalak/model/state'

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
  tuzdyks: Tuzdyks
}

/** The pits are copied one by one, so that they are a plain array of integers even if the state is frozen or a proxy. */
function nodeOf(from: Pits, turn: Player, quiet: number, tuzdyks: Tuzdyks): Node {
  const pits: number[] = []
  for (const stones of from) pits.push(stones | 0)
  return { pits, turn, lead: 0, stones: 0, quiet, tuzdyks }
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

  constructor({ pits, turn }: Position, quiet = 0, tuzdyks: Tuzdyks = [null, null]) {
    this.width = widthOf(pits)
    this.total = countStones(pits)
    this.nodes = [nodeOf(pits, turn, quiet, tuzdyks)]
    this.count(this.nodes[0]!, turn)
  }

  /** Sows a pit of the node at `ply`, and leaves the child at the next. */
  play(ply: number, offset: number): Sequel {
    const { nodes } = this
    const parent = nodes[ply]!
    const { pits, turn } = parent
    const pit = firstPitOf(pits, turn) + offset
    if (pits[pit] === 0) return ILLEGAL
    if (nodes.length === ply + 1) nodes.push(nodeOf(pits, turn, parent.quiet, parent.tuzdyks))
    const child = nodes[ply + 1]!
    for (let place = 0; place < pits.length; place++) child.pits[place] = pits[place]!
    const sequel = this.sow(child, turn, pit, ply + 1)
    this.count(child, sequel === PASSED ? opponentOf(turn) : turn)
    return sequel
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

  /** What the rest of the game depends on beside the rows and the stores, as the mover sees it, in at most 18 bits. */
  contextOf(_: Node): number {
    return 0
  }

  /** Whether a position's value is the same however play arrived at it. */
  isPathFree(_: Node): boolean {
    return true
  }

  /** About the most that a player could capture, if it were their move. */
  abstract threatOf(node: Node, player: Player): number
}
