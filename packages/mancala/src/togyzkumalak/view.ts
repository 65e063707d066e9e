import { checkState } from '@parlor/core/kit'
import { scoresOf, sidesOf } from '../rules/board'
import type { MancalaView } from '../view'
import { game } from './model/game'
import type { TogyzkumalakState, TogyzkumalakVariant, Tuzdyks } from './model/state'
import { sowablePits } from './rules/turn'

/** All that is needed to draw a game. It has the fields of Kalah's view, so that one board can draw both. */
export interface TogyzkumalakView extends Omit<MancalaView, 'variant' | 'rules'> {
  /** Which game is played. */
  readonly variant: TogyzkumalakVariant
  /** The pit that each player owns. */
  readonly tuzdyks: Tuzdyks
}

/**
 * All that is needed to draw the game, as plain JSON.
 *
 * @example
 * ```ts
 * import { createGame, sow, view } from '@parlor/mancala/togyzkumalak'
 *
 * const { scores, sides, tuzdyks } = view(sow(createGame(), 6))
 * scores // => [10, 0]
 * sides[1].store // => 19
 * tuzdyks // => [null, null]
 * ```
 */
export function view(state: TogyzkumalakState): TogyzkumalakView {
  checkState(game, state)
  const { variant, players, pits, tuzdyks, turn, ply, outcome } = state
  return {
    status: outcome ? 'over' : 'playing',
    variant,
    players,
    pits,
    tuzdyks,
    sides: sidesOf(pits),
    scores: scoresOf(pits),
    turn: outcome ? null : turn,
    ply,
    legalPits: sowablePits(state),
    outcome,
  }
}
