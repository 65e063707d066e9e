/** The hidden side of a game: where the mines are, and where else they could as well have been. */
import type { Random } from '@parlor/core'
import { type Board, type Clue, MINE, UNKNOWN } from '../../../../packages/minesweeper/src/solver/board'
import { choose } from '../../../../packages/minesweeper/src/solver/chance'
import type { Group, Part } from '../../../../packages/minesweeper/src/solver/frontier'
import type { StuckPosition } from '../../../../packages/minesweeper/src/solver/guess/guess-outcomes'

/** One layout, indexed like its board. */
export interface World {
  /** 1 for a mine. */
  readonly mined: Uint8Array
  /** Of the cells that touch no clue, the mines are on those that come first here. So related worlds look alike. */
  readonly order: readonly number[]
}

/** The number that a safe cell shows. */
export function shownAt({ steps }: Board, { mined }: World, cell: number): number {
  let mines = 0
  for (const step of steps) mines += mined[cell + step]!
  return mines
}

function pickByWeight(weights: readonly number[], r: Random): number {
  let left = r.float() * weights.reduce((sum, weight) => sum + weight)
  const last = weights.map(Math.sign).lastIndexOf(1)
  for (let index = 0; index < last; index++) {
    left -= weights[index]!
    if (left < 0) return index
  }
  return last
}

/** Lays mines on the groups as a fair draw from the layouts that fit would, and returns how many. */
function layFrontier(
  { board, counter }: StuckPosition,
  frontier: { groups: readonly Group[]; words: number },
  clues: readonly Clue[],
  mined: Uint8Array,
  r: Random,
): number {
  const { graph } = counter
  const { groups } = frontier
  const rest = board.unknown - groups.reduce((sum, { cells }) => sum + cells.length, 0)
  graph.clear()
  const { edgeStarts, end, fewest, ways } = graph.trace(frontier, clues, counter)!
  const toFillRest = (mines: number): number => (mines < 0 || mines > rest ? 0 : choose(rest, mines))
  const weights = ways.map((count, extra) => count * toFillRest(board.mines - fewest - extra))
  const total = fewest + pickByWeight(weights, r)
  for (let index = groups.length - 1, node = end, left = total; index >= 0; index--) {
    const { cells } = groups[index]!
    const shares: number[] = []
    for (let edge = edgeStarts[index]!; edge < edgeStarts[index + 1]!; edge++) {
      const laid = graph.laid[edge]!
      const isInto = graph.targets[edge] === node
      shares.push(isInto ? choose(cells.length, laid) * graph.waysTo(graph.sources[edge]!, left - laid) : 0)
    }
    const edge = edgeStarts[index]! + pickByWeight(shares, r)
    for (const cell of r.sample(cells, graph.laid[edge]!)) mined[cell] = 1
    node = graph.sources[edge]!
    left -= graph.laid[edge]!
  }
  return total
}

/** A fair draw from the layouts that fit `clues`, and the parts of their frontier. */
function layMines(
  stuck: StuckPosition,
  clues: readonly Clue[],
  order: readonly number[],
  r: Random,
): { mined: Uint8Array; parts: Part[] } {
  const { board, counter } = stuck
  const parts = counter.split(clues)
  const groups = parts.flatMap((part) => part.groups)
  const mined = board.kinds.map((kind) => Number(kind === MINE))
  const words = Math.max(1, ...parts.map((part) => part.words))
  let left = board.mines - layFrontier(stuck, { groups, words }, clues, mined, r)
  const kinds = board.kinds.slice()
  for (const { cells } of groups) for (const cell of cells) kinds[cell] = MINE
  for (let index = 0; left > 0; index++) {
    if (kinds[order[index]!] !== UNKNOWN) continue
    mined[order[index]!] = 1
    left--
  }
  return { mined, parts }
}

/** A fair draw from the layouts that fit a position. */
export function imagine(stuck: StuckPosition, r: Random): World {
  const order = r.shuffle(stuck.cells)
  return { mined: layMines(stuck, stuck.clues, order, r).mined, order }
}

/**
 * Turns a fair draw into a fair draw in which `cell` is safe, and changes little else. Given how many mines another part
 * of the frontier holds, its layouts are equally likely, so it keeps its own wherever that number comes out the same.
 */
export function spare(stuck: StuckPosition, world: World, cell: number, r: Random): World {
  if (world.mined[cell] === 0) return world
  const { mined, parts } = layMines(stuck, [...stuck.clues, { cells: [cell], mines: 0 }], world.order, r)
  for (const { groups } of parts) {
    const cells = groups.flatMap((group) => group.cells)
    const gained = cells.reduce((sum, other) => sum + mined[other]! - world.mined[other]!, 0)
    if (gained === 0 && !cells.includes(cell)) for (const other of cells) mined[other] = world.mined[other]!
  }
  return { mined, order: world.order }
}
