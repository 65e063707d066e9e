declare const performance: { now(): number }

/** The nodes that a modest machine examines in a millisecond, times the places on the board. */
const WORK_PER_MS = 14_000

/**
 * Starts a countdown, and returns a function that tells from the nodes so far what share of it is gone. Where the clock
 * stands still, as in a Cloudflare Worker, the nodes since it last moved count as time. Without a limit, no clock is read.
 */
export function startStopwatch(timeMs: number | undefined, places: number): (nodes: number) => number {
  if (timeMs === undefined) return () => 0
  if (timeMs === 0) return () => 1
  const start = performance.now()
  let lastTime = start
  let lastNodes = 0
  return (nodes) => {
    const time = performance.now()
    if (time !== lastTime) [lastTime, lastNodes] = [time, nodes]
    return (time - start + ((nodes - lastNodes) * places) / WORK_PER_MS) / timeMs
  }
}
