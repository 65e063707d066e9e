import {
  type BoardSize,
  createGame,
  isOver,
  type MinesweeperOptions,
  type MinesweeperState,
  type MinesweeperView,
  type Position,
  reveal,
  view,
} from '@parlor/minesweeper'
import { hint } from '@parlor/minesweeper/solver'

/** The cell in the middle of a board. */
export function middle({ rows, cols }: BoardSize): Position {
  return { row: rows >> 1, col: cols >> 1 }
}

/** What the yardstick does: clicks the middle, then reveals each safe cell still hidden, row by row. */
export function clearBoard(options: MinesweeperOptions): MinesweeperState {
  const ready = createGame(options)
  const size = view(ready)
  let game = reveal(ready, middle(size))
  for (let row = 0; row < size.rows; row++) {
    const line = game.layout![row]!
    for (let col = 0; col < size.cols; col++) {
      if (game.cells[row]![col] === 'hidden' && line[col] === '.') game = reveal(game, { row, col })
    }
  }
  return game
}

/** Expert games that hints have played until half of the safe cells are open. */
export function midGames(count: number): MinesweeperView[] {
  const views: MinesweeperView[] = []
  for (let seed = 0; views.length < count; seed++) {
    let game = createGame({ level: 'expert', seed })
    const half = game.safeLeft / 2
    while (!isOver(game) && game.safeLeft > half) game = reveal(game, hint(view(game)).action)
    if (!isOver(game)) views.push(view(game))
  }
  return views
}
