/** Whom a call is about. */

import { RuleError } from '@parlor/core'
import { readFields, readInteger } from '@parlor/core/kit'
import type { PlayerChoice } from '../model/options'
import type { BowlingState, Player } from '../model/state'

/** The player at an untrusted index. */
export function playerAt({ players }: BowlingState, index: unknown = 0, path = 'player'): Player {
  const got = readInteger(index, path)
  const player = players[got]
  if (player) return player
  const last = players.length - 1
  const there = last > 0 ? `the players are numbered from 0 to ${last}` : 'the only one is 0'
  throw new RuleError('invalid-options', `There is no player ${got}: ${there}.`, path, {
    reason: 'no-such-player',
    params: { last, got },
  })
}

/** The player that a selector's untrusted settings choose. */
export function chosenPlayer(state: BowlingState, choice: PlayerChoice = {}): Player {
  return playerAt(state, readFields(choice, '', ['player']).player)
}

/** The index of the player that an action names. With one player it may be left out. */
export function namedPlayer(state: BowlingState, player: number | undefined): number {
  if (player === undefined && state.players.length > 1) {
    throw new RuleError('invalid-action', 'Say which player this is for, since there are several.', 'player', {
      reason: 'player-not-named',
      params: {},
    })
  }
  playerAt(state, player)
  return player ?? 0
}
