import type { Rules } from '@parlor/core/kit'
import type { BowlingState } from './state'

/** Bowling, as the kit's frames know it. */
export const game: Rules<BowlingState> = { game: 'bowling', version: 1, isOver: (state) => state.turn === null }
