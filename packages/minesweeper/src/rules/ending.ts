import type { Draft } from '../model/copy'
import type { MinesweeperEvent } from '../model/events'
import type { Cell, MinesweeperState } from '../model/state'
import { setCell } from './draft'
import { forEachMine, isMine } from './grid'
import { outcomeOf } from './outcome'

/** Finishes a draft that is won or lost: a win flags the mines, and a loss shows them and the wrong flags. */
export function endGame(
  draft: Draft,
  before: MinesweeperState,
  layout: readonly string[],
  events?: MinesweeperEvent[],
): void {
  const won = draft.status === 'won'
  const changed: number[] = []
  const show = (row: number, col: number, cell: Cell): void => {
    setCell(draft, before, row, col, cell)
    changed.push(row * layout[0]!.length + col)
  }

  let wrongFlags = draft.flags
  forEachMine(layout, (row, col) => {
    const cell = draft.cells[row]![col]
    if (cell === 'flag') wrongFlags--
    else if (cell !== 'exploded') show(row, col, won ? 'flag' : 'mine')
  })
  for (let row = 0; wrongFlags > 0 && row < layout.length; row++) {
    const line = before.cells[row]!
    for (let col = line.indexOf('flag'); col >= 0; col = line.indexOf('flag', col + 1)) {
      if (isMine(layout, row, col)) continue
      show(row, col, 'wrong-flag')
      wrongFlags--
    }
  }
  if (won) draft.flags = draft.mines
  events?.push({ type: 'gameOver', outcome: outcomeOf(draft)!, cells: changed })
}
