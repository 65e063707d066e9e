/** What a host asks of the engine. */
import { shareWin } from '@parlor/core/internal'
import { checkState } from '@parlor/core/kit'
import { game } from '../model/game'
import type { BowlingState } from '../model/state'
import { outcome } from './status'

export function players(state: BowlingState): string[] {
  checkState(game, state)
  return state.players.map(({ name }) => name)
}

/** The player who is up. Others may still bowl out of order, by naming themselves. */
export function toMove(state: BowlingState): number[] {
  checkState(game, state)
  return state.turn === null ? [] : [state.turn]
}

/** The winners, handicap included, share 1. */
export function rewards(state: BowlingState): number[] | null {
  const result = outcome(state)
  return result && shareWin(state.players.length, result.winners)
}
