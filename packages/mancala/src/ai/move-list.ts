import { MAX_PLIES, type MoveResult } from './trees/tree'

/**
 * The moves of each position on the line being searched, kept in order of how good they look. A move is packed into one integer,
 * with its ordering score in the high bits, so that sorting the integers sorts the moves.
 */
export function createMoveLists(width: number): Int32Array {
  return new Int32Array(MAX_PLIES * width)
}

/** Inserts a move into the sorted list from `first` up to `end`. Of equal moves, that nearest the store goes first. */
export function insertMove(lists: Int32Array, first: number, end: number, move: number): void {
  let place = end
  for (; place > first && lists[place - 1]! < move; place--) lists[place] = lists[place - 1]!
  lists[place] = move
}

/** A move as one integer. `orderingScore` must fit in 25 bits with its sign. */
export function packMove(orderingScore: number, pit: number, result: MoveResult): number {
  return (orderingScore << 7) | (pit << 2) | result
}

/** The ordering score of a packed move. */
export function orderingScoreOf(move: number): number {
  return move >> 7
}

/** The pit of a packed move. */
export function pitOf(move: number): number {
  return (move >> 2) & 31
}

/** The result of a packed move. */
export function moveResultOf(move: number): MoveResult {
  return (move & 3) as MoveResult
}
