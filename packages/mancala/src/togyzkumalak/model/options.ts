import type { Position } from '../../model/state'
import type { TogyzkumalakVariant, Tuzdyks } from './state'

/** Where the stones lie, who owns which pit, and who is to move. */
export interface TogyzkumalakPosition extends Position {
  /** The pit that each player owns. The default is none. */
  readonly tuzdyks?: Tuzdyks | undefined
}

/** What {@link createGame} takes. */
export interface TogyzkumalakOptions {
  /** `'togyzkumalak'` (the default), or `'bestemshe'`. */
  readonly variant?: TogyzkumalakVariant | undefined
  /** Exactly two names, player 0's first. The default is `['White', 'Black']`. */
  readonly players?: readonly string[] | undefined
  /**
   * Starts from here. The board must be the variant's size, and may hold up to 4,800 stones. A position in which the
   * game is over ends at once.
   */
  readonly position?: TogyzkumalakPosition | undefined
}

/** The pits in a row, which is also the stones that each begins with. */
export const SIZES: Readonly<Record<TogyzkumalakVariant, number>> = { togyzkumalak: 9, bestemshe: 5 }
