import { checkState } from '@parlor/core/kit'
import { game as rules } from '../model/game'
import type { MinesweeperState, Position } from '../model/state'
import { flagging } from '../play/flag'
import { revealing } from '../play/reveal'
import { minesAround } from '../rules/grid'
import { markCells } from '../rules/marks'
import { openCells } from '../rules/open'
import { type Board, boardOf, OPEN, SAFE } from './board'
import { type GameBudget, readGameBudget, type SolverLimits, searchInGame, spend } from './budget'
import { playByClueLogic } from './clue-logic'
import { Counter } from './counter'
import { decide, firstCell } from './decide'
import { estimateNodes } from './estimate'

/** Cells are opened this many at a time: a move for each would copy the board's sides each time. */
const BATCH = 10_000

/** Reveals a cell, after taking its flag off. */
function click(state: MinesweeperState, place: Position): MinesweeperState {
  return revealing.play(state.cells[place.row]![place.col] === 'flag' ? flagging.play(state, place) : state, place)
}

/** Opens safe cells, flagged or not, but for those that a flood has opened already. */
function openAll(state: MinesweeperState, places: readonly Position[]): MinesweeperState {
  const closed = places.filter(({ row, col }) => typeof state.cells[row]![col] !== 'number')
  if (closed.length === 0) return state
  const flagged = closed.filter(({ row, col }) => state.cells[row]![col] === 'flag')
  return openCells(markCells(state, flagged, 'hidden'), state.layout!, closed)
}

/** Opens all that clue logic proves safe, and all that this leads to. The board is told no other number. */
function openByClueLogic(state: MinesweeperState, board: Board): MinesweeperState {
  let game = state
  let batch: Position[] = []
  playByClueLogic(board, (cell) => {
    if (board.kinds[cell] === OPEN) return
    const place = board.positionOf(cell)
    board.open(cell, minesAround(state.layout!, place.row, place.col))
    if (batch.push(place) < BATCH) return
    game = openAll(game, batch)
    batch = []
  })
  return openAll(game, batch)
}

/** Follows the hints, within a game's budget. */
export function playOut(state: MinesweeperState, budget: GameBudget): MinesweeperState {
  const { cells, mines, firstClick, status } = state
  let game = status === 'ready' ? click(state, firstCell(cells.length, cells[0]!.length, firstClick)) : state
  let board = boardOf(game.cells, mines)
  const counter = new Counter(board)
  while (!rules.isOver(game)) {
    game = openByClueLogic(game, board)
    if (rules.isOver(game)) break
    // The board must hold just what `hint` would work out from the view, or the two might run out of budget at
    // different points. So only the hinted cell of a finding is used, and the board is read afresh after a guess.
    const found = searchInGame(budget, counter, board.kinds.length, () => decide(board, counter))
    if ('safe' in found) {
      board.prove(found.safe[0]!, SAFE)
    } else {
      if (found.kind === 'estimate') spend(budget, estimateNodes(board))
      game = click(game, board.positionOf(found.cell))
      board = boardOf(game.cells, mines)
    }
  }
  return game
}

/**
 * Plays a game to its end, and returns the state that following `hint` would reach, only faster. It decides from what
 * a player sees, so it can lose.
 *
 * @param limits - `nodes` is the work allowed for each move, as for `hint`.
 * @throws `invalid-options` for bad limits; `too-large` past the budget of a whole game, which only a large board with
 * many hard places reaches. Setting `nodes` raises it.
 * @example
 * ```ts
 * import { createGame, isOver } from '@parlor/minesweeper'
 * import { autoplay } from '@parlor/minesweeper/solver'
 *
 * isOver(autoplay(createGame({ level: 'expert', seed: 1 }))) // => true
 * ```
 */
export function autoplay(state: MinesweeperState, limits: SolverLimits = {}): MinesweeperState {
  checkState(rules, state)
  return playOut(state, readGameBudget(limits))
}
