import { tell, viewOf } from '@parlor/core/internal'
import { drawBoard } from './formats/drawing'
import { sentencesWith } from './formats/sentences'
import type { MancalaEvent } from './model/events'
import type { MancalaState } from './model/state'
import { letterOf } from './rules/labels'
import { type MancalaView, view } from './view'

const SENTENCES = /* @__PURE__ */ sentencesWith(letterOf)

function shown(game: MancalaState | MancalaView): MancalaView {
  return viewOf(game, view, ['rules', 'players', 'pits', 'turn', 'outcome'])
}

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
export function toText(stateOrView: MancalaState | MancalaView): string {
  const board = shown(stateOrView)
  return drawBoard(board, letterOf, (pit) => board.pits[pit]!)
}

/**
 * One plain sentence about an event, for a log or a screen reader.
 *
 * @param view - The view after the step. It supplies the names.
 * @example
 * ```ts
 * import { createGame, describeEvent, view } from '@parlor/mancala'
 *
 * describeEvent({ type: 'extraTurn', player: 0 }, view(createGame())) // => 'South moves again.'
 * ```
 */
export function describeEvent(event: MancalaEvent, view: MancalaView): string {
  return tell(SENTENCES, event, shown(view))
}
