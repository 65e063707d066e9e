import type { Budget } from './budget'
import type { Evaluator } from './evaluation/evaluator'
import { createMoveLists, insertMove, moveResultOf, orderingScoreOf, packMove, pitOf } from './move-list'
import { finalScore, INFINITE, UNIT } from './score'
import { LOWER, MISSING, MOVE, TranspositionTable, UPPER, WORTH } from './transposition-table'
import { AGAIN, ENDED, ILLEGAL, MAX_PLIES, type MoveResult, type Node, PASSED, ROOT, type Tree } from './trees/tree'

const TABLE_BYTES = 48 << 20
/** The depth of a table entry that rests on no estimate. */
const PROVEN = 1000
const NO_PIT = -1

/** A sowing of depth is traded for this share of all the stones: half a stone in Oware. */
const STONES_PER_PLY = 1 / 96
/** How many moves of a node come before the late ones. */
const LATE = 3
/** The most that a move is reduced for being behind, beside half of the depth. */
const MOST_FOR_BEING_BEHIND = 4
/** The greatest depth at which a move that looks good enough is taken on trust. */
const TRUSTED_DEPTH = 6

/**
 * A depth-limited principal variation search, for any game. Values are scores, and may fall outside the window
 * (fail-soft). Beside each value it tracks whether an estimate went into it.
 */
export class AlphaBeta {
  /** Whether the value last returned is proven, as a bound if it fell outside its window. */
  isProven = false
  readonly table: TranspositionTable
  /** The best play from the position at each ply, kept only where the value fell inside an open window. */
  private readonly lines: (readonly number[])[] = []
  private readonly moves: Int32Array
  /** For each ply, the pit that last refuted a position one move from the horizon. */
  private readonly killers = new Int32Array(MAX_PLIES)
  /** The score that is traded for a sowing of depth. */
  private readonly margin: number
  /**
   * Whether a node on the line already rests on an estimate. Until one does, nothing is pruned and the table's estimates
   * are not used, or they could feed each other for ever and keep a search from its proof.
   */
  private isGuessing = false
  /** The end of the moves that `listMoves` last listed. */
  private end = 0

  constructor(
    private readonly tree: Tree,
    private readonly evaluator: Evaluator,
    private readonly budget: Budget,
  ) {
    this.table = new TranspositionTable(tree, TABLE_BYTES, true)
    this.moves = createMoveLists(tree.width)
    this.margin = Math.ceil(tree.total * STONES_PER_PLY * UNIT) | 0
    tree.enter(ROOT, 0)
  }

  /**
   * The value of a legal pit at the root, looking `depth` sowings ahead. At or below `alpha` it is only a bound.
   *
   * @param isGuessing - Whether the answer will rest on an estimate anyway, so that no proof need be looked for.
   */
  rate(pit: number, depth: number, alpha: number, isGuessing: boolean): number {
    this.isGuessing = isGuessing
    const result = this.tree.play(ROOT, 0, pit)
    const child = this.tree.childOf(0, pit)
    if (alpha === -INFINITE) return this.follow(child, result, 1, depth - 1, alpha, INFINITE)
    return this.challenge(child, result, 1, depth - 1, 0, alpha, INFINITE)
  }

  /** The play that follows the pit last rated above its `alpha`. */
  replies(): readonly number[] {
    return this.lines[1]!
  }

  /** A move after the first is only tested for being better, at first less deeply by `reduction`, unless it is. */
  private challenge(
    node: Node,
    result: MoveResult,
    ply: number,
    depth: number,
    reduction: number,
    alpha: number,
    beta: number,
  ): number {
    if (reduction > 0) {
      const bound = this.follow(node, result, ply, depth - reduction, alpha, alpha + 1)
      if (bound <= alpha) return bound
    }
    const bound = this.follow(node, result, ply, depth, alpha, alpha + 1)
    return bound <= alpha || bound >= beta ? bound : this.follow(node, result, ply, depth, alpha, beta)
  }

  /** The value of a node, which is at `ply`, to the player who moved into it. */
  private follow(node: Node, result: MoveResult, ply: number, depth: number, alpha: number, beta: number): number {
    if (beta > alpha + 1) this.lines[ply] = []
    if (result === ENDED || depth === 0) {
      this.isProven = result === ENDED
      return this.evaluate(node, result)
    }
    if (result === AGAIN) return this.search(node, ply, depth, alpha, beta)
    return 0 - this.search(node, ply, depth, 0 - beta, 0 - alpha)
  }

  /** The same without looking further. */
  private evaluate(node: Node, result: MoveResult): number {
    if (result === ENDED) return finalScore(this.tree.leadOf(node))
    const estimate = this.evaluator.evaluate(node)
    return result === PASSED ? 0 - estimate : estimate
  }

  private search(node: Node, ply: number, depth: number, alpha: number, beta: number): number {
    // An open window is searched in full, so that its line is complete.
    const isOpen = beta > alpha + 1
    if (!isOpen) {
      const bound = this.boundByStones(node, beta)
      if (bound !== INFINITE) return bound
      if (depth === 1) return this.testLastMove(node, ply, beta)
    }
    const entry = this.table.find(node)
    if (!isOpen && entry !== MISSING) {
      const bound = this.recall(entry, depth, beta)
      if (bound !== INFINITE) return bound
    }
    return this.expand(node, ply, depth, alpha, beta, entry === MISSING ? NO_PIT : this.table.entries[entry + MOVE]!)
  }

