declare const performance: { now(): number } | undefined

/** The nodes that a slow machine examines in a millisecond. */
const NODES_PER_MS = 1000

/**
 * Starts a countdown, and returns a function that tells from the nodes so far what share of it is gone. Where the clock
 * stands still, as in a Cloudflare Worker, the nodes since it last moved count as time. Without a limit, no clock is read.
 */
export function startStopwatch(timeMs: number | undefined): (nodes: number) => number {
  if (timeMs === undefined) return () => 0
  if (timeMs === 0) return () => 1
  const clock = typeof performance === 'undefined' ? Date : performance
  const start = clock.now()
  let lastTime = start
  let lastNodes = 0
  return (nodes) => {
    const time = clock.now()
    if (time > lastTime) [lastTime, lastNodes] = [time, nodes]
    return (lastTime - start + (nodes - lastNodes) / NODES_PER_MS) / timeMs
  }
}
