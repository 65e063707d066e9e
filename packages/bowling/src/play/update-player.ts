import { type Move, optional, playMove, readBoolean, readInteger, readName } from '@parlor/core/kit'
import type { PlayerUpdate, UpdatePlayerAction } from '../model/actions'
import type { BowlingEvent } from '../model/events'
import { game } from '../model/game'
import type { BowlingState } from '../model/state'
import { announceTurn } from '../rules/announce'
import { withPlayer } from '../rules/card'
import { namedPlayer } from './choice'
import { readHandicap } from './options'

export const updating: Move<BowlingState, PlayerUpdate, BowlingEvent> = {
  type: 'updatePlayer',
  keys: ['player', 'name', 'handicap', 'withdrawn'],
  afterEnd: true,
  read: (fields) => ({
    player: optional(fields.player, 'player', readInteger),
    handicap: optional(fields.handicap, 'handicap', readInteger),
    name: optional(fields.name, 'name', readName),
    withdrawn: optional(fields.withdrawn, 'withdrawn', readBoolean),
  }),
  play(state, update, events) {
    const index = namedPlayer(state, update.player)
    const { withdrawn: wasOut = false, ...player } = state.players[index]!
    const { name = player.name, handicap = player.handicap, withdrawn = wasOut } = update
    readHandicap(handicap, 'handicap')
    if (name === player.name && handicap === player.handicap && withdrawn === wasOut) return state
    const next = withPlayer(state, index, { ...player, name, handicap, ...(withdrawn && { withdrawn }) })
    if (events) {
      events.push({ type: 'playerUpdated', player: index, name, handicap, ...(withdrawn !== wasOut && { withdrawn }) })
      announceTurn(state, next, events)
    }
    return next
  },
  // A handicap is the host's to set, or a bowler could give themselves the game.
  playerOf: (state, { player, handicap }) => (handicap === undefined ? namedPlayer(state, player) : null),
}

/**
 * Changes a player's name or handicap, or withdraws them, before, during or after the game. A withdrawn player keeps
 * their balls and score, is never up and cannot roll, and the game can end without them. Bringing them back may reopen
 * it. If nothing changes, it returns the same state.
 *
 * @param update - The `player`'s index, and whichever of `name`, `handicap` and `withdrawn` change.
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
