/** What every replay file comes down to: a board, and what the mouse did on it. */
import { checkLimit } from '@parlor/core/kit'
import { unreadable } from '../formats/notation'

/**
 * The kinds of mouse event, by their names in RAWVF: a move; the left, right and middle button's press and release; a
 * flag from before the start; a second button's press; a change of each button; and a left press with Shift.
 */
export type MouseKind = (typeof NUMBERED_KINDS)[number] | 'sc'

/** RMV numbers the first seven from 1, and EVF all twelve. */
export const NUMBERED_KINDS = ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'pf', 'cc', 'l', 'r', 'm'] as const

/** One thing that the mouse did, in milliseconds and in pixels from the board's top left corner. */
export interface MouseEvent {
  readonly kind: MouseKind
  readonly at: number
  readonly x: number
  readonly y: number
}

/** The content of a replay file. */
export interface Recording {
  /** The player's name, as text if the format says how to decode it, and as bytes if it does not. */
  readonly name: string | Uint8Array
  readonly layout: readonly string[]
  readonly questionMarks: boolean
  /** The side of a cell, in pixels. */
  readonly cellSize: number
  readonly events: readonly MouseEvent[]
  /** Whether the recording began after the first press. */
  readonly beginsPressed?: true
}

/** The side of a cell where a format does not give one. */
export const USUAL_CELL_SIZE = 16

/** Bytes or characters in a replay: 20 MB. */
export const MAX_REPLAY_LENGTH = 20_971_520

/** Each makes at most one action, so this also keeps a record within its own limit. */
const MAX_EVENTS = 1_000_000

/** Adds an event to a list that has room for it. */
export function addEvent(events: MouseEvent[], kind: MouseKind, at: number, x: number, y: number): void {
  checkLimit(events.length + 1, MAX_EVENTS, '', 'mouse events in a replay')
  events.push({ kind, at, x, y })
}

/** Refuses a game that was not played by these rules. */
export function refuseMode(mode: string): never {
  return unreadable(`The game was played in ${mode}, which the standard rules cannot replay.`)
}

/** Refuses the modes of RMV and EVF that change the rules. The others differ only in how the mines were laid. */
export function checkMode(mode: number): void {
  if (mode === 2) refuseMode('cheat mode')
  if (mode > 10) refuseMode(mode <= 16 ? 'a mode with recursive chords or flags' : `the unknown mode ${mode}`)
}
