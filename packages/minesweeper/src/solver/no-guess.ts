import { createRng, draw, type Random, RuleError, type Seed } from '@parlor/core'
import { readFields, readSeed } from '@parlor/core/kit'
import type { BoardSize } from '../model/levels'
import type { LevelBoard } from '../model/options'
import type { Position } from '../model/state'
import { readSize, readStart } from '../play/board'
import { toLayout } from '../rules/grid'
import { keptClear, layMines } from '../rules/lay'
import { Board, SAFE } from './board'
import { type Budget, ifAffordable, readNodes, type SolverLimits, spend } from './budget'
import { playByClueLogic } from './clue-logic'
import { Counter } from './counter'
import { findSafeCells } from './find-safe-cells'
import { Minefield } from './minefield'

/** What a no-guess board is made from, besides its level or size. */
export interface NoGuessSettings {
  /** Decides the board, together with `start`. */
  readonly seed: Seed
  /** The cell that play begins from, usually the player's first click. */
  readonly start: Position
}

/** A level or a size, a seed, and where play begins. */
export type NoGuessOptions = (LevelBoard | BoardSize) & NoGuessSettings

/** A board that needs no guess, as options for `createGame`. */
export interface NoGuessBoard {
  /** Rows of `.` and `*`. */
  readonly layout: readonly string[]
  /** The cell from which logic clears the board. Its neighbours are clear too, as far as the board allows. */
  readonly start: Position
}

const BOARD_NODES = 100_000_000

/** A position that takes more than this to count is mended instead, which keeps the board well within `hint`'s reach. */
const COUNT_NODES = 200_000

/** Plays a field from its start, mending it wherever logic is stuck. Returns whether it needed no mending. */
function playThrough(board: Board, field: Minefield, counter: Counter, r: Random, budget: Budget): boolean {
  for (let isUntouched = true; ; ) {
    playByClueLogic(board, (cell) => board.open(cell, field.shown[cell]!))
    if (board.unknown === board.mines) return isUntouched
    counter.left = COUNT_NODES
    const found = ifAffordable(() => findSafeCells(board, counter))
    spend(budget, COUNT_NODES - counter.left + (board.kinds.length >> 2) + 100)
    if (found && 'safe' in found) {
      for (const cell of found.safe) board.prove(cell, SAFE)
      continue
    }
    // Mending lists every clue, and sifts every unknown cell for mines to trade.
    spend(budget, (board.kinds.length >> 2) + board.unknown + 12 * board.countClues())
    if (!field.mend(board, r)) return false
    isUntouched = false
  }
}

function search(size: BoardSize, start: Position, r: Random, budget: Budget): string[] {
  const { rows, cols, mines } = size
  const blank = new Board(rows, cols, mines)
  const cellOf = (index: number): number => blank.cellAt(Math.floor(index / cols), index % cols)
  const clear = keptClear(r, size, start, 'opening')
  const bits = layMines(r, size, clear)
  const field = new Minefield(blank, clear.map(cellOf))
  bits.forEach((bit, index) => void (bit && field.toggle(blank, cellOf(index))))

  // Moving a mine can spoil a proof that came before, so a board stands only once it is played through untouched.
  const counter = new Counter(blank)
  for (let isProved = false; !isProved; ) {
    spend(budget, rows * cols * 3 + 100)
    const board = new Board(rows, cols, mines)
    board.prove(board.cellAt(start.row, start.col), SAFE)
    isProved = playThrough(board, field, counter, r, budget)
  }
  return toLayout(
    bits.map((_, index) => field.mined[cellOf(index)]!),
    rows,
    cols,
  )
}

/**
 * Makes a board that logic, the mine count included, clears from `start`. It lays the mines at random, moves a few
 * wherever logic is stuck, and proves the result from scratch. The board for a seed may change between releases, so
 * store the layout.
 *
 * @param limits - `nodes` is the work allowed for the whole search.
 * @throws `invalid-options` for a bad option, with its name as the `path`; `too-large` past 1,000 cells a side, or if
 * no board is found within the budget, as when none exists.
 * @example
 * ```ts
 * import { createGame, view } from '@parlor/minesweeper'
 * import { autoplay, generateNoGuess } from '@parlor/minesweeper/solver'
 *
 * const board = generateNoGuess({ level: 'expert', seed: 1, start: { row: 8, col: 15 } })
 * view(autoplay(createGame(board))).status // => 'won'
 * ```
 */
export function generateNoGuess(options: NoGuessOptions, limits: SolverLimits = {}): NoGuessBoard {
  const fields = readFields(options, '', ['level', 'rows', 'cols', 'mines', 'seed', 'start'])
  const size = readSize(fields)
  const rng = createRng(readSeed(fields.seed, 'seed'))
  const start = readStart(fields.start, size.rows, size.cols)
  const budget = { left: readNodes(limits) ?? BOARD_NODES }
  const [layout] = draw(rng, (r) => ifAffordable(() => search(size, start, r, budget)))
  if (layout) return { layout, start }
  throw new RuleError(
    'too-large',
    'No board without a guess was found within the budget. Try more room for each mine.',
    'nodes',
    { reason: 'no-board-found', params: {} },
  )
}
