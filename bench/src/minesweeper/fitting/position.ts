/** Positions in which the player must guess: reaching them, and putting them aside for later. */
import { Board, SAFE, UNKNOWN } from '../../../../packages/minesweeper/src/solver/board'
import { playByClueLogic } from '../../../../packages/minesweeper/src/solver/clue-logic'
import { Counter } from '../../../../packages/minesweeper/src/solver/counter'
import { findSafeCells } from '../../../../packages/minesweeper/src/solver/find-safe-cells'
import { type StuckPosition, stuckPosition } from '../../../../packages/minesweeper/src/solver/guess/guess-outcomes'
import { shownAt, type World } from './world'

/** The facts of a board. */
export type Snapshot = Pick<Board, 'rows' | 'cols' | 'mines' | 'unknown' | 'kinds' | 'unknownAround' | 'missing'>

/** A counter that never runs out. */
export function counterFor(board: Board): Counter {
  return new Counter(board, Number.MAX_SAFE_INTEGER)
}

/** The facts of a board that will not change again. */
export function snapshotOf({ rows, cols, mines, unknown, kinds, unknownAround, missing }: Snapshot): Snapshot {
  return { rows, cols, mines, unknown, kinds, unknownAround, missing }
}

/** A board of one's own to play on. */
export function boardFrom({ rows, cols, mines, unknown, kinds, unknownAround, missing }: Snapshot): Board {
  const board = new Board(rows, cols, mines)
  board.unknown = unknown
  board.kinds.set(kinds)
  board.unknownAround.set(unknownAround)
  board.missing.set(missing)
  return board
}

/** The position that a snapshot was taken of. */
export function reopen(snapshot: Snapshot): StuckPosition {
  const board = boardFrom(snapshot)
  const counter = counterFor(board)
  return stuckPosition(board, counter.count(board, board.clues())!, counter)
}

/** Opens a safe cell on a copy of a board, and all that logic then proves. Returns `undefined` if that wins. */
export function playOn(from: Snapshot, counter: Counter, world: World, cell: number): StuckPosition | undefined {
  const board = boardFrom(from)
  board.prove(cell, SAFE)
  for (;;) {
    playByClueLogic(board, (safe) => board.open(safe, shownAt(board, world, safe)))
    if (board.unknown === board.mines) return undefined
    const found = findSafeCells(board, counter)
    if (!('safe' in found)) return stuckPosition(board, found, counter)
    for (const safe of found.safe) if (board.kinds[safe] === UNKNOWN) board.prove(safe, SAFE)
  }
}
