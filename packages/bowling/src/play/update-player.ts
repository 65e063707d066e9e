import { type Move, optional, playMove, readInteger, readName } from '@parlor/core/kit'
import type { PlayerUpdate, UpdatePlayerAction } from '../model/actions'
import type { BowlingEvent } from '../model/events'
import { game } from '../model/game'
import type { BowlingState } from '../model/state'
import { withPlayer } from '../rules/card'
import { namedPlayer } from './choice'
import { readHandicap } from './options'

export const updating: Move<BowlingState, PlayerUpdate, BowlingEvent> = {
  type: 'updatePlayer',
  keys: ['player', 'name', 'handicap'],
  afterEnd: true,
  read: (fields) => ({
    player: optional(fields.player, 'player', readInteger),
    handicap: optional(fields.handicap, 'handicap', readInteger),
    name: optional(fields.name, 'name', readName),
  }),
  play(state, update, events) {
    const index = namedPlayer(state, update.player)
    const player = state.players[index]!
    const { name = player.name, handicap = player.handicap } = update
    readHandicap(handicap, 'handicap')
    if (name === player.name && handicap === player.handicap) return state
    events?.push({ type: 'playerUpdated', player: index, name, handicap })
    return withPlayer(state, index, { ...player, name, handicap })
  },
  playerOf: (state, { player }) => namedPlayer(state, player),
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
export function updatePlayer(state: BowlingState, update: PlayerUpdate | UpdatePlayerAction): BowlingState {
  return playMove(game, updating, state, update)
}
