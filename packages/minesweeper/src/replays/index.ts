/**
 * Reads the replay files that ranked players share into ordinary records, writes records for replay viewers, and
 * counts clicks as the ranking programs do.
 *
 * ```ts
 * import { parseReplay, playStats } from '@parlor/minesweeper/replays'
 *
 * async function speedOf(file: Blob): Promise<number> {
 *   const { record } = parseReplay(new Uint8Array(await file.arrayBuffer()))
 *   return playStats(record).bbbvPerSecond
 * }
 * ```
 *
 * @module @parlor/minesweeper/replays
 */
export { type FormatReplayOptions, formatReplay } from './format-replay'
export { type ParsedReplay, type ParseReplayOptions, parseReplay, type ReplayFormat } from './parse-replay'
export { type PlayStats, playStats } from './play-stats'
export type { MousePoint } from './track'
export { type Zini, zini } from './zini'