  /** Tries the moves of a node. The table's `favourite` often settles it, so the others are listed only if it does not. */
  private expand(node: Node, ply: number, depth: number, alpha: number, beta: number, favourite: number): number {
    const { tree, moves, isGuessing } = this
    this.budget.spend()
    tree.enter(node, ply)
    let best = -INFINITE
    let bestPit = favourite
    let isProven = true
    let rank = 0
    if (favourite !== NO_PIT) {
      best = this.follow(tree.childOf(ply, favourite), tree.play(node, ply, favourite), ply + 1, depth - 1, alpha, beta)
      isProven = this.isProven
      if (best > alpha && best < beta) this.lines[ply] = [bestPit, ...this.lines[ply + 1]!]
      rank++
    }
    if (best < beta) {
      const isTrusting = isGuessing && beta === alpha + 1 && depth <= TRUSTED_DEPTH
      const ample = this.listMoves(node, ply, favourite, isTrusting ? beta + this.margin * (depth - 1) : INFINITE)
      if (ample !== INFINITE) return ample
    }

    for (let index = ply * tree.width, { end } = this; best < beta && index < end; index++, rank++) {
      const move = moves[index]!
      const pit = pitOf(move)
      const result = moveResultOf(move)
      const estimate = orderingScoreOf(move)
      const floor = Math.max(alpha, best)
      this.isGuessing = isGuessing || !isProven
      // Nothing is cut short while the node may yet be proven.
      const reduction: number = isProven || result === ENDED ? 0 : this.reductionOf(floor - estimate, rank, depth)
      const isHopeless: boolean = reduction > 0 && reduction === depth - 1 && estimate <= floor
      const child = tree.childOf(ply, pit)
      let value = estimate
      if (rank === 0) value = this.follow(child, result, ply + 1, depth - 1, alpha, beta)
      else if (!isHopeless) value = this.challenge(child, result, ply + 1, depth - 1, reduction, floor, beta)
      // A refutation stands on its own, whatever the moves before it rested on.
      isProven = !isHopeless && this.isProven && (isProven || value >= beta)
      if (value <= best) continue
      best = value
      bestPit = pit
      if (value > alpha && value < beta) this.lines[ply] = [bestPit, ...this.lines[ply + 1]!]
    }

    // An estimate is near enough on any path, but a proof that leans on this one may be wrong on another.
    const holds = !isProven || tree.isPathFree(node)
    const lower = holds && best > alpha ? best : -INFINITE
    const upper = holds && best < beta ? best : INFINITE
    this.table.save(node, holds && isProven ? PROVEN : depth, bestPit, lower, upper)
    this.isProven = isProven
    this.isGuessing = isGuessing
    return best
  }

  /**
   * Plays the moves but `tried`, and lists them best first by their estimates. It stops at one that looks worth `enough`
   * and returns its estimate (futility pruning), or else returns `INFINITE`.
   */
  private listMoves(node: Node, ply: number, tried: number, enough: number): number {
    const { tree, moves } = this
    const first = ply * tree.width
    let end = first
    for (let pit = tree.width - 1; pit >= 0; pit--) {
      const result = pit === tried ? ILLEGAL : tree.play(node, ply, pit)
      if (result === ILLEGAL) continue
      const estimate = this.evaluate(tree.childOf(ply, pit), result)
      if (estimate >= enough) {
        this.isProven = result === ENDED
        return estimate
      }
      insertMove(moves, first, end++, packMove(estimate, pit, result))
    }
    this.end = end
    return INFINITE
  }

  /** Late-move reductions: a sowing less for each margin that a move seems `behind`, and one more if it is late. */
  private reductionOf(behind: number, rank: number, depth: number): number {
    const margins = Math.min((Math.max(behind, 0) / this.margin) | 0, MOST_FOR_BEING_BEHIND + (depth >> 1))
    return Math.min(margins + (rank >= LATE && depth > 2 ? 1 : 0), depth - 1)
  }

  /** Most nodes are one move from the horizon, where sorting and the table would cost more than they save. */
  private testLastMove(node: Node, ply: number, beta: number): number {
    const { tree } = this
    this.budget.spend()
    tree.enter(node, ply)
    let best = -INFINITE
    let isProven = true
    for (let left = tree.width, pit = this.killers[ply]!; left > 0; left--, pit = (pit === 0 ? tree.width : pit) - 1) {
      const result = tree.play(node, ply, pit)
      if (result === ILLEGAL) continue
      best = Math.max(best, this.evaluate(tree.childOf(ply, pit), result))
      isProven = result === ENDED && (isProven || best >= beta)
      if (best >= beta) {
        this.killers[ply] = pit
        break
      }
    }
    this.isProven = isProven
    return best
  }

  /** A bound that settles the test against `beta` because too few stones are left to matter, or else `INFINITE`. */
  private boundByStones(node: Node, beta: number): number {
    const lead = this.tree.leadOf(node)
    const stones = this.tree.stonesOf(node)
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
}
