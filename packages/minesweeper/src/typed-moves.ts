import type { ParseActionsOptions } from '@parlor/core'
import { checkAction, type Grammar, parseTyped } from '@parlor/core/internal'
import { engine } from './engine'
import type { MinesweeperAction } from './model/actions'
import { cellLabel, columnOf } from './model/labels'
import type { MinesweeperState } from './model/state'

const GRAMMAR: Grammar<MinesweeperState, MinesweeperAction> = {
  engine,
  // `flag B4 C5` is refused, since opening C5 could lose the game of someone who meant to flag it.
  move: /(?:(flag|chord)(?!\s*[a-z]+\s*\d+[ \t,]*[a-z]{1,3}\s*\d)|reveal)?\s*([a-z]{1,3})\s*(\d{1,15})\b/y,
  help: 'Type a cell to open it, such as B4. To flag or chord, put that word before each cell, and reveal before a cell that follows.',
  read: ([, type = 'reveal', letters, number]) =>
    ({ type, row: Number(number) - 1, col: columnOf(letters!) }) as MinesweeperAction,
}

/**
 * Reads what a player typed: `B4` or `reveal B4` for column 2 of row 4, `flag B4` or `chord B4`. After `Z` comes `AA`.
 * Several may follow one another, but on the same line as a `flag` or `chord`, the next cell needs a word of its own.
 * The actions have no time: add `at`, or let {@link asPlayer} do it.
 *
 * @returns Actions that are legal in that order.
 * @throws `invalid-notation` for text that is no move; what {@link step} would refuse for a move against the rules;
 * `too-large` past 1,000 characters.
 * @example
 * ```ts
 * import { createGame, parseActions } from '@parlor/minesweeper'
 *
 * parseActions(createGame({ level: 'beginner', seed: 1 }), 'flag b4') // => [{ type: 'flag', row: 3, col: 1 }]
 * ```
 */
export function parseActions(
  state: MinesweeperState,
  text: string,
  options: ParseActionsOptions = {},
): MinesweeperAction[] {
  return parseTyped(GRAMMAR, state, text, options)
}

/**
 * An action as a player would type it for {@link parseActions}. Its time is left out.
 *
 * @throws What {@link step} would refuse.
 * @example
 * ```ts
 * import { createGame, formatAction } from '@parlor/minesweeper'
 *
 * formatAction(createGame({ level: 'beginner', seed: 1 }), { type: 'reveal', row: 3, col: 1 }) // => 'reveal B4'
 * ```
 */
export function formatAction(state: MinesweeperState, action: MinesweeperAction): string {
  checkAction(engine, state, action)
  return `${action.type} ${cellLabel(action.row, action.col)}`
}
