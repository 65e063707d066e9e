import { type Move, playMove, readInteger, readNumber } from '@parlor/core/kit'
import type { Whack, WhackAction } from '../model/actions'
import type { WhackAMoleEvent } from '../model/events'
import { game } from '../model/game'
import { refuseMove } from '../model/refusals'
import type { WhackAMoleState } from '../model/state'
import { startDraft } from '../rules/draft'
import { strike } from '../rules/mallet'
import { advance, timeOf } from '../rules/time'

export const whacking: Move<WhackAMoleState, Whack, WhackAMoleEvent> = {
  type: 'whack',
  keys: ['hole', 'at'],
  read: (fields) => ({ hole: readInteger(fields.hole, 'hole'), at: readNumber(fields.at, 'at') }),
  play(state, { hole, at }, events) {
    const { length } = state.holes
    if (hole < 0 || hole >= length) refuseMove('no-such-hole', 'hole', { hole, label: String(hole + 1), holes: length })
    const now = timeOf(state, at)
    const draft = startDraft(state, events)
    advance(draft, now)
    if (draft.game.status !== 'over') {
      strike(draft, hole)
      // The whack may have cleared the round, or cost the last life.
      advance(draft, now)
    }
    return draft.game
  },
  playerOf: () => 0,
}

/**
 * Moves time on to `at`, then strikes a hole. An empty hole is a miss, during a break too. If the game ends before or
 * at `at`, the whack is dropped.
 *
 * @throws `invalid-action` for a malformed whack; `game-over` after the end; `illegal-move` for a hole off the board.
 * @example
 * ```ts
 * import { createGame, tick, view, whack } from '@parlor/whack-a-mole'
 *
 * const game = tick(createGame({ seed: 1 }), 0)
 * const hole = view(game).holes.findIndex((mole) => mole !== null)
 * view(whack(game, { hole, at: 350 })).score // => 1
 * ```
 */
export function whack(state: WhackAMoleState, input: Whack | WhackAction): WhackAMoleState {
  return playMove(game, whacking, state, input)
}
