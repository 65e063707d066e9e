import { spend } from '../budget'
import { choose } from '../chance'
import { narrow } from '../wide-number'
import type { StuckPosition } from './guess-outcomes'

/** How many layouts fit. Only for a position with few unknown cells, since a double must hold all their layouts. */
export function countLayouts({ board, odds: { share } }: StuckPosition): number {
  return Math.round(narrow(share.value * choose(board.unknown, board.mines), share.scale))
}

/** Visits every layout that fits, as a list by cell in which 1 is an unknown cell with a mine. The list is reused. */
export function forEachLayout(
  { board, cells: unknown, clues, odds: { parts }, counter }: StuckPosition,
  visit: (mined: Uint8Array) => void,
): void {
  // Traced as one part with the rest of the board as a last group, the graph knows which mine counts lead anywhere.
  const frontier = parts.flatMap((part) => part.groups)
  const touched = new Set(frontier.flatMap(({ cells }) => cells))
  const groups = [...frontier, { cells: unknown.filter((cell) => !touched.has(cell)), links: [] }]
  const { graph } = counter
  graph.clear()
  const { edgeStarts, end } = graph.trace(
    { groups, words: Math.max(1, ...parts.map(({ words }) => words)) },
    clues,
    counter,
  )!
  const mined = new Uint8Array(board.kinds.length)

  /** Lays `count` mines in a group from its cell `first` on, in every way, and goes on to the groups before it. */
  function fill(index: number, first: number, count: number, node: number, left: number): void {
    if (count === 0) {
      if (index === 0) visit(mined)
      else walk(index - 1, node, left)
      return
    }
    const { cells } = groups[index]!
    for (let i = first; i + count <= cells.length; i++) {
      mined[cells[i]!] = 1
      fill(index, i + 1, count - 1, node, left)
      mined[cells[i]!] = 0
    }
  }

  function walk(index: number, node: number, mines: number): void {
    spend(counter, (edgeStarts[index + 1]! - edgeStarts[index]!) >> 4)
    for (let edge = edgeStarts[index]!; edge < edgeStarts[index + 1]!; edge++) {
      if (graph.targets[edge] !== node) continue
      const source = graph.sources[edge]!
      const laid = graph.laid[edge]!
      if (graph.waysTo(source, mines - laid) > 0) fill(index, 0, laid, source, mines - laid)
    }
  }

  walk(groups.length - 1, end, board.mines)
}
