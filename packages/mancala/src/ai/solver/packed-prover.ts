import type { KalahTree } from '../kalah-tree'
import { createMoveLists, insertMove, packMove, pitOf, sequelOf } from '../move-list'
import { AGAIN, ENDED, MAX_PLIES } from '../tree'
import { BoundsTable, lowerOf, upperOf } from './bounds-table'
import type { Budget } from './budget'
import { EndgameTable } from './endgame-table'
import { promiseOf, ratePackedRows, storeDistances } from './ordering'
import { BITS, FULL, PackedRules } from './packed-rules'

/** The fields of a child on the stack: its rows as its own mover sees them, the move's gain, and its bucket. */
const OWN = 0
const OTHER = 1
const GAIN = 2
const BUCKET = 3
const CHILD = 4

const ENDGAME_SHARE = 0.15
const ENDGAME_BYTES_PER_NODE = 1

/**
 * The solver's inner search, on packed rows, where nearly all of its time goes. A value here is what the rest of the
 * game adds to the mover's margin, so the stores are no part of a position.
 */
export class PackedProver {
  readonly table: BoundsTable
  private readonly endgame: EndgameTable
  private readonly rules: PackedRules
  private readonly distances: number
  private readonly moves: Int32Array
  private readonly children: Int32Array
  /** Where early reads go, so that they are not optimised away. */
  touched = 0

  constructor(
    tree: KalahTree,
    private readonly budget: Budget,
    maxBytes: number,
  ) {
    this.rules = new PackedRules(tree)
    this.table = new BoundsTable(maxBytes * (1 - ENDGAME_SHARE))
    this.endgame = new EndgameTable(this.rules, budget, maxBytes * ENDGAME_SHARE)
    this.distances = storeDistances(tree.width)
    this.moves = createMoveLists(tree.width)
    this.children = new Int32Array(MAX_PLIES * tree.width * CHILD)
  }

  /** Grows the tables in step with the work done. */
  reserve(nodes: number): void {
    this.table.reserve(nodes / 2)
    this.endgame.reserve(nodes * ENDGAME_BYTES_PER_NODE)
  }

  /** Tests whether the value is `beta` or more. Returns a lower bound if it is, and an upper bound if it is not. */
  test(own: number, other: number, stones: number, beta: number, ply: number): number {
    const { rules, table, endgame, budget, moves, children } = this
    const nodesBefore = budget.nodes
    budget.checkPly(ply)
    budget.spend()
    const first = ply * rules.width
    let best = -FULL

    // Settle the moves that need no search: by the end of the game, by too few stones to matter, or by the endgame table.
    let open = first
    for (let pit = rules.width - 1; pit >= 0; pit--) {
      if (((own >> (BITS * pit)) & FULL) === 0) continue
      const sequel = rules.play(own, other, stones, pit)
      const { gain } = rules
      const left = sequel === ENDED ? 0 : stones - gain
      const next = sequel === AGAIN ? rules.own : rules.other
      const waiting = rules.own ^ rules.other ^ next
      if (gain - left >= beta) return gain - left
      if (gain + left < beta) {
        best = Math.max(best, gain + left)
      } else if (left <= endgame.reach) {
        const rest = endgame.lookUp(next, waiting, left)
        best = Math.max(best, sequel === AGAIN ? gain + rest : gain - rest)
        if (best >= beta) return best
      } else {
        const child = (first + pit) * CHILD
        children[child + OWN] = next
        children[child + OTHER] = waiting
        children[child + GAIN] = gain
        moves[open++] = packMove(0, pit, sequel)
      }
    }

    // Touching all their buckets in one tight loop lets the cache misses overlap.
    let touched = 0
    for (let index = first; index < open; index++) {
      const child = (first + pitOf(moves[index]!)) * CHILD
      const bucket = table.bucketOf(children[child + OWN]!, children[child + OTHER]!)
      children[child + BUCKET] = bucket
      touched ^= table.touch(bucket)
    }
    this.touched = touched & 1

    // Settle what the table knows, before searching anything, and sort the rest.
    let end = first
    for (let index = first; index < open; index++) {
      const pit = pitOf(moves[index]!)
      const sequel = sequelOf(moves[index]!)
      const child = (first + pit) * CHILD
      const next = children[child + OWN]!
      const waiting = children[child + OTHER]!
      const gain = children[child + GAIN]!
      const bounds = table.find(children[child + BUCKET]!, next, waiting)
      const lower = sequel === AGAIN ? gain + lowerOf(bounds) : gain - upperOf(bounds)
      const upper = sequel === AGAIN ? gain + upperOf(bounds) : gain - lowerOf(bounds)
      if (lower >= beta) return lower
      if (upper < beta) {
        best = Math.max(best, upper)
      } else {
        const ours = sequel === AGAIN ? next : waiting
        const rating = ratePackedRows(ours, next ^ waiting ^ ours, this.distances)
        insertMove(moves, first, end++, packMove(promiseOf(rating, pit, gain, sequel), pit, sequel))
      }
    }

    for (let index = first; index < end && best < beta; index++) {
      const child = (first + pitOf(moves[index]!)) * CHILD
      const isAgain = sequelOf(moves[index]!) === AGAIN
      const gain = children[child + GAIN]!
      const needed = isAgain ? beta - gain : gain - beta + 1
      const rest = this.test(children[child + OWN]!, children[child + OTHER]!, stones - gain, needed, ply + 1)
      best = Math.max(best, isAgain ? gain + rest : gain - rest)
    }
    table.save(own, other, best, best >= beta, budget.nodes - nodesBefore)
    return best
  }
}
