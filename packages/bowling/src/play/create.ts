import { checkChoice, checkFields } from '@parlor/core/internal'
import type { BowlingOptions } from '../model/options'
import type { BowlingState } from '../model/state'
import { variants } from '../model/variants'
import { defaultName, newPlayer } from '../rules/card'
import { readPlayer, readPlayers } from './options'

/**
 * A game in which no ball has been bowled.
 *
 * @throws `invalid-options`, naming the option at fault; `too-large` past 64 players or 256 characters in a name.
 * @example
 * ```ts
 * import { createGame, turn } from '@parlor/bowling'
 *
 * const game = createGame({ variant: 'five-pin', players: ['Ann', { name: 'Bo', handicap: 18 }] })
 * turn(game)?.pinsLeft // => 15
 * ```
 */
export function createGame(options: BowlingOptions = {}): BowlingState {
  const { variant = 'ten-pin', players } = checkFields('invalid-options', options, '', ['variant', 'players'])
  return {
    game: 'bowling',
    version: 1,
    variant: checkChoice('invalid-options', variant, 'variant', variants),
    players: players === undefined ? [newPlayer(defaultName(0))] : readPlayers(players, readPlayer),
    turn: 0,
  }
}
