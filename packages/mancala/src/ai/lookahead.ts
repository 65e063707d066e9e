import { createMoveLists, insertMove, packMove, pitOf } from './move-list'
import { LOWER, MISSING, MOVE, PositionTable, UPPER, WORTH } from './position-table'
import { AGAIN, ENDED, ILLEGAL, INFINITE, PASSED, QUARTERS, type Sequel, type Tree } from './trees/tree'

/** What a search throws when it has used up its nodes or its time. */
export const OUT_OF_BUDGET = Symbol('out of budget')

const NODES_PER_CLOCK_CHECK = 128
const TABLE_BYTES = 48 << 20
/** The depth of a table entry that rests on no estimate. */
const PROVEN = 1000

/**
 * A depth-limited principal variation search, for either game. Values are final margins in quarters, and may fall
 * outside the window (fail-soft). Beside each value it tracks whether an estimate went into it.
 */
export class Lookahead {
  /** The positions examined so far. The root is the first. */
  nodes = 1
  /** Whether the value last returned is proven, as a bound if it fell outside its window. */
  isProven = false
  readonly table: PositionTable
  /** The best play from the position at each ply, kept only where the value fell inside an open window. */
  private readonly lines: (readonly number[])[] = []
  private readonly moves: Int32Array

  constructor(
    private readonly tree: Tree,
    private readonly maxNodes: number,
    private readonly isTimeUp: () => boolean,
  ) {
    this.table = new PositionTable(tree, TABLE_BYTES)
    this.moves = createMoveLists(tree.width)
  }

  /** The value of a legal pit at the root, looking `depth` sowings ahead. At or below `alpha` it is only a bound. */
  rate(pit: number, depth: number, alpha: number): number {
    return this.tryMove(this.tree.play(0, pit), 0, depth, alpha, INFINITE, alpha === -INFINITE)
  }

  /** The play that follows the pit last rated above its `alpha`. */
  replies(): readonly number[] {
    return this.lines[1]!
  }

  /** The first move gets the whole window. The others are only tested for being better, unless they are. */
  private tryMove(sequel: Sequel, ply: number, depth: number, alpha: number, beta: number, isFirst: boolean): number {
    if (!isFirst && beta > alpha + 1) {
      const bound = this.follow(sequel, ply + 1, depth - 1, alpha, alpha + 1)
      if (bound <= alpha || bound >= beta) return bound
    }
    return this.follow(sequel, ply + 1, depth - 1, alpha, beta)
  }

  /** The value of a child to the player who moved into it. */
  private follow(sequel: Sequel, ply: number, depth: number, alpha: number, beta: number): number {
    if (beta > alpha + 1) this.lines[ply] = []
    if (sequel === ENDED || depth === 0) {
      this.isProven = sequel === ENDED
      return this.glance(ply, sequel)
    }
    if (sequel === AGAIN) return this.search(ply, depth, alpha, beta)
    return 0 - this.search(ply, depth, 0 - beta, 0 - alpha)
  }

  /** The same without looking further. */
  private glance(ply: number, sequel: Sequel): number {
    const { tree } = this
    const child = tree.nodes[ply]!
    if (sequel === ENDED) return child.lead * QUARTERS
    return sequel === PASSED ? 0 - tree.estimate(child) : tree.estimate(child)
  }

  private search(ply: number, depth: number, alpha: number, beta: number): number {
    const { tree, table, moves } = this
    const lead = tree.nodes[ply]!.lead * QUARTERS
    // An open window is searched in full, so that its line is complete.
    const isOpen = beta > alpha + 1
    if (!isOpen && depth === 1) return this.testLastMove(ply, beta)
    const entry = table.find(ply)
    if (!isOpen) {
      const bound = this.shortcut(ply, entry, depth, beta)
      if (bound !== INFINITE) return bound
    }

    this.spend()
    const first = ply * tree.width
    const end = this.listMoves(ply, entry === MISSING ? -1 : table.entries[entry + MOVE]!)
    let best = -INFINITE
    let bestPit = 0
    let isProven = true
    for (let index = first; index < end && best < beta; index++) {
      const pit = pitOf(moves[index]!)
      const floor = Math.max(alpha, best)
      const value = this.tryMove(tree.play(ply, pit), ply, depth, floor, beta, index === first)
      // A refutation stands on its own, whatever the moves before it rested on.
      isProven = this.isProven && (isProven || value >= beta)
      if (value <= best) continue
      best = value
      bestPit = pit
      if (value > alpha && value < beta) this.lines[ply] = [pit, ...this.lines[ply + 1]!]
    }

    // A value that leans on the path here may be wrong elsewhere, so then only the move is kept.
    const holds = tree.isPathFree(tree.nodes[ply]!)
    const lower = holds && best > alpha ? best - lead : -INFINITE
    const upper = holds && best < beta ? best - lead : INFINITE
    table.save(ply, holds && isProven ? PROVEN : depth, bestPit, lower, upper)
    this.isProven = isProven
    return best
  }

  /** Most nodes are one move from the horizon, where sorting and the table would cost more than they save. */
  private testLastMove(ply: number, beta: number): number {
    const { tree } = this
    const bound = this.shortcut(ply, MISSING, 1, beta)
    if (bound !== INFINITE) return bound
    this.spend()
    let best = -INFINITE
    let isProven = true
    for (let pit = tree.width - 1; pit >= 0 && best < beta; pit--) {
      const sequel = tree.play(ply, pit)
      if (sequel === ILLEGAL) continue
      best = Math.max(best, this.glance(ply + 1, sequel))
      isProven = sequel === ENDED && (isProven || best >= beta)
    }
    this.isProven = isProven
    return best
  }

  /** Pays for examining one position. */
  private spend(): void {
    const { nodes } = this
    if (nodes >= this.maxNodes || (nodes % NODES_PER_CLOCK_CHECK === 0 && this.isTimeUp())) throw OUT_OF_BUDGET
    this.nodes++
  }

  /** A bound that settles the test against `beta`, from the stones in play or the table. `INFINITE` if none does. */
  private shortcut(ply: number, entry: number, depth: number, beta: number): number {
    const { tree } = this
    const { entries } = this.table
    const lead = tree.nodes[ply]!.lead * QUARTERS
    const inPlay = tree.nodes[ply]!.stones * QUARTERS
    this.isProven = true
    if (lead - inPlay >= beta) return lead - inPlay
    if (lead + inPlay < beta) return lead + inPlay
    if (entry === MISSING || entries[entry + WORTH]! < depth || !tree.isPathFree(tree.nodes[ply]!)) return INFINITE
    this.isProven = entries[entry + WORTH] === PROVEN
    if (lead + entries[entry + LOWER]! >= beta) return lead + entries[entry + LOWER]!
    return lead + entries[entry + UPPER]! < beta ? lead + entries[entry + UPPER]! : INFINITE
  }

  /** Lists the moves: `favourite`, extra turns, then the rest by their look. Returns the end. */
  private listMoves(ply: number, favourite: number): number {
    const { tree } = this
    const first = ply * tree.width
    let end = first
    for (let pit = 0; pit < tree.width; pit++) {
      const sequel = tree.play(ply, pit)
      if (sequel === ILLEGAL) continue
      const promise = pit === favourite ? INFINITE + 1 : sequel === AGAIN ? INFINITE : this.glance(ply + 1, sequel)
      insertMove(this.moves, first, end++, packMove(promise, pit, sequel))
    }
    return end
  }
}
