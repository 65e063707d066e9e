import { plural, tell, viewOf } from '@parlor/core/internal'
import { drawBoard } from '../formats/drawing'
import { sentencesWith } from '../formats/sentences'
import type { CaptureEvent } from '../model/events'
import { opponentOf } from '../rules/board'
import { numeralOf } from '../rules/labels'
import type { TogyzkumalakEvent, TogyzkumalakState } from './model/state'
import { type TogyzkumalakView, view } from './view'

const SHARED = /* @__PURE__ */ sentencesWith(numeralOf)

function describeCapture(event: CaptureEvent, board: TogyzkumalakView): string {
  const { player, stones, transfers, tuzdyk } = event
  const { pits, players, tuzdyks } = board
  const { from } = transfers[0]!
  if (from !== tuzdyks[player]) return SHARED.capture(event, board)
  if (!tuzdyk) return `${players[player]}'s tuzdyk collects ${plural(stones, 'stone')}.`
  const opponent = opponentOf(player)
  return `${players[player]} makes a tuzdyk of ${players[opponent]}'s pit ${numeralOf(pits, opponent, from)}, and captures its ${stones} stones.`
}

function shown(game: TogyzkumalakState | TogyzkumalakView): TogyzkumalakView {
  return viewOf(game, view, ['tuzdyks', 'players', 'pits', 'turn', 'outcome'])
}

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
export function toText(stateOrView: TogyzkumalakState | TogyzkumalakView): string {
  const board = shown(stateOrView)
  return drawBoard(board, numeralOf, (pit) => (board.tuzdyks.includes(pit) ? 'X' : board.pits[pit]!))
}

/**
 * One plain sentence about an event, for a log or a screen reader.
 *
 * @param view - The view after the step. It supplies the names.
 * @example
 * ```ts
 * import { createGame, describeEvent, step, view } from '@parlor/mancala/togyzkumalak'
 *
 * const played = step(createGame(), { type: 'sow', pit: 6 })
 * played.ok && describeEvent(played.events[1]!, view(played.state)) // => 'White captures 10 stones.'
 * ```
 */
export function describeEvent(event: TogyzkumalakEvent, view: TogyzkumalakView): string {
  return tell<TogyzkumalakEvent, TogyzkumalakView>({ ...SHARED, capture: describeCapture }, event, shown(view))
}
