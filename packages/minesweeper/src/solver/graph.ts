/**
 * Counts the layouts of one part by dynamic programming. Its groups are filled one after another. A node is what the
 * half-finished clues still need, and an edge is a number of mines for the next group, so the paths are the layouts.
 * Each node holds a polynomial: the ways to reach it, by the number of mines used.
 */
import type { Clue } from './board'
import { type Budget, spend, spendOnMemory } from './budget'
import { choose, riskOf } from './chance'
import type { Part } from './frontier'
import { countWide, type EdgeVisitor, wideRisks } from './wide-counting'

/** The most layouts that plain doubles count, which leaves them the room to be weighed. */
const MAX_WAYS = 1e240

/** It takes more groups than this to have that many, at up to 2⁸ layouts each. */
const FEW_GROUPS = 99

/** A term takes 16 bytes in its two lists, of which the work of reaching it has paid for half. */
const TERM_BYTES = 8

/** A part's place in the graph, and its layouts. */
export interface Trace {
  readonly part: Part
  /** Group `i` has the edges from `edgeStarts[i]` up to `edgeStarts[i + 1]`. */
  readonly edgeStarts: readonly number[]
  readonly root: number
  /** The node at which every clue is met. */
  readonly end: number
  /** The fewest mines that the part can hold. */
  readonly fewest: number
  /** The number of layouts that have `fewest + i` mines. */
  readonly ways: readonly number[]
  /** For a huge part, the scale of each of `ways` as a wide number, and of each of its terms. */
  readonly scales: Int32Array | undefined
  readonly termScales: Int32Array | undefined
}

interface Mark {
  readonly nodes: number
  readonly edges: number
  readonly terms: number
}

/** The nodes and edges of the parts traced since the last `clear`, in lists that are reused from count to count. */
export class Graph {
  /** For each edge: the node that it leaves, the node that it reaches, and the mines that it lays. */
  readonly sources: number[] = []
  readonly targets: number[] = []
  readonly laid: number[] = []
  /** For each node: the fewest and the most mines that reach it, and where its polynomial begins. */
  private readonly fewest: number[] = []
  private readonly most: number[] = []
  private readonly offsets: number[] = []
  /** For each term: the ways to reach it, and the weight of going on from it. */
  forward = new Float64Array(512)
  backward = new Float64Array(512)
  private table = new Int32Array(256)
  private keys: number[] = []
  private nextKeys: number[] = []
  private nodes = 0
  private edges = 0
  private terms = 0

  /** Forgets every trace. */
  clear(): void {
    this.nodes = this.edges = this.terms = 0
  }

  /** How full the lists are now. */
  mark(): Mark {
    return { nodes: this.nodes, edges: this.edges, terms: this.terms }
  }

  /** Forgets the traces that came after a mark. */
  rewind({ nodes, edges, terms }: Mark): void {
    this.nodes = nodes
    this.edges = edges
    this.terms = terms
  }

  /** The ways to reach a node with exactly `mines`. */
  waysTo(node: number, mines: number): number {
    const isInRange = mines >= this.fewest[node]! && mines <= this.most[node]!
    return isInRange ? this.forward[this.offsets[node]! + mines - this.fewest[node]!]! : 0
  }

  /** Builds and counts a part's graph; `undefined` if no layout fits its clues. */
  trace(part: Part, clues: readonly Clue[], budget: Budget): Trace | undefined {
    const root = this.nodes++
    const edgeStarts = [this.edges]
    this.fewest[root] = this.most[root] = 0
    for (let word = 0; word < part.words; word++) this.keys[word] = 0
    for (let index = 0, layer = root; index < part.groups.length; index++) {
      const next = this.nodes
      this.addLayer(part, index, layer, clues, budget)
      if (this.nodes === next) return undefined
      edgeStarts.push(this.edges)
      layer = next
    }

    const end = this.nodes - 1
    const first = this.terms
    this.makeRoom(root, budget)
    this.countForward(part, edgeStarts, first)
    let termScales: Int32Array | undefined
    if (part.groups.length > FEW_GROUPS && this.forward.subarray(first, this.terms).some((count) => count > MAX_WAYS)) {
      spend(budget, 2 * (this.terms - first))
      this.forward.fill(0, first + 1, this.terms)
      termScales = countWide(this, part, edgeStarts, first, this.terms)
    }
    const ways: number[] = []
    for (let term = this.offsets[end]!; term < this.terms; term++) ways.push(this.forward[term]!)
    const scales = termScales?.subarray(this.offsets[end]! - first)
    return { part, edgeStarts, root, end, fewest: this.fewest[end]!, ways, scales, termScales }
  }

