import { timeline } from '@parlor/core'
import { engine } from '../engine'
import type { MinesweeperState } from '../model/state'
import { elapsed } from '../rules/outcome'
import { Units } from '../rules/units'
import { preludeTo } from './prelude'

/** How a game was played, as the ranking programs count it. A ratio whose divisor is 0 is 0. */
export interface PlayStats {
  /** The game's elapsed time: from the first reveal to the latest click that changed the board. */
  readonly timeMs: number
  /**
   * `false` if a click or a `start` has no time, if time runs backwards, or if the record begins in the middle of a
   * game. Such a game must not be ranked.
   */
  readonly timed: boolean
  /** The board's 3BV; 0 if its mines were never laid. */
  readonly bbbv: number
  /** How much of the 3BV is done: the openings that are wholly open, and the other open cells that touch none. */
  readonly solvedBbbv: number
  /** `solvedBbbv` over the seconds. */
  readonly bbbvPerSecond: number
  /** The reveals, whatever came of them. A `start` is one. */
  readonly left: number
  /** The flag actions, whatever came of them. */
  readonly right: number
  /** The chords, whatever came of them. */
  readonly chord: number
  /** The sum of those three. */
  readonly clicks: number
  /** The clicks that changed no cell. A store records them only in a game with `countClicks`. */
  readonly wasted: number
  /** `solvedBbbv` over `clicks`. Good chords take it past 1. */
  readonly efficiency: number
}

function ratio(top: number, bottom: number): number {
  return bottom === 0 ? 0 : top / bottom
}

/** Whether all that a record's first state shows has a time: it is no more than a `start`, with its `startedAt`. */
function beginsTimed(first: MinesweeperState): boolean {
  if (first.status === 'ready') return first.cells.every((line) => line.every((cell) => cell === 'hidden'))
  return first.startedAt !== null && preludeTo(first, first.layout!).length === 1
}

/**
 * The speed and the efficiency of a game, from its record, whether it was won, lost or left unfinished.
 *
 * @param record - What `store.save()` returned, or the `record` from `parseReplay`. All of it is checked.
 * @throws As `replay` does: `invalid-record` for a record that does not replay, and `too-large` past 1,000,000 actions.
 * @example
 * ```ts
 * import { createStore, engine } from '@parlor/minesweeper'
 * import { playStats } from '@parlor/minesweeper/replays'
 *
 * const store = createStore(engine, { layout: ['.*.'], countClicks: true })
 * for (const [col, at] of [[0, 0], [0, 200], [2, 500]] as const) store.dispatch({ type: 'reveal', row: 0, col, at })
 *
 * const stats = playStats(store.save())
 * stats.bbbvPerSecond // => 4
 * stats.wasted // => 1
 * ```
 */
export function playStats(record: unknown): PlayStats {
  const moments = timeline(engine, record)
  const first = moments.at(0)!.state
  const counts = { reveal: first.status === 'ready' ? 0 : 1, flag: 0, chord: 0 }
  let timed = beginsTimed(first)
  let latest = first.latestAt ?? -Infinity
  let wasted = 0
  let last = first
  for (const { state, action, events } of moments) {
    if (!action) continue
    counts[action.type]++
    if (events.length === 0) wasted++
    if (action.at === undefined || action.at < latest) timed = false
    else latest = action.at
    last = state
  }

  const units = last.layout && new Units(last.layout)
  const solvedBbbv = units?.countSolved(last.cells) ?? 0
  const timeMs = elapsed(last)
  const clicks = counts.reveal + counts.flag + counts.chord
  return {
    timeMs,
    timed,
    bbbv: units?.count ?? 0,
    solvedBbbv,
    bbbvPerSecond: ratio(1000 * solvedBbbv, timeMs),
    left: counts.reveal,
    right: counts.flag,
    chord: counts.chord,
    clicks,
    wasted,
    efficiency: ratio(solvedBbbv, clicks),
  }
}
