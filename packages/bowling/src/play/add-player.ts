import { checkLimit, type Move, optional, playMove, readInteger, readName } from '@parlor/core/kit'
import type { AddPlayerAction } from '../model/actions'
import { copyState } from '../model/copy'
import type { BowlingEvent } from '../model/events'
import { game } from '../model/game'
import { MAX_PLAYERS } from '../model/limits'
import type { PlayerOptions } from '../model/options'
import type { BowlingState } from '../model/state'
import { announceTurn } from '../rules/announce'
import { firstUp, newPlayer } from '../rules/card'
import { readHandicap, readLineup } from './options'

export const adding: Move<BowlingState, PlayerOptions, BowlingEvent> = {
  type: 'addPlayer',
  keys: ['name', 'handicap', 'lineup'],
  afterEnd: true,
  read: (fields) => ({
    name: readName(fields.name, 'name'),
    handicap: optional(fields.handicap, 'handicap', readInteger),
    lineup: optional(fields.lineup, 'lineup', readLineup),
  }),
  play(state, { name, handicap = 0, lineup }, events) {
    const player = state.players.length
    checkLimit(player + 1, MAX_PLAYERS, '', 'players')
    const players = [...state.players, newPlayer(name, readHandicap(handicap, 'handicap'), lineup)]
    const next = copyState(state, players, firstUp(players))
    if (events) {
      events.push({ type: 'playerAdded', player, name, handicap })
      announceTurn(state, next, events)
    }
    return next
  },
}

/**
 * Adds a late arrival, last in the order. They are up from their first frame until they have caught up with the others.
 * A finished game is reopened.
 *
 * @param player - Their `name`, and any `handicap` or Baker `lineup`.
 * @throws `invalid-action` if it is malformed; `illegal-move` if the handicap is not from 0 to 1,000; `too-large` past
 * 64 players, 10 in a lineup or 256 characters in a name.
 * @example
 * ```ts
 * import { addPlayer, parseSheet, turn } from '@parlor/bowling'
 *
 * const game = addPlayer(parseSheet('Ann: X 72'), { name: 'Bo', handicap: 30 })
 * turn(game)?.player // => 1
 * turn(game)?.frame // => 0
 * ```
 */
export function addPlayer(state: BowlingState, player: PlayerOptions | AddPlayerAction): BowlingState {
  return playMove(game, adding, state, player)
}