  /** Adds the nodes that filling one group leads to from those of the last layer, which begins at `layer`. */
  private addLayer(
    { groups, words }: Part,
    index: number,
    layer: number,
    clues: readonly Clue[],
    budget: Budget,
  ): void {
    const { cells, links } = groups[index]!
    const { keys, nextKeys, fewest, most } = this
    const next = this.nodes
    spend(budget, (next - layer) * (cells.length + 1) * (words + 1))
    const mask = this.clearTable((next - layer) * (cells.length + 1))
    let terms = 0
    for (let node = layer; node < next; node++) {
      const key = (node - layer) * words
      let low = 0
      let high = cells.length
      for (let i = 0; i < links.length; i++) {
        const link = links[i]!
        const needed = link.isFirst ? clues[link.clue]!.mines : (keys[key + link.word]! >> link.shift) & 7
        low = Math.max(low, needed - link.room)
        high = Math.min(high, needed)
      }
      for (let mines = low; mines <= high; mines++) {
        const nextKey = (this.nodes - next) * words
        for (let word = 0; word < words; word++) nextKeys[nextKey + word] = keys[key + word]!
        for (let i = 0; i < links.length; i++) {
          const link = links[i]!
          nextKeys[nextKey + link.word]! += ((link.isFirst ? clues[link.clue]!.mines : 0) - mines) << link.shift
        }
        const target = next + this.findKey(this.nodes - next, words, mask)
        if (target === this.nodes) {
          this.nodes++
          fewest[target] = fewest[node]! + mines
          most[target] = most[node]! + mines
        } else {
          fewest[target] = Math.min(fewest[target]!, fewest[node]! + mines)
          most[target] = Math.max(most[target]!, most[node]! + mines)
        }
        this.sources[this.edges] = node
        this.targets[this.edges] = target
        this.laid[this.edges++] = mines
        terms += most[node]! - fewest[node]! + 1
      }
    }
    spend(budget, terms >> 1)
    this.keys = nextKeys
    this.nextKeys = keys
  }

  /** Empties enough of the hash table for `count` keys, and returns the mask of its slots. */
  private clearTable(count: number): number {
    const size = 2 << (32 - Math.clz32(count - 1))
    if (this.table.length < size) this.table = new Int32Array(size)
    const { table } = this
    for (let slot = 0; slot < size; slot++) table[slot] = -1
    return size - 1
  }

  /** The first of `nextKeys` that equals the one at `index`, which is entered in the table if it is new. */
  private findKey(index: number, words: number, mask: number): number {
    const { table, nextKeys } = this
    let hash = 0
    for (let word = 0; word < words; word++) hash = Math.imul(hash ^ nextKeys[index * words + word]!, 0x9e3779b1)
    for (let slot = hash >>> Math.clz32(mask); ; slot = (slot + 1) & mask) {
      const other = table[slot]!
      if (other < 0) {
        table[slot] = index
        return index
      }
      let word = 0
      while (word < words && nextKeys[other * words + word] === nextKeys[index * words + word]) word++
      if (word === words) return other
    }
  }

  /** Gives each node from `root` on a place for its polynomial. */
  private makeRoom(root: number, budget: Budget): void {
    const { fewest, most, offsets } = this
    const first = this.terms
    for (let node = root; node < this.nodes; node++) {
      offsets[node] = this.terms
      this.terms += most[node]! - fewest[node]! + 1
    }
    spendOnMemory(budget, (this.terms - first) * TERM_BYTES)
    if (this.forward.length < this.terms) {
      const grown = new Float64Array(Math.max(this.terms, 2 * this.forward.length))
      grown.set(this.forward.subarray(0, first))
      this.forward = grown
      this.backward = new Float64Array(grown.length)
    }
  }

  /** Visits the edges from `first` up to `end`, which fill a group of `size` cells. */
  forEachEdge(first: number, end: number, size: number, visit: EdgeVisitor): void {
    const { sources, targets, laid, fewest, most, offsets } = this
    for (let edge = first; edge < end; edge++) {
      const [source, target, mines] = [sources[edge]!, targets[edge]!, laid[edge]!]
      const to = offsets[target]! + fewest[source]! + mines - fewest[target]!
      visit(offsets[source]!, to, most[source]! - fewest[source]! + 1, choose(size, mines), mines)
    }
  }

  private countForward({ groups }: Part, edgeStarts: readonly number[], first: number): void {
    const { sources, targets, laid, fewest, most, offsets, forward } = this
    forward[first] = 1
    for (let term = first + 1; term < this.terms; term++) forward[term] = 0
    for (let index = 0; index < groups.length; index++) {
      const size = groups[index]!.cells.length
      for (let edge = edgeStarts[index]!; edge < edgeStarts[index + 1]!; edge++) {
        const source = sources[edge]!
        const target = targets[edge]!
        const ways = choose(size, laid[edge]!)
        const from = offsets[source]!
        const to = offsets[target]! + fewest[source]! + laid[edge]! - fewest[target]!
        for (let i = most[source]! - fewest[source]!; i >= 0; i--) forward[to + i]! += ways * forward[from + i]!
      }
    }
  }

  /** The mine probability of each group's cells, if each layout with `fewest + i` mines has the weight `weights[i]`. */
  risks({ part, edgeStarts, root, end, termScales }: Trace, weights: readonly number[]): number[] {
    const { sources, targets, laid, fewest, most, offsets, forward, backward } = this
    for (let term = offsets[root]!; term < offsets[end]!; term++) backward[term] = 0
    for (let i = 0; i < weights.length; i++) backward[offsets[end]! + i] = weights[i]!
    if (termScales) return wideRisks(this, part, edgeStarts, offsets[root]!, termScales)
    const risks: number[] = []
    for (let index = part.groups.length - 1; index >= 0; index--) {
      const size = part.groups[index]!.cells.length
      let mined = 0
      let clear = 0
      for (let edge = edgeStarts[index]!; edge < edgeStarts[index + 1]!; edge++) {
        const source = sources[edge]!
        const target = targets[edge]!
        const ways = choose(size, laid[edge]!)
        const from = offsets[source]!
        const to = offsets[target]! + fewest[source]! + laid[edge]! - fewest[target]!
        let weight = 0
        for (let i = most[source]! - fewest[source]!; i >= 0; i--) {
          const onward = ways * backward[to + i]!
          backward[from + i]! += onward
          weight += onward * forward[from + i]!
        }
        mined += weight * laid[edge]!
        clear += weight * (size - laid[edge]!)
      }
      risks.push(riskOf(mined, clear))
    }
    return risks.reverse()
  }
}
