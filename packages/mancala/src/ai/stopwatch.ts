declare const performance: { now(): number }

/** The nodes that a modest machine examines in a millisecond, times the places on the board. */
const WORK_PER_MS = 14_000

/**
 * Starts a countdown, and returns a function that tells from the nodes so far whether it has run out. Where the clock
 * stands still, as in a Cloudflare Worker, the nodes since it last moved count as time. Without a limit, no clock is read.
 */
export function startStopwatch(timeMs: number | undefined, places: number): (nodes: number) => boolean {
  if (timeMs === undefined) return () => false
  let lastTime = performance.now()
  let lastNodes = 0
  const end = lastTime + timeMs
  return (nodes) => {
    const time = performance.now()
    if (time !== lastTime) [lastTime, lastNodes] = [time, nodes]
    return time + ((nodes - lastNodes) * places) / WORK_PER_MS >= end
  }
}
