import { checkFields, checkInteger, checkName, type Fields } from '@parlor/core/internal'
import type { PlayerUpdate } from '../model/actions'
import { MAX_HANDICAP } from '../model/limits'
import type { BowlingState } from '../model/state'
import { withPlayer } from '../rules/card'
import { optional } from './ball'
import { namedPlayer } from './choice'

export const UPDATE_KEYS = ['player', 'name', 'handicap'] as const

export function readUpdate(fields: Fields<keyof PlayerUpdate>): PlayerUpdate {
  return {
    player: optional(checkInteger, fields.player, 'player'),
    handicap: optional(checkInteger, fields.handicap, 'handicap'),
    name: optional(checkName, fields.name, 'name'),
  }
}

export function applyUpdate(state: BowlingState, update: PlayerUpdate): BowlingState {
  const index = namedPlayer(state, update.player)
  const player = state.players[index]!
  const { name = player.name, handicap = player.handicap } = update
  checkInteger('illegal-move', handicap, 'handicap', 0, MAX_HANDICAP)
  if (name === player.name && handicap === player.handicap) return state
  return withPlayer(state, index, { ...player, name, handicap })
}

/**
 * Changes a player's name or handicap, before, during or after the game. If nothing changes, it returns the same state.
 *
 * @throws `invalid-action` if it is malformed, or names no player among several; `illegal-move` if there is no such
 * player or the handicap is not from 0 to 1,000; `too-large` past 256 characters in the name.
 * @example
 * ```ts
 * import { parseSheet, standings, updatePlayer } from '@parlor/bowling'
 *
 * const game = updatePlayer(parseSheet('X 9-'), { player: 0, name: 'Ann', handicap: 12 })
 * standings(game)[0]?.total // => 40
 * ```
 */
export function updatePlayer(state: BowlingState, update: PlayerUpdate): BowlingState {
  return applyUpdate(state, readUpdate(checkFields('invalid-action', update, '', UPDATE_KEYS)))
}
