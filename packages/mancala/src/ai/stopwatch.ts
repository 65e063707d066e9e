declare const performance: { now(): number }

/** Starts a countdown, and returns a function that tells whether it has run out. Without a limit, no clock is read. */
export function startStopwatch(timeMs: number | undefined): () => boolean {
  if (timeMs === undefined) return () => false
  const end = performance.now() + timeMs
  return () => performance.now() >= end
}
