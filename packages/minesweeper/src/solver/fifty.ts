/** Fifty-fifties: two ways to lay some mines that no cell outside them can ever tell apart. */
import { type Board, type Clue, OPEN, UNKNOWN } from './board'
import type { Counter } from './counter'

/** The cells linked to `first` by clues of one mine in two cells, each with the side, 1 or -1, that it is on. */
function chainFrom(first: number, partners: ReadonlyMap<number, readonly number[]>): Map<number, number> {
  const sides = new Map([[first, 1]])
  for (const [cell, side] of sides) for (const other of partners.get(cell)!) sides.set(other, -side)
  return sides
}

/** Whether the mine count, and every cell outside a chain that could be opened, sees as much of each side. */
function isBalanced({ kinds, steps }: Board, sides: ReadonlyMap<number, number>): boolean {
  let total = 0
  for (const [cell, side] of sides) {
    total += side
    for (const step of steps) {
      const other = cell + step
      if ((kinds[other] !== OPEN && kinds[other] !== UNKNOWN) || sides.has(other)) continue
      if (steps.reduce((sum, next) => sum + (sides.get(other + next) ?? 0), 0) !== 0) return false
    }
  }
  return total === 0
}

/** The unknown cells among `watchers`, which must all be mines to keep a secret; `undefined` if one is open. */
export function blockers({ kinds }: Board, watchers: readonly number[]): number[] | undefined {
  return watchers.some((cell) => kinds[cell] === OPEN) ? undefined : watchers.filter((cell) => kinds[cell] === UNKNOWN)
}

/** The cells that touch just one of `cell` and its neighbour `along` further on. `across` is the other direction. */
export function pairWatchers(cell: number, along: number, across: number): number[] {
  const [before, after] = [cell - along, cell + 2 * along]
  return [before - across, before, before + across, after - across, after, after + across]
}

/**
 * A cell that risks only a fifty-fifty which no play could avoid. Taking it now costs nothing, and what it shows may
 * save another guess.
 */
export function forcedGuess(board: Board, clues: readonly Clue[], counter: Counter): number | undefined {
  const partners = new Map<number, number[]>()
  for (const { cells, mines } of clues) {
    if (cells.length !== 2 || mines !== 1) continue
    cells.forEach((cell, index) => void partners.set(cell, [...(partners.get(cell) ?? []), cells[1 - index]!]))
  }
  for (const first of partners.keys()) {
    const sides = chainFrom(first, partners)
    if (isBalanced(board, sides)) return first
    for (const cell of sides.keys()) partners.delete(cell)
  }

  // Two cells that nothing else can tell apart, and that are not both mines, are either both safe or a fifty-fifty.
  const { kinds, width } = board
  const isBlind = (cell: number): boolean => kinds[cell] !== OPEN && kinds[cell] !== UNKNOWN
  for (const cell of board.cellsOf(UNKNOWN)) {
    for (const along of [1, width]) {
      if (kinds[cell + along] !== UNKNOWN || !isBlind(cell - along)) continue
      if (!pairWatchers(cell, along, width + 1 - along).every(isBlind)) continue
      if (!counter.count(board, [...clues, { cells: [cell, cell + along], mines: 2 }])) return cell
    }
  }
  return undefined
}
