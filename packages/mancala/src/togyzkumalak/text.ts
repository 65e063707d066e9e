import { checkState } from '@parlor/core/kit'
import { drawBoard } from '../formats/drawing'
import { numberOf } from './formats/moves'
import { game } from './model/game'
import type { TogyzkumalakState } from './model/state'

/**
 * The board for a terminal, as player 0 sees it: their row below and their kazan on the right. Each pit is labelled with
 * its number in game text, and a tuzdyk is an `X`.
 *
 * @example
 * ```ts
 * import { createGame, sow, toText } from '@parlor/mancala/togyzkumalak'
 *
 * console.log(toText(sow(createGame({ variant: 'bestemshe' }), 4)))
 * //       5  4  3  2  1   Black
 * //       5  0  6  6  6
 * // [ 0]                [ 6]
 * //       5  5  5  5  1
 * //       1  2  3  4  5   White
 * // Black to move
 * ```
 */
export function toText(state: TogyzkumalakState): string {
  checkState(game, state)
  const { pits, tuzdyks } = state
  return drawBoard(
    state,
    (pit) => numberOf(pits, pit),
    (pit) => (tuzdyks.includes(pit) ? 'X' : pits[pit]!),
  )
}
