import type { MinesweeperAction } from '../model/actions'
import { game } from '../model/game'
import type { Cell, MinesweeperState, Position } from '../model/state'
import { createGame } from '../play/create'
import { neighbours } from '../rules/grid'
import { playTrusted } from './moves'

function markOf(cell: Cell): Cell {
  if (cell === 'wrong-flag') return 'flag'
  return cell === 'mine' || cell === 'exploded' ? 'hidden' : cell
}

/**
 * Clicks that lead from nothing open to what a record's first state shows: none, the one reveal of a `start`, or for a
 * game that went on from a saved state, a stand-in for the clicks that its record lacks.
 */
export function preludeTo(first: MinesweeperState, layout: readonly string[]): MinesweeperAction[] {
  const clicks: MinesweeperAction[] = []
  let state = createGame({ layout, questionMarks: first.questionMarks })
  const wanted = ({ row, col }: Position): Cell => first.cells[row]![col]!
  const shown = ({ row, col }: Position): Cell => state.cells[row]![col]!

  function click(type: MinesweeperAction['type'], { row, col }: Position): void {
    if (game.isOver(state)) return
    clicks.push({ type, row, col })
    state = playTrusted(state, clicks.at(-1)!)
  }

  function forEachPlace(visit: (place: Position) => void): void {
    for (let row = 0; row < layout.length; row++) for (let col = 0; col < layout[0]!.length; col++) visit({ row, col })
  }

  // A flag stopped the flood wherever a cell beside an open 0 is not open.
  forEachPlace((place) => {
    if (typeof wanted(place) === 'number') return
    if (neighbours(place, layout.length, layout[0]!.length).some((other) => wanted(other) === 0)) click('flag', place)
  })
  if (first.start) click('reveal', first.start)
  forEachPlace((place) => {
    if (typeof wanted(place) === 'number' && shown(place) === 'hidden') click('reveal', place)
  })
  forEachPlace((place) => {
    while (!game.isOver(state) && shown(place) !== markOf(wanted(place))) click('flag', place)
  })
  forEachPlace((place) => {
    if (wanted(place) === 'exploded') click('reveal', place)
  })
  return clicks
}
