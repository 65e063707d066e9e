import type { Judge } from './judgement/judge'
import { createMoveLists, insertMove, packMove, pitOf, promiseOf, sequelOf } from './move-list'
import { LOWER, MISSING, MOVE, PositionTable, UPPER, WORTH } from './position-table'
import { finalScore, INFINITE } from './score'
import { AGAIN, ENDED, ILLEGAL, PASSED, type Sequel, type Tree } from './trees/tree'

/** What a search throws when it has used up its nodes or its time. */
export const OUT_OF_BUDGET = Symbol('out of budget')

const NODES_PER_CLOCK_CHECK = 128
const TABLE_BYTES = 48 << 20
/** The depth of a table entry that rests on no estimate. */
const PROVEN = 1000
const NO_PIT = -1
/** How many moves of a node come before the late ones. */
const LATE = 3
const MOST_FOR_BEING_BEHIND = 4

/**
 * A depth-limited principal variation search, for any game. Values are scores, and may fall outside the window
 * (fail-soft). Beside each value it tracks whether an estimate went into it.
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
  /**
   * Whether a node on the line already rests on an estimate. Until one does, the table's estimates are not used, or they
   * could feed each other for ever and keep a search from its proof.
   */
  private isGuessing = false

  constructor(
    private readonly tree: Tree,
    private readonly judge: Judge,
    private readonly maxNodes: number,
    private readonly isTimeUp: (nodes: number) => boolean,
  ) {
    this.table = new PositionTable(tree, TABLE_BYTES, true)
    this.moves = createMoveLists(tree.width)
  }

  /** The value of a legal pit at the root, looking `depth` sowings ahead. At or below `alpha` it is only a bound. */
  rate(pit: number, depth: number, alpha: number): number {
    this.isGuessing = false
    const sequel = this.tree.play(0, pit)
    if (alpha === -INFINITE) return this.follow(sequel, 1, depth - 1, alpha, INFINITE)
    return this.challenge(sequel, 1, depth - 1, 0, alpha, INFINITE)
  }

  /** The play that follows the pit last rated above its `alpha`. */
  replies(): readonly number[] {
    return this.lines[1]!
  }

  /** A move after the first is only tested for being better, at first less deeply by `reduction`, unless it is. */
  private challenge(
    sequel: Sequel,
    ply: number,
    depth: number,
    reduction: number,
    alpha: number,
    beta: number,
  ): number {
    if (reduction > 0) {
      const bound = this.follow(sequel, ply, depth - reduction, alpha, alpha + 1)
      if (bound <= alpha) return bound
    }
    const bound = this.follow(sequel, ply, depth, alpha, alpha + 1)
    return bound <= alpha || bound >= beta ? bound : this.follow(sequel, ply, depth, alpha, beta)
  }

  /** The value of the node at `ply` to the player who moved into it. */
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
    const node = this.tree.nodes[ply]!
    if (sequel === ENDED) return finalScore(node.lead)
    const estimate = this.judge.estimate(node)
    return sequel === PASSED ? 0 - estimate : estimate
  }

  private search(ply: number, depth: number, alpha: number, beta: number): number {
    // An open window is searched in full, so that its line is complete.
    const isOpen = beta > alpha + 1
    if (!isOpen) {
      const bound = this.boundByStones(ply, beta)
      if (bound !== INFINITE) return bound
      if (depth === 1) return this.testLastMove(ply, beta)
    }
    const entry = this.table.find(ply)
    if (!isOpen && entry !== MISSING) {
      const bound = this.recall(entry, depth, beta)
      if (bound !== INFINITE) return bound
    }

    return this.expand(ply, depth, alpha, beta, entry === MISSING ? NO_PIT : this.table.entries[entry + MOVE]!)
  }

  /** Tries the moves of a node. The table's `favourite` often settles it, so the others are listed only if it does not. */
  private expand(ply: number, depth: number, alpha: number, beta: number, favourite: number): number {
    const { tree, moves, isGuessing } = this
    this.spend()
    const first = ply * tree.width
    let end = favourite === NO_PIT ? this.listMoves(ply, first, NO_PIT) : first + 1
    let bestPit = favourite === NO_PIT ? pitOf(moves[first]!) : favourite
    let best = this.follow(tree.play(ply, bestPit), ply + 1, depth - 1, alpha, beta)
    let isProven: boolean = this.isProven
    if (best > alpha && best < beta) this.lines[ply] = [bestPit, ...this.lines[ply + 1]!]
    if (best < beta && favourite !== NO_PIT) end = this.listMoves(ply, end, favourite)

    for (let index = first + 1; index < end && best < beta; index++) {
      const move = moves[index]!
      const floor = Math.max(alpha, best)
      this.isGuessing = isGuessing || !isProven
      // Nothing is cut short while the node may yet be proven.
      const reduction = isProven ? 0 : Math.min(this.reductionOf(move, index - first, depth, floor), depth - 1)
      const isHopeless: boolean = reduction > 0 && reduction === depth - 1 && promiseOf(move) <= floor
      const value: number = isHopeless
        ? promiseOf(move)
        : this.challenge(tree.play(ply, pitOf(move)), ply + 1, depth - 1, reduction, floor, beta)
      // A refutation stands on its own, whatever the moves before it rested on.
      isProven = !isHopeless && this.isProven && (isProven || value >= beta)
      if (value <= best) continue
      best = value
      bestPit = pitOf(move)
      if (value > alpha && value < beta) this.lines[ply] = [bestPit, ...this.lines[ply + 1]!]
    }

    // An estimate is near enough on any path, but a proof that leans on this one may be wrong on another.
    const holds = !isProven || tree.isPathFree(tree.nodes[ply]!)
    const lower = holds && best > alpha ? best : -INFINITE
    const upper = holds && best < beta ? best : INFINITE
    this.table.save(ply, holds && isProven ? PROVEN : depth, bestPit, lower, upper)
    this.isProven = isProven
    this.isGuessing = isGuessing
    return best
  }

  /** Late-move reductions: a sowing less for each 64th of all the stones that a move seems behind, and one if it is late. */
  private reductionOf(move: number, rank: number, depth: number, floor: number): number {
    if (sequelOf(move) !== PASSED) return 0
    const behind = Math.floor(Math.max(floor - promiseOf(move), 0) / this.tree.total)
    return Math.min(behind, MOST_FOR_BEING_BEHIND) + (rank >= LATE && depth > 2 ? 1 : 0)
  }

  /** Most nodes are one move from the horizon, where sorting and the table would cost more than they save. */
  private testLastMove(ply: number, beta: number): number {
    const { tree } = this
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
    if (nodes >= this.maxNodes || (nodes % NODES_PER_CLOCK_CHECK === 0 && this.isTimeUp(nodes))) throw OUT_OF_BUDGET
    this.nodes++
  }

  /** A bound that settles the test against `beta` because too few stones are left to matter, or else `INFINITE`. */
  private boundByStones(ply: number, beta: number): number {
    const { lead, stones } = this.tree.nodes[ply]!
    const least = finalScore(lead - stones)
    const most = finalScore(lead + stones)
    this.isProven = true
    return least >= beta ? least : most < beta ? most : INFINITE
  }

  /** The same from an entry of the table. */
  private recall(entry: number, depth: number, beta: number): number {
    const { entries } = this.table
    if (entries[entry + WORTH]! < (this.isGuessing ? depth : PROVEN)) return INFINITE
    this.isProven = entries[entry + WORTH] === PROVEN
    if (entries[entry + LOWER]! >= beta) return entries[entry + LOWER]!
    return entries[entry + UPPER]! < beta ? entries[entry + UPPER]! : INFINITE
  }

  /** Lists the moves but `tried`, from `first`: extra turns, then the rest by their look. Returns the end. */
  private listMoves(ply: number, first: number, tried: number): number {
    const { tree } = this
    let end = first
    for (let pit = 0; pit < tree.width; pit++) {
      const sequel = pit === tried ? ILLEGAL : tree.play(ply, pit)
      if (sequel === ILLEGAL) continue
      const promise = sequel === AGAIN ? INFINITE : this.glance(ply + 1, sequel)
      insertMove(this.moves, first, end++, packMove(promise, pit, sequel))
    }
    return end
  }
}
