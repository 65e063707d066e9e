/** Joins the parts through the mine count: a layout of the frontier weighs as much as the ways to fill the rest. */
import { type Budget, spend } from './budget'
import { riskOf, TINY } from './chance'
import type { Trace } from './graph'
import { narrow, ratio, type Wide, wide } from './wide-number'

const NOTHING: Wide = { value: 0, scale: 0 }

/** The unknown cells, how many of them touch no clue, and the mines among them all. */
export interface UnknownCells {
  readonly unknown: number
  readonly rest: number
  readonly mines: number
}

/** How the mine count bears on the parts. */
export interface PartWeights {
  /** For each part, the probability of any one of its layouts, indexed like its `ways` and scaled against them. */
  readonly weights: readonly (readonly number[])[]
  /** The mine probability of a cell that touches no clue. */
  readonly restRisk: number
  /** The share of all the layouts of the unknown cells that fit the clues. */
  readonly share: Wide
}

/** The chance that random mines give the frontier one given layout that has `used` of them. */
function chanceOfLayout({ unknown, rest, mines }: UnknownCells, used: number): Wide {
  let value = 1
  let scale = 0
  for (let cell = 0; cell < unknown - rest; cell++) {
    value *= (cell < used ? mines - cell : unknown - mines - (cell - used)) / (unknown - cell)
    if (value < 1e-200) ({ value, scale } = wide(value, scale))
  }
  return wide(value, scale)
}

/** Wide numbers in two lists. Each then takes 16 bytes, which the node that it took to work out has paid for. */
interface WideList {
  readonly values: number[]
  readonly scales: number[]
}

function append(list: WideList, { value, scale }: Wide): void {
  list.values.push(value)
  list.scales.push(scale)
}

function itemOf({ values, scales }: WideList, index: number): Wide {
  return { value: values[index]!, scale: scales[index]! }
}

/** {@link chanceOfLayout} for `fewest` mines and each of the `span` counts after it. */
function chancesOfLayouts(totals: UnknownCells, fewest: number, span: number): WideList {
  const chances: WideList = { values: [], scales: [] }
  let last = NOTHING
  for (let used = fewest; used <= fewest + span; used++) {
    const left = totals.mines - used
    if (left < 0 || left > totals.rest) last = NOTHING
    else if (last === NOTHING) last = chanceOfLayout(totals, used)
    else last = wide((last.value * (left + 1)) / (totals.rest - left), last.scale)
    append(chances, last)
  }
  return chances
}

/** The weight of going on from each number of mines before a part, given the same for after it. */
function throughPart({ ways, scales }: Trace, after: WideList): WideList {
  const before: WideList = { values: [], scales: [] }
  for (let used = 0; used + ways.length <= after.values.length; used++) {
    let sum = 0
    let top = 0
    for (let extra = 0; extra < ways.length; extra++) {
      const term = ways[extra]! * after.values[used + extra]!
      if (term === 0) continue
      const scale = after.scales[used + extra]! + (scales?.[extra] ?? 0)
      if (sum === 0 || scale > top) {
        sum = narrow(sum, sum === 0 ? 0 : top - scale)
        top = scale
      }
      sum += narrow(term, scale - top)
    }
    append(before, wide(sum, top))
  }
  return before
}

/**
 * Goes backwards over the parts in wide numbers, then forwards in probabilities, which fit a double. Returns
 * `undefined` if the clues need more or fewer mines than there are.
 */
export function applyMineCount(
  traces: readonly Trace[],
  totals: UnknownCells,
  budget: Budget,
): PartWeights | undefined {
  let fewest = 0
  let span = 0
  for (const trace of traces) {
    spend(budget, (span + 1) * trace.ways.length)
    fewest += trace.fewest
    span += trace.ways.length - 1
  }
  const onward = [chancesOfLayouts(totals, fewest, span)]
  for (let index = traces.length - 1; index >= 0; index--) onward.push(throughPart(traces[index]!, onward.at(-1)!))
  onward.reverse()
  const share = itemOf(onward[0]!, 0)
  if (share.value === 0) return undefined

  // The probability that the parts so far hold each number of mines above their fewest.
  let held = [1]
  const weights = traces.map(({ ways, scales }, index) => {
    const [before, after] = [onward[index]!, onward[index + 1]!]
    const next = after.values.map(() => 0)
    const weight = ways.map((count, extra) => {
      let total = 0
      for (let used = 0; used < held.length; used++) {
        if (count === 0 || held[used] === 0 || after.values[used + extra] === 0) continue
        const flow = Math.max(
          held[used]! * ratio(itemOf(after, used + extra), itemOf(before, used), count, scales?.[extra]),
          TINY,
        )
        next[used + extra]! += flow
        total += flow
      }
      return total && Math.max(total / count, TINY)
    })
    held = next
    return weight
  })

  let mined = 0
  let clear = 0
  held.forEach((chance, used) => {
    mined += chance * (totals.mines - fewest - used)
    clear += chance * (totals.rest - (totals.mines - fewest - used))
  })
  return { weights, restRisk: riskOf(mined, clear), share }
}
