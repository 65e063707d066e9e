import { copyJson } from '@parlor/core/internal'

/** The size of a board and its load. */
export interface BoardSize {
  /** The height, from 1 to 1,000. */
  readonly rows: number
  /** The width, from 1 to 1,000. */
  readonly cols: number
  /** At least 1, and few enough to leave a safe cell. */
  readonly mines: number
}

/** A standard board: 9×9 with 10 mines, 16×16 with 40, or 16 rows by 30 columns with 99. */
export type Level = 'beginner' | 'intermediate' | 'expert'

/** The size of each level. */
export const LEVELS: Readonly<Record<Level, BoardSize>> = {
  beginner: { rows: 9, cols: 9, mines: 10 },
  intermediate: { rows: 16, cols: 16, mines: 40 },
  expert: { rows: 16, cols: 30, mines: 99 },
}

/**
 * The size of each level, for a menu or to fill in a custom form. It is a copy, so changing it changes no game.
 *
 * @example
 * ```ts
 * import { levels } from '@parlor/minesweeper'
 *
 * levels.expert // => { rows: 16, cols: 30, mines: 99 }
 * ```
 */
export const levels: Readonly<Record<Level, BoardSize>> = /* @__PURE__ */ copyJson(LEVELS)
