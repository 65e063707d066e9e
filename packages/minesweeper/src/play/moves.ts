import { draw, RuleError } from '@parlor/core'
import { checkInteger } from '@parlor/core/internal'
import type { Click, MinesweeperAction } from '../model/actions'
import { draftFrom, setCell } from '../model/copy'
import type { MinesweeperEvent } from '../model/events'
import type { Mark, MinesweeperState, Position } from '../model/state'
import { neighbours, toLayout } from '../rules/grid'
import { keptClear, layMines } from '../rules/lay'
import { canOpen, openCells } from '../rules/open'
import { isOver } from '../rules/status'
import { readMove } from './click'

/** The cells that a chord would open: none unless the cell shows as many as there are flags around it. */
export function chordTargets({ cells }: MinesweeperState, centre: Position): Position[] {
  const around = neighbours(centre, cells.length, cells[0]!.length)
  const flags = around.filter(({ row, col }) => cells[row]![col] === 'flag').length
  return flags === cells[centre.row]![centre.col] ? around.filter(({ row, col }) => canOpen(cells[row]![col])) : []
}

function layFor(state: MinesweeperState, first: Position): string[] {
  const size = { rows: state.cells.length, cols: state.cells[0]!.length, mines: state.mines }
  const [bits] = draw(state.rng!, (r) => layMines(r, size, keptClear(r, size, first, state.firstClick)))
  return toLayout(bits, size.rows, size.cols)
}

function cycleMark(state: MinesweeperState, { row, col, at }: Click, events?: MinesweeperEvent[]): MinesweeperState {
  const cell = state.cells[row]![col]
  const mark: Mark = cell === 'hidden' ? 'flag' : cell === 'flag' && state.questionMarks ? 'question' : 'hidden'
  const draft = draftFrom(state, at)
  setCell(draft, state, row, col, mark)
  draft.flags += Number(mark === 'flag') - Number(cell === 'flag')
  events?.push({ type: 'marked', row, col, mark })
  return draft
}

/** Plays a well-formed move. One that has no effect returns the same state. */
export function applyMove(
  state: MinesweeperState,
  move: MinesweeperAction,
  events?: MinesweeperEvent[],
): MinesweeperState {
  if (isOver(state)) throw new RuleError('game-over', `The game is already ${state.status}.`)
  const { cells } = state
  const row = checkInteger('illegal-move', move.row, 'row', 0, cells.length - 1)
  const cell = cells[row]![checkInteger('illegal-move', move.col, 'col', 0, cells[0]!.length - 1)]
  if (move.type === 'flag') return typeof cell === 'number' ? state : cycleMark(state, move, events)
  const targets = move.type === 'chord' ? chordTargets(state, move) : canOpen(cell) ? [move] : []
  if (targets.length === 0) return state
  return openCells(state, state.layout ?? layFor(state, move), targets, move.at, events)
}

/**
 * Opens a cell, and floods outwards from a 0. The first reveal lays the mines. On an open or flagged cell it returns the
 * same state.
 *
 * @throws `invalid-action` for a malformed click; `game-over` after the end; `illegal-move` off the board.
 * @example
 * ```ts
 * import { createGame, reveal, view } from '@parlor/minesweeper'
 *
 * const game = reveal(createGame({ level: 'beginner', seed: 1 }), { row: 4, col: 4, at: Date.now() })
 * view(game).cells[4]?.[4] // => 0
 * ```
 */
export function reveal(state: MinesweeperState, click: Click): MinesweeperState {
  return applyMove(state, readMove('reveal', click))
}

/**
 * Puts a flag on a cell or takes it off, by way of a question mark if the game has them. On an open cell it returns the
 * same state.
 *
 * @throws `invalid-action` for a malformed click; `game-over` after the end; `illegal-move` off the board.
 * @example
 * ```ts
 * import { createGame, flag, view } from '@parlor/minesweeper'
 *
 * view(flag(createGame({ level: 'beginner', seed: 1 }), { row: 0, col: 0 })).minesLeft // => 9
 * ```
 */
export function flag(state: MinesweeperState, click: Click): MinesweeperState {
  return applyMove(state, readMove('flag', click))
}

/**
 * Opens all the unflagged neighbours of a number that has exactly that many flags around it. If a flag is wrong, the
 * safe cells open and each mine explodes. On any other cell it returns the same state.
 *
 * @throws `invalid-action` for a malformed click; `game-over` after the end; `illegal-move` off the board.
 * @example
 * ```ts
 * import { chord, createGame, flag, view } from '@parlor/minesweeper'
 *
 * const game = createGame({ layout: ['*..'], start: { row: 0, col: 1 } })
 * view(chord(flag(game, { row: 0, col: 0 }), { row: 0, col: 1 })).status // => 'won'
 * ```
 */
export function chord(state: MinesweeperState, click: Click): MinesweeperState {
  return applyMove(state, readMove('chord', click))
}
