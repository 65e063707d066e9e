import type { TimeControl } from '@parlor/core'

const MINUTE = 60_000

/** Each player's minutes, and the seconds that a turn adds. */
const USUAL = [
  [1, 0],
  [3, 2],
  [5, 3],
  [10, 5],
  [15, 10],
  [30, 20],
  [90, 30],
] as const

export function nameOf(control: TimeControl | undefined): string {
  if (!control) return 'No clock'
  const { initialMs, incrementMs, moveMs } = control
  const parts = [
    initialMs && `${Number((initialMs / MINUTE).toFixed(2))} min each`,
    incrementMs && `plus ${incrementMs / 1000} s a turn`,
    moveMs && `at most ${moveMs / 1000} s a turn`,
  ]
  return parts.filter(Boolean).join(', ')
}

/** The clocks on offer, by name: none, the usual ones, and the last game's. */
export function controlsWith(last: TimeControl | undefined): Readonly<Record<string, TimeControl | undefined>> {
  const usual = USUAL.map(([minutes, seconds]) => ({ initialMs: minutes * MINUTE, incrementMs: seconds * 1000 }))
  return Object.fromEntries([undefined, ...usual, last].map((control) => [nameOf(control), control]))
}
