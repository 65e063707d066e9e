import { describe } from '@parlor/core/internal'
import { checkLimit, optional, readFields } from '@parlor/core/kit'
import type { MinesweeperRecord } from '../engine'
import { decode, isBytes, readEncoding } from '../formats/bytes'
import { isMbf } from '../formats/mbf'
import { checkPlayable, unreadable } from '../formats/notation'
import { binaryReplayOf } from '../formats/signatures'
import type { MinesweeperAction } from '../model/actions'
import { game } from '../model/game'
import { createGame } from '../play/create'
import { elapsed } from '../rules/outcome'
import { Buttons } from './buttons'
import { readAvf } from './files/avf'
import { readEvf } from './files/evf'
import { readMvf } from './files/mvf'
import { readOldMvf } from './files/old-mvf'
import { readRawvf } from './files/rawvf'
import { readRmv } from './files/rmv'
import { playTrusted } from './moves'
import { MAX_REPLAY_LENGTH, type Recording } from './recording'
import type { MousePoint } from './track'

/**
 * The files of Minesweeper Arbiter (`'avf'`), Viennasweeper (`'rmv'`), Metasweeper (`'evf'`) and Minesweeper Clone
 * (`'mvf'`), and the text that any of them can be converted to (`'rawvf'`).
 */
export type ReplayFormat = 'avf' | 'rmv' | 'evf' | 'mvf' | 'rawvf'

/** What a replay file holds. It is plain JSON. */
export interface ParsedReplay {
  /** What the content showed the file to be. */
  readonly format: ReplayFormat
  /** The name in the file, or `null` if it has none. */
  readonly player: string | null
  /** From the first reveal to the click that ends the game, or else to the last event. A header's time is never used. */
  readonly timeMs: number
  /** The game from its `layout`, with one action for each click on the board, wasted ones included. */
  readonly record: MinesweeperRecord
  /** The pointer's path. */
  readonly mouse: readonly MousePoint[]
}

/** How to read a replay. */
export interface ParseReplayOptions {
  /**
   * A `TextDecoder` label, such as `'gbk'`, for text in a file that does not say its encoding. The default is
   * `'windows-1252'` for a name in AVF, MVF and older RMV, and UTF-8 for a name in EVF and for the bytes of RAWVF.
   */
  readonly encoding?: string | undefined
}

const READERS = { avf: readAvf, rmv: readRmv, mvf: readMvf, 'old-mvf': readOldMvf }

function readFile(input: unknown, encoding: string | undefined): [ReplayFormat, Recording] {
  if (typeof input === 'string') return ['rawvf', readRawvf(input)]
  if (!isBytes(input)) unreadable(`A replay must be text or a Uint8Array; got ${describe(input)}.`)
  checkLimit(input.length, MAX_REPLAY_LENGTH, '', 'bytes in a replay')
  if (isMbf(input)) unreadable('This is an MBF board, with no game played on it. parseBoard reads those.')
  const format = binaryReplayOf(input)
  if (!format) return ['rawvf', readRawvf(decode(input, encoding ?? 'utf-8'))]
  if (format === 'evf') return [format, readEvf(input, encoding)]
  return [format === 'old-mvf' ? 'mvf' : format, READERS[format](input)]
}

/** Plays each click as it is made, since what a right press does depends on the board. */
function play(recording: Recording): Pick<ParsedReplay, 'timeMs' | 'record'> {
  const { layout, questionMarks, track, beginsPressed, leftChords, untimed = [] } = recording
  const options = { layout, questionMarks, countClicks: true }
  const actions: MinesweeperAction[] = []
  const buttons = new Buttons(leftChords)
  let run = 0
  let state = createGame(options)
  if (beginsPressed) buttons.handle('lc', { row: 0, col: 0 }, undefined)
  for (const { kind, at, place } of track.buttons) {
    const click = buttons.handle(kind, place, state.cells[place.row]?.[place.col])
    if (!click || state.cells[click.row]?.[click.col] === undefined) continue
    const number = actions.length + 1
    if (untimed[run] && number > untimed[run]![1]) run++
    const { type, row, col } = click
    const action = untimed[run] && number >= untimed[run]![0] ? { type, row, col } : { type, row, col, at }
    actions.push(action)
    state = playTrusted(state, action)
    if (game.isOver(state)) break
  }
  const since = state.status === 'playing' ? state.startedAt : null
  const timeMs = since === null ? elapsed(state) : Math.max(track.path.at(-1)!.at - since, elapsed(state))
  return { timeMs, record: { game: game.game, version: game.version, options, actions } }
}

/**
 * Reads a replay, and tells its format from its content. It does not judge whether the file is genuine.
 *
 * @param input - The whole of a file, or RAWVF as text.
 * @throws `invalid-notation` for what is no replay, is cut short or damaged, or was played in a mode with other rules,
 * which it names; `too-large` past 20 MB, 1,000,000 mouse events or 1,000 cells a side; `invalid-options` for an
 * unknown `encoding`.
 * @example
 * ```ts
 * import { parseReplay } from '@parlor/minesweeper/replays'
 *
 * const header = 'Player: Ann\nWidth: 2\nHeight: 1\nMines: 1\nBoard:\n0*\n'
 * const { player, record } = parseReplay(`${header}0.000 lc (8 8)\n0.050 lr (8 8)\n`)
 * player // => 'Ann'
 * record.actions // => [{ type: 'reveal', row: 0, col: 0, at: 50 }]
 * ```
 */
export function parseReplay(input: Uint8Array | string, options: ParseReplayOptions = {}): ParsedReplay {
  const encoding = optional(readFields(options, '', ['encoding']).encoding, 'encoding', readEncoding)
  const [format, recording] = readFile(input, encoding)
  const { name, layout, track } = recording
  checkPlayable(layout)
  const player = (typeof name === 'string' ? name : decode(name, encoding ?? 'windows-1252')).trim() || null
  return { format, player, ...play(recording), mouse: track.path }
}
