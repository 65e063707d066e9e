import type { MinesweeperState, Position } from '../model/state'
import { neighbours } from './grid'
import { canOpen } from './open'

/** The cells that a chord would open: none unless the cell shows as many as there are flags around it. */
export function chordTargets({ cells }: MinesweeperState, centre: Position): Position[] {
  const around = neighbours(centre, cells.length, cells[0]!.length)
  const flags = around.filter(({ row, col }) => cells[row]![col] === 'flag').length
  return flags === cells[centre.row]![centre.col] ? around.filter(({ row, col }) => canOpen(cells[row]![col])) : []
}

/** The cells that a chord would flag: none unless the cell shows as many as there are unopened cells around it. */
export function unflaggedMines({ cells }: MinesweeperState, centre: Position): Position[] {
  const around = neighbours(centre, cells.length, cells[0]!.length)
  const unopened = around.filter(({ row, col }) => typeof cells[row]![col] !== 'number')
  if (unopened.length !== cells[centre.row]![centre.col]) return []
  return unopened.filter(({ row, col }) => cells[row]![col] !== 'flag')
}
