import { RuleError } from '@parlor/core'
import { checkItems, checkList, describe, textLines } from '@parlor/core/internal'
import { type MancalaAction, readAction, type SowAction } from '../model/actions'
import type { MancalaState, Player } from '../model/state'
import { applyMove, legalPits, sow } from '../play/sow'
import { firstPitOf } from '../rules/board'

const INVALID = 'invalid-notation'
const ALPHABETS = ['ABCDEFGHIJKLMNOPQRSTUVWX', 'abcdefghijklmnopqrstuvwx'] as const

/** The letter of a pit in a player's row. */
export function letterOf(pits: readonly number[], player: Player, pit: number): string {
  return ALPHABETS[player][pit - firstPitOf(pits, player)]!
}

/**
 * Reads moves, one letter each, and checks them by playing from `state`. `A`–`F` are player 0's pits and `a`–`f` player
 * 1's, both in sowing order, and wider boards go on through the alphabet. Here case matters. Spaces, commas and line
 * breaks between the letters are ignored.
 *
 * @throws `invalid-notation`, with the line and column, for anything but a legal move; `too-large` past 2 MB of text.
 * @example
 * ```ts
 * import { createGame, parseMoves } from '@parlor/mancala'
 *
 * parseMoves(createGame(), 'F a') // => [{ type: 'sow', pit: 5 }, { type: 'sow', pit: 7 }]
 * ```
 */
export function parseMoves(state: MancalaState, text: string): SowAction[] {
  const actions: SowAction[] = []
  let now = state
  for (const line of textLines(text)) {
    for (const { 0: letter, index } of line.text.matchAll(/[^\s,]/gu)) {
      const pits = legalPits(now)
      const letters = pits.map((pit) => letterOf(now.pits, now.turn, pit))
      const pit = pits[letters.indexOf(letter)]
      if (pit === undefined) {
        const place = `Move ${actions.length + 1} (line ${line.number}, column ${index + 1})`
        const wanted = pits.length > 0 ? `must be one of ${letters.join(', ')}` : 'comes after the end of the game'
        throw new RuleError(INVALID, `${place} ${wanted}; got ${describe(letter)}.`)
      }
      actions.push({ type: 'sow', pit })
      now = sow(now, pit)
    }
  }
  return actions
}

/**
 * Writes moves as the letters that {@link parseMoves} reads, and checks them by playing from `state`.
 *
 * @throws `invalid-notation`, naming the action's index, if it is malformed, illegal, or a resignation, which has no
 * letter.
 * @example
 * ```ts
 * import { createGame, formatMoves } from '@parlor/mancala'
 *
 * formatMoves(createGame(), [{ type: 'sow', pit: 0 }, { type: 'sow', pit: 1 }, { type: 'sow', pit: 12 }]) // => 'ABf'
 * ```
 */
export function formatMoves(state: MancalaState, actions: readonly MancalaAction[]): string {
  let now = state
  const letters = checkItems(checkList(INVALID, actions, 'actions'), 'actions', (action, path, index) => {
    try {
      const move = readAction(action)
      if (move.type === 'resign') throw new RuleError(INVALID, 'A resignation has no letter; leave it out.')
      const letter = letterOf(now.pits, now.turn, move.pit)
      now = applyMove(now, move)
      return letter
    } catch (error) {
      throw new RuleError(INVALID, `Action ${index} is refused: ${(error as Error).message}`, path)
    }
  })
  return letters.join('')
}
