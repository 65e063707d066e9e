import { checkLimit } from '@parlor/core/kit'
import { unreadable } from '../formats/notation'
import type { Position } from '../model/state'

/**
 * The kinds of mouse event, by their names in RAWVF: a move; the left, right and middle button's press and release; a
 * flag from before the start; a second button's press; a change of each button; and a left press with Shift.
 */
export type MouseKind = (typeof NUMBERED_KINDS)[number] | 'sc'

/** RMV numbers the first seven from 1, and EVF all twelve. */
export const NUMBERED_KINDS = ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'pf', 'cc', 'l', 'r', 'm'] as const

/** Where the pointer was at one mouse event. It may be off the board. */
export interface MousePoint {
  /** Milliseconds, on the same clock as the record's actions. */
  readonly at: number
  /** In cells from the top edge, with a fraction: the middle of the first row is 0.5. */
  readonly row: number
  /** In cells from the left edge, likewise. */
  readonly col: number
}

/** An event other than a move, with the cell that it was over, which may be off the board. */
export interface ButtonEvent {
  readonly kind: Exclude<MouseKind, 'mv'>
  readonly at: number
  readonly place: Position
}

/** The side of a cell in pixels, where a format does not give one. */
export const USUAL_CELL_SIZE = 16

/** Each makes at most one action, so this also keeps a record within its own limit. */
const MAX_EVENTS = 1_000_000

/** All that the mouse did. Nearly every event is a move, which is kept only as a point of the path. */
export class Track {
  readonly path: MousePoint[] = []
  readonly buttons: ButtonEvent[] = []
  private count = 0

  constructor(readonly cellSize = USUAL_CELL_SIZE) {
    if (cellSize === 0) unreadable('The replay is damaged: its cells are 0 pixels wide.')
  }

  /** Takes an event, in milliseconds and in pixels from the board's top left corner. */
  add(kind: MouseKind, at: number, x: number, y: number): void {
    checkLimit(++this.count, MAX_EVENTS, '', 'mouse events in a replay')
    const row = y / this.cellSize
    const col = x / this.cellSize
    // A flag from before the start has a place, but the pointer was never there.
    if (kind !== 'pf') this.path.push({ at, row, col })
    if (kind !== 'mv') this.buttons.push({ kind, at, place: { row: Math.floor(row), col: Math.floor(col) } })
  }
}
