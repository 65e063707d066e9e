import type { Random } from '@parlor/core'
import { type Board, type Clue, MINE, OPEN, UNKNOWN } from './board'

/** A way to settle a clue: flip `moves` of its cells from `value`, and as many other unknown cells to it. */
interface Fix {
  readonly cells: readonly number[]
  readonly value: number
  readonly moves: number
  readonly cost: number
}

/** The fixes that cost least. One that would take the unknown cells further from `density` counts half a move more. */
function cheapestFixes(board: Board, clues: readonly Clue[], density: number): Fix[] {
  const isCrowded = board.mines > density * board.unknown
  let best: Fix[] = []
  const consider = (fix: Fix, room: number): void => {
    if (fix.moves > room || fix.cost > (best[0]?.cost ?? fix.cost)) return
    if (fix.cost !== best[0]?.cost) best = []
    best.push(fix)
  }
  for (const { cells, mines } of clues) {
    const clear = cells.length - mines
    consider(
      { cells, value: 1, moves: mines, cost: mines + (isCrowded ? 0.5 : 0) },
      board.unknown - board.mines - clear,
    )
    consider({ cells, value: 0, moves: clear, cost: clear + (isCrowded ? 0 : 0.5) }, board.mines - mines)
  }
  return best
}

/** A layout that is being mended, indexed like a {@link Board}. */
export class Minefield {
  /** 1 for a mine. */
  readonly mined: Uint8Array
  /** The mines around each cell. */
  readonly shown: Uint8Array
  private readonly density: number

  /** An empty field for a blank board, in which the cells `fixed` must stay clear. */
  constructor(
    blank: Board,
    private readonly fixed: readonly number[],
  ) {
    this.mined = new Uint8Array(blank.kinds.length)
    this.shown = new Uint8Array(blank.kinds.length)
    this.density = blank.mines / blank.unknown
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

  /** Moves a few mines so that a stuck board can go on. Returns `false` if it must be played again from the start. */
  mend(board: Board, r: Random): boolean {
    const unknown = board.cellsOf(UNKNOWN)
    const clues = board.clues()
    const fixes = cheapestFixes(board, clues, this.density)
    // Trades within a few cells can undo each other from one play to the next, so now and then a mine leaves them.
    if (r.int(1, unknown.length) === 1 || (clues.length > 0 && fixes.length === 0)) {
      this.thinPocket(board, unknown, r)
      return false
    }
    if (clues.length === 0) this.breachWall(board, unknown, r)
    else this.settleClue(board, unknown, r.pick(fixes), r)
    return true
  }

  /** Makes a clue's cells all clear or all mines, by trading with cells that no clue sees if there are enough. */
  private settleClue(board: Board, unknown: readonly number[], { cells, value, moves }: Fix, r: Random): void {
    const { mined } = this
    const partners = unknown.filter((cell) => mined[cell] !== value && !cells.includes(cell))
    const unseen = partners.filter((cell) => !board.touches(cell, OPEN))
    const traded = r.sample(unseen.length < moves ? partners : unseen, moves)
    for (const cell of [...cells.filter((own) => mined[own] === value), ...traded]) this.toggle(board, cell)
  }

  /** Where proved mines wall in all that is left, moves one of them inside. */
  private breachWall(board: Board, unknown: readonly number[], r: Random): void {
    const breach = r.pick(board.cellsOf(MINE).filter((cell) => board.unknownAround[cell] !== 0))
    board.unproveMine(breach)
    this.toggle(board, breach)
    this.toggle(board, r.pick(unknown.filter((cell) => !this.mined[cell])))
  }

  /** Where what is left is too small to trade within, moves one of its mines to a clear cell anywhere. */
  private thinPocket(board: Board, unknown: readonly number[], r: Random): void {
    const { mined, fixed } = this
    const clear = [...board.cellsOf(OPEN), ...unknown].filter((cell) => !mined[cell] && !fixed.includes(cell))
    if (clear.length === 0) return
    this.toggle(board, r.pick(unknown.filter((cell) => mined[cell])))
    this.toggle(board, r.pick(clear))
  }
}
