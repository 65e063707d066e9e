import { type Board, type Clue, UNKNOWN } from './board'
import { type Counter, forEachGroup, type Odds } from './counter'
import { bitCount } from './local'
import { ratio } from './wide'

/** A position in which no cell is safe, and every proved mine is marked. */
export interface Dilemma {
  readonly board: Board
  readonly clues: readonly Clue[]
  readonly odds: Odds
  /** The mine probability by cell. */
  readonly risks: Float64Array
  readonly counter: Counter
}

/** Visits the odds after each number that a cell can show, with the probability of that number. */
export function forEachOutcome(
  { board, clues, odds, risks, counter }: Dilemma,
  cell: number,
  visit: (after: Odds, chance: number) => void,
): void {
  const shown = { cells: board.around(cell), mines: 0 }
  const supposed = [...clues, { cells: [cell], mines: 0 }, shown]
  const parts = counter.split(supposed)
  for (let left = 1 - risks[cell]!; shown.mines <= shown.cells.length && left > 1e-9; shown.mines++) {
    const after = counter.count(board, supposed, parts)
    if (!after) continue
    const chance = ratio(after.share, odds.share)
    left -= chance
    visit(after, chance)
  }
}

export function shortlist({ board, risks }: Dilemma, size: number): number[] {
  const seen = new Set<number>()
  const ranked: { cell: number; score: number }[] = []
  for (const cell of board.cellsOf(UNKNOWN)) {
    const around = board.around(cell)
    const zero = around.reduce((chance, other) => chance * (1 - risks[other]!), 1)
    const score = (1 - risks[cell]!) * (1 + 0.15 * zero - 0.002 * bitCount(board.unknownAround[cell]!))
    if (!seen.has(score)) ranked.push({ cell, score })
    seen.add(score)
  }
  return ranked
    .sort((a, b) => b.score - a.score)
    .slice(0, size)
    .map(({ cell }) => cell)
}

export function score(dilemma: Dilemma, cell: number): number {
  let total = 0
  let outcomes = 0
  forEachOutcome(dilemma, cell, (after, chance) => {
    let safe = -1
    let least = after.rest > 0 ? after.restRisk : 1
    forEachGroup(after, (cells, risk) => {
      if (risk === 0) safe += cells.length
      else least = Math.min(least, risk)
    })
    outcomes++
    total += chance * (1 - Math.min(least, 0.5) * (safe > 0 ? 0.3 / safe : 1) - (safe > 0 ? 0 : 0.03))
  })
  return outcomes > 1 ? total : total / 2
}

export function lookAhead(dilemma: Dilemma): number {
  let best = { cell: -1, score: -1 }
  for (const cell of shortlist(dilemma, 12)) {
    if (1 - dilemma.risks[cell]! <= best.score) continue
    const value = score(dilemma, cell)
    if (value > best.score) best = { cell, score: value }
  }
  return best.cell
}
