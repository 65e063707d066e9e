import type { MoveRefusal } from '@parlor/core'
import { type Refuser, refuser } from '@parlor/core/internal'

/**
 * Every way in which a move of Minesweeper is refused. In `params`, `row` and `col` are the action's, and `first` and
 * `last` are labels as `toText` shows them.
 */
export type MinesweeperRefusal = MoveRefusal<{
  'no-such-row': { row: number; first: string; last: string }
  'no-such-column': { col: number; first: string; last: string }
}>

export const refuseMove: Refuser<MinesweeperRefusal> = /* @__PURE__ */ refuser<MinesweeperRefusal>({
  'no-such-row': ({ first, last }) => `That row is off the board, whose rows are ${first} to ${last}.`,
  'no-such-column': ({ first, last }) => `That column is off the board, whose columns are ${first} to ${last}.`,
})
