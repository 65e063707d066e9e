import { textLines } from '@parlor/core/internal'
import { checkLimit } from '@parlor/core/kit'
import { copyState } from '../model/copy'
import { MAX_PLAYERS } from '../model/limits'
import type { BowlingOptions } from '../model/options'
import type { BowlingState } from '../model/state'
import { RULES } from '../model/variants'
import { createGame } from '../play/create'
import { defaultName, firstUp, newPlayer } from '../rules/card'
import { bowlTokens } from './marks'
import { assignRows, readRow } from './rows'
import { tokenize } from './tokens'

/**
 * A game from a score sheet, finished or not, one line a player. A line may start with `Name:`, or with a name in a
 * cell of its own, and is in one of three kinds of notation:
 *
 * - marks: `X 7/ 9- (8)/ F9`, with spaces, pipes, commas, tabs or nothing between frames;
 * - counts: `10, 7, 3, 9, 0`;
 * - slashed: `10 || 7/3 || 9/- ||`.
 *
 * @param options - As for `createGame`, since a sheet holds no variant or handicap. With `players`, each line goes to
 * the player of its name, or else to the first who has no line; a player without a line has not bowled.
 * @throws `invalid-notation`, naming the line, the player, the frame and the mark; `invalid-options`; `too-large` past
 * 2 MB, 64 lines, or 256 characters in a name.
 * @example
 * ```ts
 * import { parseSheet, score } from '@parlor/bowling'
 *
 * score(parseSheet('X 7/ 9- X -8 8/ -6 X X X81')) // => 167
 * score(parseSheet('Ann: X 7/\nBo: 10, 10, 4'), { player: 1 }) // => 42
 * score(parseSheet('X | 13 / | 5', { variant: 'five-pin' })) // => 55
 * ```
 */
export function parseSheet(text: string, options?: BowlingOptions): BowlingState {
  const start = createGame(options)
  // A spreadsheet writes an empty row as its separators alone, and a chat puts a fence of backticks around a sheet.
  const lines = textLines(text).filter((line) => /[^\s,;|`]/.test(line.text))
  checkLimit(lines.length, MAX_PLAYERS, '', 'lines in a sheet')
  if (lines.length === 0) return start

  const rules = RULES[start.variant]
  const written = lines.map(readRow)
  const lineUp = options?.players ? start.players : written.map(({ name }, at) => newPlayer(name || defaultName(at)))
  const rows = options?.players ? assignRows(written, lineUp) : written
  const players = lineUp.map((player, index) => {
    const row = rows[index]
    return row
      ? bowlTokens(rules, player, tokenize(rules, row.marks), () => `Line ${row.number}, ${player.name}`)
      : player
  })
  return copyState(start, players, firstUp(players))
}
