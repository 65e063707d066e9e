import { RuleError } from '@parlor/core'
import { cleanText, recode } from '@parlor/core/internal'
import { checkState } from '@parlor/core/kit'
import { game } from '../model/game'
import type { MancalaState, Position } from '../model/state'
import { readPosition } from '../play/position'
import { positionText } from '../rules/history'
import { readDiagram } from './diagram'

/**
 * Reads what {@link formatPosition} writes, or a position from PlayStrategy, for the `position` option of
 * {@link createGame}. Letter case, the kind of dash and spaces around the fields make no difference.
 *
 * @throws `invalid-notation`, naming the field at fault; `too-large` past 24 pits a side, 4,800 stones or 2 MB of text.
 * @example
 * ```ts
 * import { createGame, legalPits, parsePosition } from '@parlor/mancala'
 *
 * const position = parsePosition('1-0-2-0-3-3-5-4-N') // => { pits: [1, 0, 2, 5, 0, 3, 3, 4], turn: 1 }
 * legalPits(createGame({ position })) // => [5, 6]
 * parsePosition('3S,3S,1/1S,1,2S 5 4 N 12').pits // => [1, 0, 2, 5, 0, 3, 3, 4]
 * ```
 */
export function parsePosition(text: string): Position {
  const { pits, turn, marked } = readDiagram(cleanText(text))
  if (marked.length > 0)
    throw new RuleError('invalid-notation', 'This position has a tuzdyk, so it is one of Togyzkumalak.')
  return { pits, turn }
}

/**
 * A position on one line: player 0's pits, player 1's pits, both stores, then `S` if player 0 is to move or `N` if
 * player 1 is. The variant, its rules and Oware's history are not in it.
 *
 * @param state - A state, or a bare position.
 * @throws `invalid-state` for anything else.
 * @example
 * ```ts
 * import { createGame, formatPosition, sow } from '@parlor/mancala'
 *
 * formatPosition(sow(createGame({ variant: 'oware' }), 5)) // => '4-4-4-4-4-0-5-5-5-5-4-4-0-0-N'
 * ```
 */
export function formatPosition(state: Position): string {
  if (Array.isArray(state?.pits) && !('game' in state)) {
    const { pits, turn } = recode('invalid-state', () => readPosition(state, ''))
    return positionText(pits, turn)
  }
  checkState(game, state as MancalaState)
  return positionText(state.pits, state.turn)
}
