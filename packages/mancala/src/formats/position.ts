import { RuleError } from '@parlor/core'
import { cleanText, describe } from '@parlor/core/internal'
import { checkState } from '@parlor/core/kit'
import { game } from '../model/game'
import type { MancalaState, Position } from '../model/state'
import { checkStones, checkWidth } from '../play/position'
import { countStones } from '../rules/board'
import { positionText } from '../rules/history'

const EXAMPLE = '4-4-4-4-4-4-4-4-4-4-4-4-0-0-S'

function refuse(message: string): never {
  throw new RuleError('invalid-notation', `${message} A position looks like ${EXAMPLE}.`)
}

/**
 * Reads what {@link formatPosition} writes, for the `position` option of {@link createGame}. Letter case, the kind of
 * dash and spaces around the fields make no difference.
 *
 * @throws `invalid-notation`, naming the field at fault; `too-large` past 24 pits a side, 4,800 stones or 2 MB of text.
 * @example
 * ```ts
 * import { createGame, legalPits, parsePosition } from '@parlor/mancala'
 *
 * const position = parsePosition('1-0-2-0-3-3-5-4-N') // => { pits: [1, 0, 2, 5, 0, 3, 3, 4], turn: 1 }
 * legalPits(createGame({ position })) // => [5, 6]
 * ```
 */
export function parsePosition(text: string): Position {
  const fields = cleanText(text)
    .split(/[\p{Pd}\u2212]/u)
    .map((field) => field.trim())
  const side = fields.pop()!
  const counts = fields.map((field, index) =>
    /^\d+$/.test(field)
      ? Number(field)
      : refuse(`Field ${index + 1} must be a count of stones; got ${describe(field)}.`),
  )
  if (!/^[sn]$/i.test(side)) refuse(`Field ${counts.length + 1}, the last, must be S or N; got ${describe(side)}.`)
  if (counts.length < 4 || counts.length % 2 !== 0) {
    refuse(`Two equal rows and two stores make an even number of counts, 4 or more; got ${counts.length}.`)
  }
  const width = counts.length / 2 - 1
  checkWidth(width, '')
  checkStones(countStones(counts), '')
  const [southStore] = counts.splice(-2, 1)
  counts.splice(width, 0, southStore!)
  return { pits: counts, turn: side.toUpperCase() === 'S' ? 0 : 1 }
}

/**
 * A position on one line: player 0's pits, player 1's pits, both stores, then `S` if player 0 is to move or `N` if
 * player 1 is. The variant, its rules and Oware's history are not in it.
 *
 * @param state - A state, or a bare position.
 * @example
 * ```ts
 * import { createGame, formatPosition, sow } from '@parlor/mancala'
 *
 * formatPosition(sow(createGame({ variant: 'oware' }), 5)) // => '4-4-4-4-4-0-5-5-5-5-4-4-0-0-N'
 * ```
 */
export function formatPosition(state: Position): string {
  const isBare = Array.isArray(state?.pits) && !('game' in state)
  if (!isBare) checkState(game, state as MancalaState)
  return positionText(state.pits, state.turn)
}
