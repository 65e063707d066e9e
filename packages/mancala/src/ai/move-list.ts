import { MAX_PLIES, type Sequel } from './trees/tree'

/**
 * The moves of each position on the line being searched, kept in order of promise. A move is packed into one integer,
 * with its promise in the high bits, so that sorting the integers sorts the moves.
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

/** A move as one integer. `promise` must fit in 25 bits with its sign. */
export function packMove(promise: number, pit: number, sequel: Sequel): number {
  return (promise << 7) | (pit << 2) | sequel
}

/** The promise of a packed move. */
export function promiseOf(move: number): number {
  return move >> 7
}

/** The pit of a packed move. */
export function pitOf(move: number): number {
  return (move >> 2) & 31
}

/** The sequel of a packed move. */
export function sequelOf(move: number): Sequel {
  return (move & 3) as Sequel
}
