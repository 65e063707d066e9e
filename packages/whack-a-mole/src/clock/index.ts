/**
 * Real time for whack-a-mole: the one part of the package that reads a clock or sets a timer.
 *
 * @module @parlor/whack-a-mole/clock
 */
export { type Clock, type ClockSettings, createClock } from './clock'
export type { ClockHost } from './host'
