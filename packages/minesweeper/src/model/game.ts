import type { Rules } from '@parlor/core/kit'
import type { MinesweeperState } from './state'

/** What the kit needs to know of this game. */
export const game: Rules<MinesweeperState> = {
  game: 'minesweeper',
  version: 1,
  isOver: ({ status }) => status === 'won' || status === 'lost',
}
