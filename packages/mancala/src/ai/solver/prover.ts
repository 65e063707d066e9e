import { opponentOf } from '../../rules/board'
import { createMoveLists, insertMove, packMove, pitOf } from '../move-list'
import { LOWER, MISSING, PositionTable, UPPER } from '../position-table'
import { INFINITE } from '../score'
import type { KalahTree } from '../trees/kalah'
import { AGAIN, ENDED, ILLEGAL, type Node, type Sequel } from '../trees/tree'
import type { Budget } from './budget'
import { rateMove, rateRows } from './ordering'
import { lowerOf, upperOf } from './packed/bounds-table'
import { PackedProver } from './packed/prover'
import { canPack, FULL, packRow } from './packed/rules'

/** What `recall` returns when only a search can tell. */
const UNSETTLED = -INFINITE

/** The share of the memory that goes to packed positions, in a game that has any. */
const PACKED_SHARE = 0.9

/**
 * A null-window search to the end of a game of Kalah, on any board and under any switches. It hands a position to the
 * {@link PackedProver} as soon as that can hold it. Values are final margins, and a test against `beta` gives a lower
 * bound if the value is `beta` or more, and an upper bound if it is not.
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
    const packedBytes = canPack(tree.width, tree.rules) ? maxBytes * PACKED_SHARE : 0
    this.packed = packedBytes > 0 ? new PackedProver(tree.width, tree.rules, budget, packedBytes) : undefined
    this.table = new PositionTable(tree, maxBytes - packedBytes, false)
    this.moves = createMoveLists(tree.width)
  }

  /** Grows the tables in step with the work done. */
  reserve(): void {
    this.table.reserve(this.searched)
    this.packed?.reserve(this.budget.nodes - this.searched)
  }

  /** Tests the node at `ply` against `beta` by trying its moves. */
  search(ply: number, beta: number): number {
    const { tree, budget, moves } = this
    const nodesBefore = budget.nodes
    budget.checkPly(ply)
    budget.spend()
    this.searched++
    const first = ply * tree.width
    let end = first
    let best = -INFINITE
    for (let pit = tree.width - 1; pit >= 0 && best < beta; pit--) {
      const sequel = tree.play(ply, pit)
      if (sequel === ILLEGAL) continue
      const known = this.recall(ply + 1, sequel, beta)
      if (known === UNSETTLED) insertMove(moves, first, end++, this.describeMove(ply, pit, sequel))
      best = Math.max(best, known)
      this.provingPit = pit
    }
    for (let index = first; index < end && best < beta; index++) {
      const pit = pitOf(moves[index]!)
      const isAgain = tree.play(ply, pit) === AGAIN
      best = Math.max(best, isAgain ? this.test(ply + 1, beta) : 0 - this.test(ply + 1, 1 - beta))
      this.provingPit = pit
    }
    this.remember(ply, best, best >= beta, budget.nodes - nodesBefore)
    return best
  }

  private isPacked({ stones }: Node): boolean {
    return this.packed !== undefined && stones <= FULL
  }

  private test(ply: number, beta: number): number {
    const node = this.tree.nodes[ply]!
    if (!this.isPacked(node)) return this.search(ply, beta)
    const { pits, turn, lead, stones } = node
    return lead + this.packed!.test(packRow(pits, turn), packRow(pits, opponentOf(turn)), stones, beta - lead, ply)
  }

  /** Tests a move without searching: by the end of the game, the stones in play or a table. Or gives `UNSETTLED`. */
  private recall(ply: number, sequel: Sequel, beta: number): number {
    const child = this.tree.nodes[ply]!
    if (sequel === ENDED) return child.lead
    let upper = child.stones
    let lower = 0 - upper
    if (this.isPacked(child)) {
      const { table } = this.packed!
      const own = packRow(child.pits, child.turn)
      const other = packRow(child.pits, opponentOf(child.turn))
      const bounds = table.find(table.bucketOf(own, other), own, other)
      lower = Math.max(lower, lowerOf(bounds))
      upper = Math.min(upper, upperOf(bounds))
    } else {
      const entry = this.table.find(ply)
      if (entry !== MISSING) {
        lower = this.table.entries[entry + LOWER]!
        upper = this.table.entries[entry + UPPER]!
      }
    }
    const least = sequel === AGAIN ? child.lead + lower : 0 - child.lead - upper
    const most = least + upper - lower
    return least >= beta ? least : most < beta ? most : UNSETTLED
  }

  /** Records a new lower or upper bound, which took `nodes` to find, and keeps the other. */
  private remember(ply: number, value: number, isLower: boolean, nodes: number): void {
    const { table } = this
    const { lead, stones } = this.tree.nodes[ply]!
    const entry = table.find(ply)
    const lower = isLower ? value - lead : entry === MISSING ? 0 - stones : table.entries[entry + LOWER]!
    const upper = !isLower ? value - lead : entry === MISSING ? stones : table.entries[entry + UPPER]!
    table.save(ply, 32 - Math.clz32(nodes), 0, lower, upper)
  }

  private describeMove(ply: number, pit: number, sequel: Sequel): number {
    const { nodes, width } = this.tree
    const { turn, stones } = nodes[ply]!
    const child = nodes[ply + 1]!
    const rating = rateRows(child.pits, turn)
    return packMove(rateMove(rating, width - pit, stones - child.stones, sequel), pit, sequel)
  }
}
