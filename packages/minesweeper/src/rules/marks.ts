import type { MinesweeperEvent } from '../model/events'
import type { Cell, Mark, MinesweeperState, Position } from '../model/state'
import { draftFrom, setCell } from './draft'

/** What a right click turns an unopened cell into. */
export function nextMark({ questionMarks }: MinesweeperState, cell: Cell): Mark {
  if (cell === 'hidden') return 'flag'
  return cell === 'flag' && questionMarks ? 'question' : 'hidden'
}

/** Puts `mark` on unopened cells that show another. */
export function markCells(
  state: MinesweeperState,
  targets: readonly Position[],
  mark: Mark,
  at?: number,
  events?: MinesweeperEvent[],
): MinesweeperState {
  const draft = draftFrom(state, at)
  for (const { row, col } of targets) {
    draft.flags += Number(mark === 'flag') - Number(state.cells[row]![col] === 'flag')
    setCell(draft, state, row, col, mark)
    events?.push({ type: 'marked', row, col, mark })
  }
  return draft
}
