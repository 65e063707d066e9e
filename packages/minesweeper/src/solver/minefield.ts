import type { Random } from '@parlor/core'
import { type Board, MINE, OPEN, UNKNOWN } from './board'

/** A layout that is being mended, indexed like a {@link Board}. */
export class Minefield {
  /** 1 for a mine. */
  readonly mined: Uint8Array
  /** The mines around each cell. */
  readonly shown: Uint8Array

  /** An empty field, in which the cells `fixed` must stay clear. */
  constructor(
    board: Board,
    private readonly fixed: readonly number[],
  ) {
    this.mined = new Uint8Array(board.kinds.length)
    this.shown = new Uint8Array(board.kinds.length)
  }

  /** Lays a mine on a clear cell or lifts one, and corrects the open numbers around it. */
  toggle(board: Board, cell: number): void {
    const change = this.mined[cell] ? -1 : 1
    this.mined[cell]! += change
    for (const step of board.steps) {
      this.shown[cell + step]! += change
      if (board.kinds[cell + step] === OPEN) board.open(cell + step, change)
    }
  }

  /**
   * Moves mines between a stuck clue and other unknown cells until the clue's cells are all clear or all mines,
   * choosing a clue that takes the fewest moves. All that was proved stays true. Returns `false` if no clue allows it.
   */
  settleClue(board: Board, r: Random): boolean {
    const { mined } = this
    const clues = board.clues()
    const unknown = board.cellsOf(UNKNOWN)
    const fixes = clues.flatMap(({ cells, mines }) => [
      { cells, value: 1, moves: mines, room: board.unknown - board.mines - (cells.length - mines) },
      { cells, value: 0, moves: cells.length - mines, room: board.mines - mines },
    ])
    const possible = fixes.filter(({ moves, room }) => moves <= room)
    if (possible.length === 0) return false
    const fewest = possible.reduce((least, { moves }) => Math.min(least, moves), 8)
    const { cells, value, moves } = r.pick(possible.filter((fix) => fix.moves === fewest))

    const partners = unknown.filter((cell) => mined[cell] !== value && !cells.includes(cell))
    const unseen = partners.filter((cell) => board.steps.every((step) => board.kinds[cell + step] !== OPEN))
    const moved = [
      ...cells.filter((cell) => mined[cell] === value),
      ...r.sample(unseen.length < moves ? partners : unseen, moves),
    ]
    for (const cell of moved) this.toggle(board, cell)
    return true
  }

  /**
   * The last resort, for a pocket that no clue can settle: trades one of its mines, or of those that wall it in, for a
   * clear cell anywhere. That undoes proofs, so `board` is of no use afterwards.
   */
  shake(board: Board, r: Random): void {
    const { mined, fixed } = this
    const unknown = board.cellsOf(UNKNOWN)
    const inPocket = unknown.filter((cell) => mined[cell])
    const wall = unknown.flatMap((cell) => board.around(cell, 255)).filter((cell) => board.kinds[cell] === MINE)
    const isWalledIn = board.clues().length === 0 && wall.length > 0
    const clear = [...(isWalledIn ? [] : board.cellsOf(OPEN)), ...unknown].filter(
      (cell) => !mined[cell] && !fixed.includes(cell),
    )
    if (clear.length === 0) return
    this.toggle(board, r.pick(isWalledIn ? wall : inPocket))
    this.toggle(board, r.pick(clear))
  }
}
