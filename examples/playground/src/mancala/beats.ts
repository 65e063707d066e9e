import type { MancalaEvent } from '@parlor/mancala'

/** One step of an animation: some stones in the air between two pits. */
export interface Beat {
  readonly type: 'sow' | 'capture' | 'sweep'
  /** The board while they are in the air. */
  readonly pits: readonly number[]
  readonly from: number
  readonly to: number
  readonly stones: number
  readonly ms: number
}

const DROP_MS = 210
const TRANSFER_MS = { capture: 520, sweep: 300 }
/** A long sowing speeds up to fit this. */
const SOWING_MS = { single: 2600, relay: 7000 }
/** A faster sowing would be a blur, so it is not shown. */
const MIN_DROP_MS = 20

/** Plays a move's events on the pits as they were before it. */
export function beatsOf(before: readonly number[], events: readonly MancalaEvent[]): Beat[] {
  const laps = events.filter((event) => event.type === 'sow')
  const drops = laps.reduce((sum, { path }) => sum + path.length, 0)
  const ms = Math.min(DROP_MS, SOWING_MS[laps.length > 1 ? 'relay' : 'single'] / drops)
  if (ms < MIN_DROP_MS) return []
  const pits = [...before]
  const beats: Beat[] = []
  for (const event of events) {
    if (event.type === 'sow') {
      const { path } = event
      pits[event.pit] = 0
      path.forEach((to, drop) => {
        beats.push({
          type: 'sow',
          pits: [...pits],
          from: path[drop - 1] ?? event.pit,
          to,
          stones: path.length - drop,
          ms,
        })
        pits[to]!++
      })
    } else if (event.type === 'capture' || event.type === 'sweep') {
      for (const { from, to, stones } of event.transfers) {
        pits[from]! -= stones
        beats.push({ type: event.type, pits: [...pits], from, to, stones, ms: TRANSFER_MS[event.type] })
        pits[to]! += stones
      }
    }
  }
  return beats
}
