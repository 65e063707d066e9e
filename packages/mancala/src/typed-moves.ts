import type { ParseActionsOptions } from '@parlor/core'
import { type Grammar, parseTyped } from '@parlor/core/internal'
import { engine } from './engine'
import { readMove, writeMove } from './formats/typed-moves'
import type { MancalaAction } from './model/actions'
import type { MancalaState } from './model/state'
import { letterOf } from './rules/labels'

const GRAMMAR: Grammar<MancalaState, MancalaAction> = {
  engine,
  move: /(?:resign|[a-z]|\d+)\b/y,
  help: "Type a pit's number or letter, or resign.",
  read: (match, state, player) => readMove(match, state, player, letterOf),
}

/**
 * Reads what a player typed: a pit in their row, by its number from 1 or by its letter in either case, or `resign`.
 * Several moves may follow one another, with spaces or commas between them.
 *
 * @returns Actions that are legal in that order.
 * @throws `invalid-notation` for text that is no move; what {@link step} would refuse for a move against the rules;
 * `too-large` past 1,000 characters.
 * @example
 * ```ts
 * import { createGame, parseActions } from '@parlor/mancala'
 *
 * parseActions(createGame(), 'A 3') // => [{ type: 'sow', pit: 0 }, { type: 'sow', pit: 2 }]
 * parseActions(createGame(), 'resign', { player: 1 }) // => [{ type: 'resign', player: 1 }]
 * ```
 */
export function parseActions(state: MancalaState, text: string, options: ParseActionsOptions = {}): MancalaAction[] {
  return parseTyped(GRAMMAR, state, text, options)
}

/**
 * An action as its player would type it for {@link parseActions}.
 *
 * @throws What {@link step} would refuse.
 * @example
 * ```ts
 * import { createGame, formatAction } from '@parlor/mancala'
 *
 * formatAction(createGame(), { type: 'sow', pit: 2 }) // => 'C'
 * ```
 */
export function formatAction(state: MancalaState, action: MancalaAction): string {
  return writeMove(engine, state, action, letterOf)
}
