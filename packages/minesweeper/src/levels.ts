import type { BoardSize, Level } from './state'

/**
 * The size of each level, for a menu or to fill in a custom form.
 *
 * @example
 * ```ts
 * import { levels } from '@parlor/minesweeper'
 *
 * levels.expert // => { rows: 16, cols: 30, mines: 99 }
 * ```
 */
export const levels: Readonly<Record<Level, BoardSize>> = {
  beginner: { rows: 9, cols: 9, mines: 10 },
  intermediate: { rows: 16, cols: 16, mines: 40 },
  expert: { rows: 16, cols: 30, mines: 99 },
}
