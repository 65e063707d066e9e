/** Whom a call is about. */

import { checkFields, checkInteger, reject } from '@parlor/core/internal'
import type { PlayerChoice } from '../model/options'
import type { BowlingState, Player } from '../model/state'

/** The player at an untrusted index. */
export function playerAt(state: BowlingState, index: unknown = 0): Player {
  return state.players[checkInteger('invalid-options', index, 'player', 0, state.players.length - 1)]!
}

/** The player that a selector's untrusted settings choose. */
export function chosenPlayer(state: BowlingState, choice: PlayerChoice = {}): Player {
  return playerAt(state, checkFields('invalid-options', choice, '', ['player']).player)
}

/** The index of the player that an action names. With one player it may be left out. */
export function namedPlayer({ players }: BowlingState, player: number | undefined): number {
  if (player === undefined && players.length > 1) {
    reject('invalid-action', player, 'player', 'given when there are several players')
  }
  return checkInteger('illegal-move', player ?? 0, 'player', 0, players.length - 1)
}
