/** What every replay file comes down to: a board, and what the mouse did on it. */
import { unreadable } from '../formats/notation'
import type { Track } from './track'
import type { Runs } from './untimed'

/** The content of a replay file. */
export interface Recording {
  /** The player's name, as text once it is decoded, and as bytes if it is in the code page of the player's computer. */
  readonly name: string | Uint8Array
  readonly layout: readonly string[]
  readonly questionMarks: boolean
  readonly track: Track
  /** Whether the recording began after the first press. */
  readonly beginsPressed?: true
  /** Whether a left click on an open cell is a chord. */
  readonly leftChords?: boolean
  /** The clicks whose times are only placeholders. */
  readonly untimed?: Runs
}

/** Bytes or characters in a replay: 20 MB. */
export const MAX_REPLAY_LENGTH = 20_971_520

/** Refuses a game that was not played by these rules. */
export function refuseMode(mode: string): never {
  return unreadable(`The game was played in ${mode}, which the standard rules cannot replay.`)
}

/** Refuses the modes of RMV and EVF that change the rules. The others differ only in how the mines were laid. */
export function checkMode(mode: number): void {
  if (mode === 2) refuseMode('cheat mode')
  if (mode > 10) refuseMode(mode <= 16 ? 'a mode with recursive chords or flags' : `the unknown mode ${mode}`)
}
