import type { Rules } from '@parlor/core/kit'
import type { TogyzkumalakState } from './state'

/** What the kit needs to know of the game. */
export const game: Rules<TogyzkumalakState> = {
  game: 'togyzkumalak',
  version: 1,
  isOver: (state) => state.outcome !== null,
}
