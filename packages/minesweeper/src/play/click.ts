import { type Fields, type Move, readInteger, readNumber } from '@parlor/core/kit'
import type { Click } from '../model/actions'
import { copyState } from '../model/copy'
import type { MinesweeperEvent } from '../model/events'
import { columnLabel } from '../model/labels'
import { MAX_TIME } from '../model/limits'
import { refuseMove } from '../model/refusals'
import type { Cell, MinesweeperState, Position } from '../model/state'

/** All three moves are a click, and differ only in what it does. */
export type ClickMove = Move<MinesweeperState, Click, MinesweeperEvent>

/** The fields of a click. */
export const CLICK_KEYS = ['row', 'col', 'at'] as const

/** A time on the host's clock, in whole milliseconds. */
export function readTime(value: unknown, path: string): number {
  return Math.floor(readNumber(value, path, -MAX_TIME, MAX_TIME))
}

/** A well-formed click, which may still be off the board. */
export function readClick({ row, col, at }: Fields<(typeof CLICK_KEYS)[number]>): Click {
  return { row: readInteger(row, 'row'), col: readInteger(col, 'col'), at: at === undefined ? at : readTime(at, 'at') }
}

/** What the clicked cell shows. Refuses a click off the board. */
export function clickedCell({ cells }: MinesweeperState, { row, col }: Position): Cell {
  const line = cells[row] ?? refuseMove('no-such-row', 'row', { row, first: '1', last: String(cells.length) })
  return line[col] ?? refuseMove('no-such-column', 'col', { col, first: 'A', last: columnLabel(line.length - 1) })
}

/** The state after a click that has no effect. A store records only what gives a new one. */
export function wasted(state: MinesweeperState): MinesweeperState {
  return state.countClicks ? copyState(state) : state
}
