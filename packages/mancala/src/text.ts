import { checkState } from '@parlor/core/kit'
import { drawBoard } from './formats/drawing'
import { letterOf } from './formats/moves'
import { game } from './model/game'
import type { MancalaState } from './model/state'

/**
 * The board for a terminal, as player 0 sees it: their row below and their store on the right. Each pit is labelled with
 * its letter in move notation.
 *
 * @example
 * ```ts
 * import { createGame, sow, toText } from '@parlor/mancala'
 *
 * console.log(toText(sow(createGame(), 5)))
 * //       f  e  d  c  b  a   North
 * //       6  7  7  7  7  7
 * // [ 0]                   [ 1]
 * //       6  6  6  6  6  0
 * //       A  B  C  D  E  F   South
 * // North to move
 * ```
 */
export function toText(state: MancalaState): string {
  checkState(game, state)
  const { pits } = state
  return drawBoard(
    state,
    (pit, player) => letterOf(pits, player, pit),
    (pit) => pits[pit]!,
  )
}
