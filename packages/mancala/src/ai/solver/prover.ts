import type { KalahTree } from '../kalah-tree'
import { createMoveLists, insertMove, packMove, pitOf, sequelOf } from '../move-list'
import { LOWER, MISSING, PositionTable, UPPER } from '../position-table'
import { AGAIN, ENDED, ILLEGAL, INFINITE, type Sequel } from '../tree'
import { lowerOf, upperOf } from './bounds-table'
import type { Budget } from './budget'
import { promiseOf, rateRows } from './ordering'
import { PackedProver } from './packed-prover'
import { FULL, MAX_WIDTH, packRow } from './packed-rules'

/** What `recall` returns when only a search can tell. */
const UNSETTLED = -INFINITE

/** The share of the memory that goes to packed positions, on a board that has any. */
const PACKED_SHARE = 0.9

/**
 * A null-window search to the end of a game of Kalah, on any board. It hands a position to the {@link PackedProver} as
 * soon as that can hold it. Values are final margins, and a test against `beta` gives a lower bound if the value is
 * `beta` or more, and an upper bound if it is not.
 */
export class Prover {
  /** The pit that made the last call of `search` reach its `beta`. */
  provingPit = 0
  private readonly table: PositionTable
  private readonly packed: PackedProver | undefined
  private readonly moves: Int32Array
  private searched = 0

  constructor(
    private readonly tree: KalahTree,
    private readonly budget: Budget,
    maxBytes: number,
  ) {
    const packedBytes = tree.width <= MAX_WIDTH ? maxBytes * PACKED_SHARE : 0
    this.packed = packedBytes > 0 ? new PackedProver(tree, budget, packedBytes) : undefined
    this.table = new PositionTable(tree, maxBytes - packedBytes)
    this.moves = createMoveLists(tree.width)
  }

  /** Grows the tables in step with the work done. */
  reserve(): void {
    this.table.reserve(this.searched)
    this.packed?.reserve(this.budget.nodes - this.searched)
  }

  /** Tests the position at `at` against `beta` by trying its moves. */
  search(at: number, ply: number, beta: number): number {
    const { tree, budget, moves } = this
    const nodesBefore = budget.nodes
    budget.checkPly(ply)
    budget.spend()
    this.searched++
    const first = ply * tree.width
    let end = first
    let best = -INFINITE
    for (let pit = tree.width - 1; pit >= 0 && best < beta; pit--) {
      const child = tree.childAt(ply, pit)
      const sequel = tree.play(at, pit, child)
      if (sequel === ILLEGAL) continue
      const known = this.recall(child, sequel, beta)
      if (known === UNSETTLED) insertMove(moves, first, end++, this.describeMove(at, pit, child, sequel))
      best = Math.max(best, known)
      this.provingPit = pit
    }
    for (let index = first; index < end && best < beta; index++) {
      const pit = pitOf(moves[index]!)
      const child = tree.childAt(ply, pit)
      const isAgain = sequelOf(moves[index]!) === AGAIN
      best = Math.max(best, isAgain ? this.test(child, ply + 1, beta) : 0 - this.test(child, ply + 1, 1 - beta))
      this.provingPit = pit
    }
    this.remember(at, best, best >= beta, budget.nodes - nodesBefore)
    return best
  }

  private isPacked(at: number): boolean {
    return this.packed !== undefined && this.tree.cells[at + this.tree.stones]! <= FULL
  }

  private test(at: number, ply: number, beta: number): number {
    if (!this.isPacked(at)) return this.search(at, ply, beta)
    const { cells, width } = this.tree
    const lead = cells[at + this.tree.lead]!
    const stones = cells[at + this.tree.stones]!
    return (
      lead + this.packed!.test(packRow(cells, at, width), packRow(cells, at + width, width), stones, beta - lead, ply)
    )
  }

  /** Tests a move without searching: by the end of the game, the stones in play or a table. Or gives `UNSETTLED`. */
  private recall(child: number, sequel: Sequel, beta: number): number {
    const { cells, width } = this.tree
    const lead = cells[child + this.tree.lead]!
    if (sequel === ENDED) return lead
    let upper = cells[child + this.tree.stones]!
    let lower = 0 - upper
    if (this.isPacked(child)) {
      const { table } = this.packed!
      const own = packRow(cells, child, width)
      const other = packRow(cells, child + width, width)
      const bounds = table.find(table.bucketOf(own, other), own, other)
      lower = Math.max(lower, lowerOf(bounds))
      upper = Math.min(upper, upperOf(bounds))
    } else {
      const entry = this.table.find(child)
      if (entry !== MISSING) {
        lower = this.table.entries[entry + LOWER]!
        upper = this.table.entries[entry + UPPER]!
      }
    }
    const least = sequel === AGAIN ? lead + lower : 0 - lead - upper
    const most = least + upper - lower
    return least >= beta ? least : most < beta ? most : UNSETTLED
  }

  /** Records a new lower or upper bound, which took `nodes` to find, and keeps the other. */
  private remember(at: number, value: number, isLower: boolean, nodes: number): void {
    const { tree, table } = this
    const entry = table.find(at)
    const stones = tree.cells[at + tree.stones]!
    const rest = value - tree.cells[at + tree.lead]!
    const lower = isLower ? rest : entry === MISSING ? 0 - stones : table.entries[entry + LOWER]!
    const upper = !isLower ? rest : entry === MISSING ? stones : table.entries[entry + UPPER]!
    table.save(at, 32 - Math.clz32(nodes), 0, lower, upper)
  }

  private describeMove(at: number, pit: number, child: number, sequel: Sequel): number {
    const { tree } = this
    const second = child + tree.width
    const rating = sequel === AGAIN ? rateRows(tree, child, second) : rateRows(tree, second, child)
    const gain = tree.cells[at + tree.stones]! - tree.cells[child + tree.stones]!
    return packMove(promiseOf(rating, tree.width - pit, gain, sequel), pit, sequel)
  }
}
