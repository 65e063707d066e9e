import { checkState } from '@parlor/core/kit'
import { game } from './model/game'
import type { KalahRules, MancalaOutcome, MancalaState, OwareRules, Player, Side, Variant } from './model/state'
import { scoresOf, sidesOf } from './rules/board'
import { sowablePits } from './rules/turn'

/** All that is needed to draw a game. Mancala hides nothing, so both players may see it. */
export interface MancalaView {
  /** `'over'` once there is an outcome. */
  readonly status: 'playing' | 'over'
  /** Which game is played. */
  readonly variant: Variant
  /** The switches in force, as in `state.rules`. */
  readonly rules: KalahRules | OwareRules
  /** The names of players 0 and 1. */
  readonly players: readonly [string, string]
  /** The stones in each pit and store, as in `state.pits`. */
  readonly pits: readonly number[]
  /** Where each player's row and store are in `pits`. Draw player 0's row left to right, player 1's right to left. */
  readonly sides: readonly [Side, Side]
  /** The stones in each player's store. */
  readonly scores: readonly [number, number]
  /** The player to move, or `null` once the game is over. */
  readonly turn: Player | null
  /** How many sowings have been made. Send it with a move to have a stale one refused. */
  readonly ply: number
  /** The pits that may be sown, ascending. */
  readonly legalPits: readonly number[]
  /** The result, or `null` during play. */
  readonly outcome: MancalaOutcome | null
}

/**
 * All that is needed to draw the game, as plain JSON.
 *
 * @example
 * ```ts
 * import { createGame, view } from '@parlor/mancala'
 *
 * const { pits, sides } = view(createGame({ pitsPerSide: 3 }))
 * sides[1] // => { row: [4, 5, 6], store: 7 }
 * sides[1].row.map((pit) => pits[pit]) // => [6, 6, 6]
 * ```
 */
export function view(state: MancalaState): MancalaView {
  checkState(game, state)
  const { variant, rules, players, pits, turn, ply, outcome } = state
  return {
    status: outcome ? 'over' : 'playing',
    variant,
    rules,
    players,
    pits,
    sides: sidesOf(pits),
    scores: scoresOf(pits),
    turn: outcome ? null : turn,
    ply,
    legalPits: sowablePits(state),
    outcome,
  }
}
