import type { Rules } from '@parlor/core/kit'
import type { MancalaState } from './state'

/** What the kit needs to know of the game. */
export const game: Rules<MancalaState> = { game: 'mancala', version: 1, isOver: (state) => state.outcome !== null }
