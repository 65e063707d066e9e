import { type Moment, type Timeline, timeline } from '@parlor/core'
import { readFields, readName } from '@parlor/core/kit'
import { engine } from '../engine'
import { laidLayout } from '../formats/notation'
import type { MinesweeperAction } from '../model/actions'
import type { MinesweeperEvent } from '../model/events'
import type { MinesweeperState } from '../model/state'
import { preludeTo } from './prelude'
import { USUAL_CELL_SIZE } from './track'
import { formatUntimed } from './untimed'

/** What a replay says besides the game. */
export interface FormatReplayOptions {
  /** The player's name: one line, of up to 256 characters. `null`, as `parseReplay` may give it, is no name. */
  readonly player?: string | null | undefined
}

const BUTTONS = { reveal: 'l', flag: 'r', chord: 'm' } as const

/** A click to write. One that is not timed takes the time of the one before. */
interface WrittenClick {
  readonly click: MinesweeperAction
  readonly ms: number
  readonly isTimed: boolean
}

/** A press and a release in the middle of the cell. */
function formatClick({ click: { type, row, col }, ms }: WrittenClick): string {
  const time = `${Math.floor(ms / 1000)}.${String(ms % 1000).padStart(3, '0')}`
  const place = `${col + 1} ${row + 1} (${(col + 0.5) * USUAL_CELL_SIZE} ${(row + 0.5) * USUAL_CELL_SIZE})`
  return `${time} ${BUTTONS[type]}c ${place}\n${time} ${BUTTONS[type]}r ${place}`
}

/** Viewers know no `chordFlags`, so such a chord becomes its flags. A question mark takes two clicks to become one. */
function plainClicks(
  before: MinesweeperState,
  { action, events }: Moment<MinesweeperState, MinesweeperAction, MinesweeperEvent>,
): MinesweeperAction[] {
  const marked = events.filter((event) => event.type === 'marked')
  if (action?.type !== 'chord' || marked.length === 0) return action ? [action] : []
  return marked.flatMap(({ row, col }) => {
    const flag = { type: 'flag', row, col } as const
    return before.cells[row]![col] === 'question' ? [flag, flag] : [flag]
  })
}

/** Every click of a game, on a clock that starts at the first reveal and never runs backwards. */
function* clicksOf(
  moments: Timeline<MinesweeperState, MinesweeperAction, MinesweeperEvent>,
  layout: readonly string[],
): Generator<WrittenClick> {
  let before = moments.at(0)!.state
  const prelude = preludeTo(before, layout)
  const start = before.startedAt === null ? undefined : prelude.find(({ type }) => type === 'reveal')
  for (const click of prelude) yield { click, ms: 0, isTimed: click === start }

  let ms = 0
  let latest = before.latestAt ?? -Infinity
  for (const moment of moments) {
    const { startedAt } = moment.state
    const at = moment.action?.at
    const isTimed = at !== undefined && at >= latest
    if (isTimed) latest = at
    if (startedAt !== null && at !== undefined) ms = Math.max(ms, Math.floor(at) - startedAt)
    for (const click of plainClicks(before, moment)) yield { click, ms, isTimed }
    before = moment.state
  }
}

/**
 * Writes a record as RAWVF text, which replay viewers open and `parseReplay` reads back. Its clock starts at the first
 * reveal. An action with no `at` is written with the time of the one before, and is read back with none. The text
 * shows the mines, so keep it from a player whose game is not over.
 *
 * @param record - What `store.save()` returned, or the `record` from `parseReplay`. All of it is checked.
 * @throws `invalid-record` for a record that does not replay; `invalid-state` if its mines were never laid;
 * `invalid-options` for a name that is blank or not on one line.
 * @example
 * ```ts
 * import { createStore, engine } from '@parlor/minesweeper'
 * import { formatReplay } from '@parlor/minesweeper/replays'
 *
 * const store = createStore(engine, { layout: ['.*'] })
 * store.dispatch({ type: 'reveal', row: 0, col: 0, at: Date.now() })
 * formatReplay(store.save(), { player: 'Ann' }).split('\n').at(-2) // => '0.000 lr 1 1 (8 8)'
 * ```
 */
export function formatReplay(record: unknown, options: FormatReplayOptions = {}): string {
  const { player = null } = readFields(options, '', ['player'])
  const playerLine = player === null ? [] : [`Player: ${readName(player, 'player')}`]
  const moments = timeline(engine, record)
  const end = moments.at(-1)!.state
  const layout = laidLayout(end)
  const clicks = [...clicksOf(moments, layout)]
  const lines = [
    'RawVF_Version: Rev6',
    'Program: Parlor',
    ...playerLine,
    `Width: ${layout[0]!.length}`,
    `Height: ${layout.length}`,
    `Mines: ${end.mines}`,
    `Marks: ${end.questionMarks ? 'On' : 'Off'}`,
    ...formatUntimed(clicks),
    'Board:',
    ...layout.map((line) => line.replaceAll('.', '0')),
    'Events:',
    ...clicks.map(formatClick),
  ]
  return `${lines.join('\n')}\n`
}
