import type { ParseActionsOptions } from '@parlor/core'
import { type Grammar, parseTyped } from '@parlor/core/internal'
import { readMove, writeMove } from '../formats/typed-moves'
import type { MancalaAction } from '../model/actions'
import { numeralOf } from '../rules/labels'
import { engine } from './engine'
import type { TogyzkumalakState } from './model/state'

const GRAMMAR: Grammar<TogyzkumalakState, MancalaAction> = {
  engine,
  move: /(?:resign|\d+)\b/y,
  help: "Type a pit's number, or resign.",
  read: (match, state, player) => readMove(match, state, player, numeralOf),
}

/**
 * Reads what a player typed: a pit in their row, by its number from 1, or `resign`.
 * Several moves may follow one another, with spaces or commas between them.
 *
 * @returns Actions that are legal in that order.
 * @throws `invalid-notation` for text that is no move; what {@link step} would refuse for a move against the rules;
 * `too-large` past 1,000 characters.
 * @example
 * ```ts
 * import { createGame, parseActions } from '@parlor/mancala/togyzkumalak'
 *
 * parseActions(createGame(), '7') // => [{ type: 'sow', pit: 6 }]
 * parseActions(createGame(), 'resign', { player: 1 }) // => [{ type: 'resign', player: 1 }]
 * ```
 */
export function parseActions(
  state: TogyzkumalakState,
  text: string,
  options: ParseActionsOptions = {},
): MancalaAction[] {
  return parseTyped(GRAMMAR, state, text, options)
}

/**
 * An action as its player would type it for {@link parseActions}.
 *
 * @throws What {@link step} would refuse.
 * @example
 * ```ts
 * import { createGame, formatAction } from '@parlor/mancala/togyzkumalak'
 *
 * formatAction(createGame(), { type: 'sow', pit: 2 }) // => '3'
 * ```
 */
export function formatAction(state: TogyzkumalakState, action: MancalaAction): string {
  return writeMove(engine, state, action, numeralOf)
}
