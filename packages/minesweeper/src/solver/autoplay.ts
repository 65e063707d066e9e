import type { MinesweeperEvent, RevealedEvent } from '../model/events'
import type { MinesweeperState, Position } from '../model/state'
import { flagging } from '../play/flag'
import { revealing } from '../play/reveal'
import { isOver } from '../play/status'
import { view } from '../view'
import { boardOf, OPEN, SAFE } from './board'
import { type Budget, POSITION_NODES, readNodes, type SolverLimits, spend } from './budget'
import { Counter } from './counter'
import { decide, firstCell } from './decide'
import { sweep } from './local'

/** A whole game may cost as much as this many of its dearest moves. */
const MOVES_AFFORDED = 100

/** Follows the hints, with `nodes` for each move and `whole` for them all. */
export function playOut(state: MinesweeperState, nodes: number, whole: Budget): MinesweeperState {
  const { rows, cols, mines, firstClick, status } = view(state)
  let game = state

  function click({ row, col }: Position, events?: MinesweeperEvent[]): void {
    if (game.cells[row]![col] === 'flag') game = flagging.play(game, { row, col })
    game = revealing.play(game, { row, col }, events)
  }

  if (status === 'ready') click(firstCell(rows, cols, firstClick))
  let board = boardOf(game.cells, mines)
  const counter = new Counter(board)

  function open(cell: number): void {
    if (board.kinds[cell] === OPEN) return
    const events: MinesweeperEvent[] = []
    click(board.positionOf(cell), events)
    const { cells, counts } = events[0] as RevealedEvent
    cells.forEach((index, i) => void board.open(board.cellAt(Math.floor(index / cols), index % cols), counts[i]!))
  }

  while (!isOver(game)) {
    sweep(board, open)
    if (isOver(game)) break
    // The board must hold just what `hint` would work out from the view, or the two might run out of budget at
    // different points. So only the hinted cell of a finding is used, and the board is read afresh after a guess.
    const found = decide(board, counter, nodes)
    // Each decision reads the whole board, besides what it searches.
    spend(whole, nodes - counter.left + 2 * rows * cols)
    if ('safe' in found) {
      board.prove(found.safe[0]!, SAFE)
    } else {
      click(board.positionOf(found.cell))
      board = boardOf(game.cells, mines)
    }
  }
  return game
}

/**
 * Plays a game to its end, and returns the state that following `hint` would reach, only faster. It decides from what
 * a player sees, so it can lose. `nodes` is the budget of each move, as for `hint`.
 *
 * @throws `invalid-options` for bad limits; `too-large` if the whole game takes 100 times the work allowed for a move, or
 * 100 times the default if that is more. Only a huge board with hundreds of hard places does.
 * @example
 * ```ts
 * import { createGame, isOver } from '@parlor/minesweeper'
 * import { autoplay } from '@parlor/minesweeper/solver'
 *
 * isOver(autoplay(createGame({ level: 'expert', seed: 1 }))) // => true
 * ```
 */
export function autoplay(state: MinesweeperState, limits: SolverLimits = {}): MinesweeperState {
  const nodes = readNodes(limits, POSITION_NODES)
  return playOut(state, nodes, { left: MOVES_AFFORDED * Math.max(nodes, POSITION_NODES) })
}
