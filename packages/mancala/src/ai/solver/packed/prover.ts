import type { KalahRules } from '../../../model/state'
import type { Budget } from '../../budget'
import { createMoveLists, insertMove, moveResultOf, packMove, pitOf } from '../../move-list'
import { AGAIN, ENDED, MAX_PLIES } from '../../trees/tree'
import { checkPly } from '../longest-line'
import { rateMove } from '../ordering'
import { BoundsTable, lowerOf, upperOf } from './bounds-table'
import { extendEndgame } from './endgame-layer'
import { EndgameTable } from './endgame-table'
import { PackedRating } from './rating'
import { BITS, FULL, PackedRules } from './rules'

/** The fields of a child on the stack: its rows as its own mover sees them, the move's gain, and its bucket. */
const OWN = 0
const OTHER = 1
const GAIN = 2
const BUCKET = 3
const CHILD = 4

/** The share of the memory that the endgame table may take. */
const ENDGAME_SHARE = 0.6
/** Filling this many endgame positions takes somewhat less time than a node, so neither work swamps the other. */
const ENDGAME_BYTES_PER_NODE = 8
/** A table that forgets the cheapest proofs is the quicker for it, since more of it stays in the cache. */
const NODES_PER_BUCKET = 8

/**
 * The solver's inner search, on packed rows, where nearly all of its time goes. A value here is what the rest of the
 * game adds to the mover's margin, so the stores are no part of a position.
 */
export class PackedProver {
  readonly table: BoundsTable
  /** Where early reads go, so that they are not optimised away. */
  touched = 0
  private readonly endgame: EndgameTable
  private readonly rules: PackedRules
  private readonly rating: PackedRating
  private readonly moves: Int32Array
  private readonly children: Int32Array
  /** The end of the moves that are still open, in the list that is being made. */
  private end = 0
  private searched = 0

  constructor(
    width: number,
    rules: KalahRules,
    private readonly budget: Budget,
    private readonly maxBytes: number,
  ) {
    this.rules = new PackedRules(width, rules)
    this.rating = new PackedRating(width)
    this.table = new BoundsTable(maxBytes * (1 - ENDGAME_SHARE))
    this.endgame = new EndgameTable(width)
    this.moves = createMoveLists(width)
    this.children = new Int32Array(MAX_PLIES * width * CHILD)
  }

  /** Grows the tables in step with the work done. */
  reserve(): void {
    const { endgame, searched } = this
    this.table.reserve(searched / NODES_PER_BUCKET)
    const bytes = Math.min(searched * ENDGAME_BYTES_PER_NODE, this.maxBytes * ENDGAME_SHARE)
    while (endgame.reach < FULL && endgame.nextBytes <= bytes) extendEndgame(endgame, this.rules)
  }

  /** Tests whether the value is `beta` or more. Returns a lower bound if it is, and an upper bound if it is not. */
  test(own: number, other: number, stones: number, beta: number, ply: number): number {
    const { budget, moves, children } = this
    const nodesBefore = budget.nodes
    checkPly(ply)
    budget.spend()
    this.searched++
    const first = ply * this.rules.width
    let best = this.listMoves(own, other, stones, beta, first)
    if (best < beta) best = Math.max(best, this.recallAndSort(beta, first))
    if (best >= beta) return best

    for (let index = first, { end } = this; index < end && best < beta; index++) {
      const child = (first + pitOf(moves[index]!)) * CHILD
      const isAgain = moveResultOf(moves[index]!) === AGAIN
      const gain = children[child + GAIN]!
      const needed = isAgain ? beta - gain : gain - beta + 1
      const rest = this.test(children[child + OWN]!, children[child + OTHER]!, stones - gain, needed, ply + 1)
      best = Math.max(best, isAgain ? gain + rest : gain - rest)
    }
    this.table.save(own, other, best, best >= beta, budget.nodes - nodesBefore)
    return best
  }

  /**
   * Lists the moves from `first`, but for those settled by the end of the game, by too few stones to matter, or by the
   * endgame table. Returns the best of those.
   */
  private listMoves(own: number, other: number, stones: number, beta: number, first: number): number {
    const { rules, endgame, moves, children } = this
    let best = -FULL
    let end = first
    for (let pit = rules.width - 1; pit >= 0 && best < beta; pit--) {
      if (((own >> (BITS * pit)) & FULL) === 0) continue
      const result = rules.play(own, other, stones, pit)
      const { gain } = rules
      const left = result === ENDED ? 0 : stones - gain
      const next = result === AGAIN ? rules.own : rules.other
      const waiting = result === AGAIN ? rules.other : rules.own
      if (gain - left >= beta) return gain - left
      if (gain + left < beta) {
        best = Math.max(best, gain + left)
      } else if (left <= endgame.reach) {
        const rest = endgame.lookUp(next, waiting)
        best = Math.max(best, result === AGAIN ? gain + rest : gain - rest)
      } else {
        const child = (first + pit) * CHILD
        children[child + OWN] = next
        children[child + OTHER] = waiting
        children[child + GAIN] = gain
        moves[end++] = packMove(0, pit, result)
      }
    }
    this.end = end
    return best
  }

  /** Drops the moves that the table settles, and sorts the rest. Returns the best of those dropped. */
  private recallAndSort(beta: number, first: number): number {
    const { table, rating, moves, children } = this
    this.findBuckets(first)
    let best = -FULL
    let end = first
    for (let index = first; index < this.end; index++) {
      const pit = pitOf(moves[index]!)
      const result = moveResultOf(moves[index]!)
      const child = (first + pit) * CHILD
      const next = children[child + OWN]!
      const waiting = children[child + OTHER]!
      const gain = children[child + GAIN]!
      const bounds = table.find(children[child + BUCKET]!, next, waiting)
      const lower = result === AGAIN ? gain + lowerOf(bounds) : gain - upperOf(bounds)
      const upper = result === AGAIN ? gain + upperOf(bounds) : gain - lowerOf(bounds)
      if (lower >= beta) return lower
      if (upper < beta) {
        best = Math.max(best, upper)
      } else {
        const rows = result === AGAIN ? rating.rate(next, waiting) : rating.rate(waiting, next)
        insertMove(moves, first, end++, packMove(rateMove(rows, this.rules.width - pit, gain, result), pit, result))
      }
    }
    this.end = end
    return best
  }

  /** Touching all the children's buckets in one tight loop lets the cache misses overlap. */
  private findBuckets(first: number): void {
    const { table, moves, children } = this
    let touched = 0
    for (let index = first; index < this.end; index++) {
      const child = (first + pitOf(moves[index]!)) * CHILD
      const bucket = table.bucketOf(children[child + OWN]!, children[child + OTHER]!)
      children[child + BUCKET] = bucket
      touched ^= table.touch(bucket)
    }
    this.touched = touched & 1
  }
}
