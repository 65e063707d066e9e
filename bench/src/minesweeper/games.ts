import {
  type BoardSize,
  createGame,
  createStore,
  engine,
  isOver,
  levels,
  type MinesweeperOptions,
  type MinesweeperRecord,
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

/** A board of about this many cells, with the shape and the density of expert. */
export function expertOfArea(cells: number): BoardSize {
  const { rows, cols, mines } = levels.expert
  const scale = cells / (rows * cols)
  return {
    rows: Math.round(rows * Math.sqrt(scale)),
    cols: Math.round(cols * Math.sqrt(scale)),
    mines: Math.round(mines * scale),
  }
}

/** Expert games that hints have played to a win. */
export function wonGames(count: number): MinesweeperRecord[] {
  const records: MinesweeperRecord[] = []
  for (let seed = 0; records.length < count; seed++) {
    const store = createStore(engine, { level: 'expert', seed })
    while (!isOver(store.getState())) store.dispatch(hint(store.getView()).action)
    if (store.getView().status === 'won') records.push(store.save())
  }
  return records
}
