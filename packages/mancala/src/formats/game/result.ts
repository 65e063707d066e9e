import { RuleError } from '@parlor/core'
import { describe } from '@parlor/core/internal'
import type { Player } from '../../model/state'
import { sweep } from '../../rules/banking'
import { type Pits, scoresOf } from '../../rules/board'
import { judge } from '../../rules/ending'
import type { Sitting } from './dialect'

/** The result of a drawn game. */
export const DRAW = '1/2-1/2'

/** The result that names a winner, or a draw. */
export function verdictOf(winner: Player | null): string {
  return winner === null ? DRAW : ['1-0', '0-1'][winner]!
}

/** Whether a result is a draw: by halves, or by equal stores. */
export function isDraw(word: string): boolean {
  return /^(1\/2|\d+)-\1$/.test(tidyResult(word))
}

/** A result in one spelling. */
function tidyResult(word: string): string {
  return word
    .replace(/\s/g, '')
    .replace(/[\p{Pd}\u2212]/gu, '-')
    .replaceAll('½', '1/2')
}

/**
 * Who won according to a result, which must agree with the game: `null` for a draw, and `undefined` if it does not say.
 *
 * @param unswept - The last board before any sweep.
 */
export function winnerBy(word: string, { pits, outcome }: Sitting, unswept: Pits): Player | null | undefined {
  const result = tidyResult(word)
  if (result === '*') return undefined
  const swept = [...pits]
  sweep(swept, undefined)
  const board = [pits, unswept, swept].find((other) => scoresOf(other).join('-') === result)
  const named = ([0, 1, null] as const).find((winner) => verdictOf(winner) === result)
  if (outcome === null && named !== undefined) return named
  if (outcome === null && board) return judge(board, 'resignation').winner
  if (outcome !== null && (board || named === outcome.winner)) return outcome.winner
  const truth = `${outcome ? 'the game ends' : 'the moves stop at'} ${scoresOf(pits).join('-')}`
  throw new RuleError('invalid-notation', `The result is given as ${describe(word)}, but ${truth}.`)
}
