/** Fifty-fifties: two ways to lay some mines that no cell outside them can ever tell apart. */
import { type Board, OPEN, UNKNOWN } from '../board'
import type { StuckPosition } from './guess-outcomes'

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

/** The cells that touch just one of `cell` and its neighbour `along` further on. `across` is the other direction. */
export function pairWatchers(cell: number, along: number, across: number): number[] {
  const [before, after] = [cell - along, cell + 2 * along]
  return [before - across, before, before + across, after - across, after, after + across]
}

/** A cell of a chain that holds its mines on one side or the other, and that nothing outside it can settle. */
function inBlindChain({ board, clues }: StuckPosition): number | undefined {
  const partners = new Map<number, number[]>()
  const join = (cell: number, other: number): void => void partners.set(cell, [...(partners.get(cell) ?? []), other])
  for (const { cells, mines } of clues) {
    if (cells.length !== 2 || mines !== 1) continue
    join(cells[0]!, cells[1]!)
    join(cells[1]!, cells[0]!)
  }
  for (const first of partners.keys()) {
    const sides = chainFrom(first, partners)
    if (isBalanced(board, sides)) return first
    for (const cell of sides.keys()) partners.delete(cell)
  }
  return undefined
}

/** One of two cells that nothing else can tell apart and that are not both mines: both are safe, or it is a toss-up. */
function inBlindPair({ board, cells, clues, counter }: StuckPosition): number | undefined {
  const { kinds, width } = board
  const isBlind = (cell: number): boolean => kinds[cell] !== OPEN && kinds[cell] !== UNKNOWN
  const beginsPair = (cell: number, along: number, across: number): boolean =>
    kinds[cell + along] === UNKNOWN &&
    isBlind(cell - along) &&
    pairWatchers(cell, along, across).every(isBlind) &&
    !counter.count(board, [...clues, { cells: [cell, cell + along], mines: 2 }])
  return cells.find((cell) => beginsPair(cell, 1, width) || beginsPair(cell, width, 1))
}

/**
 * A cell that risks only a fifty-fifty which no play could avoid. Taking it now costs nothing, and what it shows may
 * save another guess.
 */
export function forcedGuess(stuck: StuckPosition): number | undefined {
  return inBlindChain(stuck) ?? inBlindPair(stuck)
}
