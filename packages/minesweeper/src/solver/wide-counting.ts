/**
 * The two passes over a part's graph, for a part with more layouts than a double can hold. Each term of a polynomial is
 * then a wide number. The way back needs no scales of its own, since a term's weight times its count is a probability.
 */
import { riskOf, TINY } from './chance'
import type { Part } from './frontier'
import { narrow, sum } from './wide-number'

/** One edge: `length` terms at `from` lead to as many at `to`, in `ways` ways each. */
export type EdgeVisitor = (from: number, to: number, length: number, ways: number, laid: number) => void

/** What the passes need of a graph. */
export interface Terms {
  readonly forward: Float64Array
  readonly backward: Float64Array
  forEachEdge(first: number, end: number, size: number, visit: EdgeVisitor): void
}

/** Counts the terms after `first`, which are all 0, and returns the scale of each term from `first` on. */
export function countWide(
  graph: Terms,
  { groups }: Part,
  edgeStarts: readonly number[],
  first: number,
  end: number,
): Int32Array {
  const { forward } = graph
  const scales = new Int32Array(end - first)
  const add: EdgeVisitor = (from, to, length, ways) => {
    for (let i = 0; i < length; i++) {
      const { value, scale } = sum(
        forward[to + i]!,
        scales[to + i - first]!,
        ways * forward[from + i]!,
        scales[from + i - first]!,
      )
      forward[to + i] = value
      scales[to + i - first] = scale
    }
  }
  groups.forEach(
    ({ cells }, index) => void graph.forEachEdge(edgeStarts[index]!, edgeStarts[index + 1]!, cells.length, add),
  )
  return scales
}

/** The mine probability of each group's cells, once the last node's terms have their weights. */
export function wideRisks(
  graph: Terms,
  { groups }: Part,
  edgeStarts: readonly number[],
  first: number,
  scales: Int32Array,
): number[] {
  const { forward, backward } = graph
  const risks: number[] = []
  for (let index = groups.length - 1; index >= 0; index--) {
    const size = groups[index]!.cells.length
    let mined = 0
    let clear = 0
    graph.forEachEdge(edgeStarts[index]!, edgeStarts[index + 1]!, size, (from, to, length, ways, laid) => {
      for (let i = 0; i < length; i++) {
        if (forward[from + i] === 0 || backward[to + i] === 0) continue
        const onward = Math.max(
          narrow(ways * backward[to + i]!, scales[from + i - first]! - scales[to + i - first]!),
          TINY,
        )
        const weight = Math.max(onward * forward[from + i]!, TINY)
        backward[from + i]! += onward
        mined += weight * laid
        clear += weight * (size - laid)
      }
    })
    risks.push(riskOf(mined, clear))
  }
  return risks.reverse()
}
