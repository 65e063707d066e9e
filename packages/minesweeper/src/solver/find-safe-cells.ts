import { type Board, contradiction, UNKNOWN } from './board'
import { type Counter, type Odds, riskByCell } from './counter'
import type { Trace } from './graph'

/** Safe cells that only counting finds, and the open cells whose numbers prove them. */
export interface SafeCells {
  readonly kind: 'frontier' | 'mine-count'
  readonly safe: readonly number[]
  readonly clues: readonly number[]
}

/**
 * Looks for safe cells where clue logic is stuck: in each part by itself, smallest first, and then with the mine
 * count. If there are none, it returns the odds. Throws `too-large` past the counter's budget.
 */
export function findSafeCells(board: Board, counter: Counter): SafeCells | Odds {
  const clues = counter.cluesOf(board)
  const traces: Trace[] = []
  counter.graph.clear()
  for (const part of counter.split(clues).sort((a, b) => a.groups.length - b.groups.length)) {
    const trace = counter.graph.trace(part, clues, counter) ?? contradiction()
    // With any positive weights, a risk is 0 exactly where no layout has a mine.
    const risks = counter.graph.risks(
      trace,
      trace.ways.map(() => 1),
    )
    if (risks.includes(0)) {
      const links = part.groups.flatMap((group) => group.links).filter(({ isFirst }) => isFirst)
      const safe = part.groups.flatMap(({ cells }, index) => (risks[index] === 0 ? cells : []))
      return { kind: 'frontier', safe, clues: links.map(({ clue }) => clues[clue]!.at) }
    }
    traces.push(trace)
  }

  const odds = counter.join(board, traces) ?? contradiction()
  if (odds.restRisk > 0 && !odds.risks.some((risks) => risks.includes(0))) return odds
  const risks = riskByCell(board, odds)
  const safe = board.cellsOf(UNKNOWN).filter((cell) => risks[cell] === 0)
  return { kind: 'mine-count', safe, clues: clues.map(({ at }) => at) }
}
