import type { Rules } from '@parlor/core/kit'
import type { WhackAMoleState } from './state'

/** Whack-a-mole, as the kit knows it. */
export const game: Rules<WhackAMoleState> = {
  game: 'whack-a-mole',
  version: 1,
  isOver: (state) => state.status === 'over',
}
