import { RuleError } from '@parlor/core'
import { describe, recode, textLines } from '@parlor/core/internal'
import { checkState, readList, runStep } from '@parlor/core/kit'
import type { MancalaAction, SowAction } from '../model/actions'
import { game } from '../model/game'
import { MAX_MOVES } from '../model/limits'
import type { MancalaState } from '../model/state'
import { resigning } from '../play/resign'
import { sow, sowing } from '../play/sow'
import { legalPits } from '../play/status'
import { letterOf } from '../rules/labels'

const INVALID = 'invalid-notation'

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
  checkState(game, state)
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
 * letter; `too-large` past 2 million actions.
 * @example
 * ```ts
 * import { createGame, formatMoves } from '@parlor/mancala'
 *
 * formatMoves(createGame(), [{ type: 'sow', pit: 0 }, { type: 'sow', pit: 1 }, { type: 'sow', pit: 12 }]) // => 'ABf'
 * ```
 */
export function formatMoves(state: MancalaState, actions: readonly MancalaAction[]): string {
  checkState(game, state)
  let now = state
  const write = (action: unknown, path: string, index: number): string => {
    const refuse = (why: string): never => {
      throw new RuleError(INVALID, `Action ${index} is refused: ${why}`, path)
    }
    const result = runStep(game, [sowing, resigning], now, action)
    if (!result.ok) return refuse(result.error.message)
    const [first] = result.events
    now = result.state
    return first?.type === 'sow'
      ? letterOf(now.pits, first.player, first.pit)
      : refuse('A resignation has no letter; leave it out.')
  }
  return recode(INVALID, () => readList(actions, 'actions', 0, MAX_MOVES, write)).join('')
}
