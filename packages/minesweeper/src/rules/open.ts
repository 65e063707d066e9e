import type { Draft } from '../model/copy'
import type { MinesweeperEvent } from '../model/events'
import type { Cell, MinesweeperState, Position } from '../model/state'
import { draftFrom, setCell } from './draft'
import { endGame } from './ending'
import { isMine, minesAround } from './grid'

/** Whether a reveal, a chord or a flood would open a cell. A flag blocks them, and a question mark does not. */
export function canOpen(cell: Cell | undefined): boolean {
  return typeof cell === 'string' && cell !== 'flag'
}

/** Spreads breadth first from each 0 in `opened`, a list of flat indexes that is the queue and grows into the result. */
function flood(draft: Draft, before: MinesweeperState, layout: readonly string[], opened: number[]): void {
  const { cells } = draft
  const cols = layout[0]!.length
  for (let next = 0; next < opened.length; next++) {
    const col = opened[next]! % cols
    const row = (opened[next]! - col) / cols
    if (cells[row]![col] !== 0) continue
    for (let r = Math.max(row - 1, 0); r <= row + 1 && r < cells.length; r++) {
      for (let c = Math.max(col - 1, 0); c <= col + 1 && c < cols; c++) {
        if (!canOpen(cells[r]![c])) continue
        setCell(draft, before, r, c, minesAround(layout, r, c))
        opened.push(r * cols + c)
      }
    }
  }
}

/** Opens `targets`, all of which can be opened, then floods from them and ends the game if that is due. */
export function openCells(
  state: MinesweeperState,
  layout: readonly string[],
  targets: readonly Position[],
  at?: number,
  events?: MinesweeperEvent[],
): MinesweeperState {
  const draft = draftFrom(state, at)
  const cols = layout[0]!.length
  const opened: number[] = []
  draft.status = 'playing'
  draft.rng = null
  draft.layout = layout
  if (at !== undefined) draft.startedAt ??= draft.latestAt

  for (const { row, col } of targets) {
    if (isMine(layout, row, col)) {
      setCell(draft, state, row, col, 'exploded')
      draft.status = 'lost'
      events?.push({ type: 'exploded', row, col })
    } else {
      setCell(draft, state, row, col, minesAround(layout, row, col))
      draft.start ??= { row, col }
      opened.push(row * cols + col)
    }
  }
  flood(draft, state, layout, opened)
  if (events && opened.length > 0) {
    const counts = opened.map((index) => draft.cells[Math.floor(index / cols)]![index % cols] as number)
    events.unshift({ type: 'revealed', cells: opened, counts })
  }

  draft.safeLeft -= opened.length
  if (draft.safeLeft === 0) draft.status = 'won'
  if (draft.status !== 'playing') endGame(draft, state, layout, events)
  return draft
}
