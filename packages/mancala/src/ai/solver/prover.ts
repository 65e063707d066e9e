import type { KalahRules } from '../../model/state'
import type { Budget } from '../budget'
import { createMoveLists, insertMove, moveResultOf, packMove, pitOf } from '../move-list'
import { INFINITE } from '../score'
import { LOWER, MISSING, TranspositionTable, UPPER } from '../transposition-table'
import { AGAIN, ENDED, ILLEGAL, type MoveResult, type Node, type Tree } from '../trees/tree'
import { checkPly } from './longest-line'
import { rateMove, rateRows } from './ordering'
import { lowerOf, upperOf } from './packed/bounds-table'
import { PackedProver } from './packed/prover'
import { canPack, FULL, packRow } from './packed/rules'

/** What `recall` returns when only a search can tell. */
const UNSETTLED = -INFINITE

/** The share of the memory that goes to packed positions, in a game that has any. */
const PACKED_SHARE = 0.9

/** Looking a child up in a large table mostly misses the processor's cache. */
const STEPS_PER_LOOK_UP = 128

/**
 * A null-window search to the end of a game of Kalah, on any board and under any switches. It hands a position to the
 * {@link PackedProver} as soon as that can hold it. Values are final margins, and a test against `beta` gives a lower
 * bound if the value is `beta` or more, and an upper bound if it is not.
 */
export class Prover {
  /** The pit that made the last call of `search` reach its `beta`. */
  provingPit = 0
  private readonly table: TranspositionTable
  private readonly packed: PackedProver | undefined
  private readonly moves: Int32Array
  private searched = 0

  constructor(
    private readonly tree: Tree,
    rules: KalahRules,
    private readonly budget: Budget,
    maxBytes: number,
  ) {
    const packedBytes = canPack(tree.width, rules) ? maxBytes * PACKED_SHARE : 0
    this.packed = packedBytes > 0 ? new PackedProver(tree.width, rules, budget, packedBytes) : undefined
    this.table = new TranspositionTable(tree, maxBytes - packedBytes, false)
    this.moves = createMoveLists(tree.width)
  }

  /** Grows the tables in step with the work done. */
  reserve(): void {
    this.table.reserve(this.searched)
    this.packed?.reserve()
  }

  /** Tests a node, which is at `ply`, against `beta` by trying its moves. */
  search(node: Node, ply: number, beta: number): number {
    const { tree, budget, moves } = this
    const nodesBefore = budget.nodes
    checkPly(ply)
    budget.spend()
    this.searched++
    const first = ply * tree.width
    let end = first
    let best = -INFINITE
    for (let pit = tree.width - 1; pit >= 0 && best < beta; pit--) {
      const result = tree.play(node, ply, pit)
      if (result === ILLEGAL) continue
      budget.charge(STEPS_PER_LOOK_UP)
      const child = tree.childOf(ply, pit)
      const known = this.recall(child, result, beta)
      if (known === UNSETTLED) insertMove(moves, first, end++, this.describeMove(node, child, pit, result))
      best = Math.max(best, known)
      this.provingPit = pit
    }
    for (let index = first; index < end && best < beta; index++) {
      const pit = pitOf(moves[index]!)
      const child = tree.childOf(ply, pit)
      const isAgain = moveResultOf(moves[index]!) === AGAIN
      best = Math.max(best, isAgain ? this.test(child, ply + 1, beta) : 0 - this.test(child, ply + 1, 1 - beta))
      this.provingPit = pit
    }
    this.remember(node, best, best >= beta, budget.nodes - nodesBefore)
    return best
  }

  private isPacked(node: Node): boolean {
    return this.packed !== undefined && this.tree.stonesOf(node) <= FULL
  }

  private packRow(node: Node, side: number): number {
    return packRow(this.tree.cells, this.tree.rowOf(node, side), this.tree.width)
  }

  private test(node: Node, ply: number, beta: number): number {
    if (!this.isPacked(node)) return this.search(node, ply, beta)
    const lead = this.tree.leadOf(node)
    return (
      lead + this.packed!.test(this.packRow(node, 0), this.packRow(node, 1), this.tree.stonesOf(node), beta - lead, ply)
    )
  }

  /** Tests a move without searching: by the end of the game, the stones in play or a table. Or gives `UNSETTLED`. */
  private recall(child: Node, result: MoveResult, beta: number): number {
    const lead = this.tree.leadOf(child)
    if (result === ENDED) return lead
    let upper = this.tree.stonesOf(child)
    let lower = 0 - upper
    if (this.isPacked(child)) {
      const { table } = this.packed!
      const own = this.packRow(child, 0)
      const other = this.packRow(child, 1)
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
    const least = result === AGAIN ? lead + lower : 0 - lead - upper
    const most = least + upper - lower
    return least >= beta ? least : most < beta ? most : UNSETTLED
  }

  /** Records a new lower or upper bound, which took `nodes` to find, and keeps the other. */
  private remember(node: Node, value: number, isLower: boolean, nodes: number): void {
    const { table } = this
    const lead = this.tree.leadOf(node)
    const stones = this.tree.stonesOf(node)
    const entry = table.find(node)
    const lower = isLower ? value - lead : entry === MISSING ? 0 - stones : table.entries[entry + LOWER]!
    const upper = !isLower ? value - lead : entry === MISSING ? stones : table.entries[entry + UPPER]!
    table.save(node, 32 - Math.clz32(nodes), 0, lower, upper)
  }

  private describeMove(node: Node, child: Node, pit: number, result: MoveResult): number {
    const { tree } = this
    const side = result === AGAIN ? 0 : 1
    const rating = rateRows(tree, tree.rowOf(child, side), tree.rowOf(child, 1 - side))
    return packMove(rateMove(rating, tree.width - pit, tree.stonesOf(node) - tree.stonesOf(child), result), pit, result)
  }
}
