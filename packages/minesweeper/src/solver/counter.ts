import type { Board, Clue } from './board'
import { type Budget, spend, spendOnMemory } from './budget'
import { type Part, splitFrontier } from './frontier'
import { Graph, type Trace } from './graph'
import { applyMineCount } from './mine-count'
import type { Wide } from './wide-number'

/** The exact mine probabilities that some clues give. */
export interface Odds {
  readonly parts: readonly Part[]
  /** The probability for each cell of a group, by part and then group. */
  readonly risks: readonly (readonly number[])[]
  /** How many unknown cells touch no clue. */
  readonly rest: number
  /** The probability for each of those. */
  readonly restRisk: number
  /** The share of all the layouts of the unknown cells that fit. Two of these give the probability of an added clue. */
  readonly share: Wide
}

/** Roughly what V8 takes for a clue, for its share of a part, and for each of its cells there. */
const CLUE_BYTES = 200
const PART_BYTES = 400
const LINK_BYTES = 120

/** Up to this many cells, the clues cannot take enough memory to be worth counting first. */
const SMALL_BOARD = 2500

/** Counts layouts on boards of one size, within one budget, reusing its memory. */
export class Counter implements Budget {
  readonly graph = new Graph()
  private readonly scratch: Int32Array

  constructor(
    board: Board,
    public left = 0,
  ) {
    this.scratch = new Int32Array(board.kinds.length)
  }

  /** The clues of a board, which are paid for before they are listed. */
  cluesOf(board: Board): ReturnType<Board['clues']> {
    if (board.kinds.length > SMALL_BOARD) this.payForClues(board.countClues())
    return board.clues()
  }

  /** Clues are listed to be split, so this also refuses those whose split would be refused. */
  private payForClues(count: number): void {
    spendOnMemory(this, count * CLUE_BYTES)
    const { left } = this
    spendOnMemory(this, count * (PART_BYTES + LINK_BYTES))
    this.left = left
  }

  /** The independent parts of some clues. */
  split(clues: readonly Clue[]): Part[] {
    spend(this, clues.length * 8)
    spendOnMemory(
      this,
      clues.reduce((bytes, { cells }) => bytes + PART_BYTES + cells.length * LINK_BYTES, 0),
    )
    return splitFrontier(clues, this.scratch, this)
  }

  /** The odds under `clues`, which may include suppositions; `undefined` if no layout fits. */
  count(board: Board, clues: readonly Clue[]): Odds | undefined {
    const traces: Trace[] = []
    this.graph.clear()
    for (const part of this.split(clues)) {
      const trace = this.graph.trace(part, clues, this)
      if (!trace) return undefined
      traces.push(trace)
    }
    return this.join(board, traces)
  }

  /**
   * Counts under `clues`, which some layout must fit, and one more on `cells`, for one number of mines after another.
   * The parts that `cells` do not touch are traced once. The function returned is good until the next count.
   */
  countWith(board: Board, clues: readonly Clue[], cells: readonly number[]): (mines: number) => Odds | undefined {
    const { graph } = this
    const added = { cells, mines: 0 }
    const all = [...clues, added]
    const parts = this.split(all)
    const touched = parts.find(({ groups }) => groups.some(({ links }) => links[0]!.clue === clues.length))!
    graph.clear()
    const others = parts.filter((part) => part !== touched).map((part) => graph.trace(part, all, this)!)
    const mark = graph.mark()
    return (mines) => {
      added.mines = mines
      graph.rewind(mark)
      const trace = graph.trace(touched, all, this)
      return trace && this.join(board, [trace, ...others])
    }
  }

  /** The odds, from the traces of all the parts. */
  join({ unknown, mines }: Board, traces: readonly Trace[]): Odds | undefined {
    let rest = unknown
    for (const { part } of traces) for (const { cells } of part.groups) rest -= cells.length
    const joined = applyMineCount(traces, { unknown, rest, mines }, this)
    if (!joined) return undefined
    const risks = traces.map((trace, index) => this.graph.risks(trace, joined.weights[index]!))
    return { parts: traces.map(({ part }) => part), risks, rest, restRisk: joined.restRisk, share: joined.share }
  }
}

/** Visits each group of the frontier with the mine probability of its cells. */
export function forEachGroup({ parts, risks }: Odds, visit: (cells: readonly number[], risk: number) => void): void {
  for (let part = 0; part < parts.length; part++) {
    const { groups } = parts[part]!
    for (let group = 0; group < groups.length; group++) visit(groups[group]!.cells, risks[part]![group]!)
  }
}

/** The mine probability by cell. Only the entries of unknown cells mean anything. */
export function riskByCell(
  board: Board,
  odds: Odds,
  risks: Float64Array = new Float64Array(board.kinds.length),
): Float64Array {
  risks.fill(odds.restRisk)
  forEachGroup(odds, (cells, risk) => {
    for (const cell of cells) risks[cell] = risk
  })
  return risks
}
