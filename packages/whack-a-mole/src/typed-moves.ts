import type { ParseActionsOptions } from '@parlor/core'
import { checkAction, type Grammar, parseTyped } from '@parlor/core/internal'
import { engine } from './engine'
import type { WhackAMoleAction } from './model/actions'
import type { WhackAMoleState } from './model/state'
import { tick } from './play/tick'

const GRAMMAR: Grammar<WhackAMoleState, WhackAMoleAction> = {
  engine,
  // `wait 1,005` is neither a wait of 1 nor a whack at hole 5.
  move: /wait\s*(\d{1,15})(?!,\d)(?:\s*ms)?\b|(\d{1,15})\b/y,
  help: "Type a hole's number, or wait and a number of milliseconds, such as wait 1500.",
  read: ([, wait, hole], { time }) =>
    wait ? { type: 'tick', at: time + Number(wait) } : { type: 'whack', hole: Number(hole) - 1, at: time },
}

/**
 * Reads what a player typed: a hole's number from 1, which is whacked now, or `wait 500`, a tick that many milliseconds
 * from now. Several may follow one another, with spaces or commas between them.
 *
 * @returns Actions that are legal in that order.
 * @throws `invalid-notation` for text that is no move; what {@link step} would refuse for a move against the rules;
 * `too-large` past 1,000 characters.
 * @example
 * ```ts
 * import { createGame, parseActions } from '@parlor/whack-a-mole'
 *
 * parseActions(createGame({ seed: 1 }), 'wait 500 5') // => [{ type: 'tick', at: 500 }, { type: 'whack', hole: 4, at: 500 }]
 * ```
 */
export function parseActions(
  state: WhackAMoleState,
  text: string,
  options: ParseActionsOptions = {},
): WhackAMoleAction[] {
  return parseTyped(GRAMMAR, state, text, options)
}

/**
 * An action as a player would type it for {@link parseActions}. A whack in the future has a wait before it.
 *
 * @throws What {@link step} would refuse.
 * @example
 * ```ts
 * import { createGame, formatAction } from '@parlor/whack-a-mole'
 *
 * formatAction(createGame({ seed: 1 }), { type: 'whack', hole: 4, at: 500 }) // => 'wait 500 5'
 * ```
 */
export function formatAction(state: WhackAMoleState, action: WhackAMoleAction): string {
  checkAction(engine, state, action)
  // The wait stops at the end of the game, which a whack at that time or later does not reach.
  const waited = tick(state, action.at)
  const wait = `wait ${waited.time - state.time}`
  if (action.type === 'tick' || engine.isOver(waited)) return wait
  return waited.time > state.time ? `${wait} ${action.hole + 1}` : String(action.hole + 1)
}
