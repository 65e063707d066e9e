import type { BowlingOptions } from '../model/options'
import type { BowlingState } from '../model/state'
import { newPlayer } from '../rules/card'
import { readOptions } from './options'

/**
 * A game in which no ball has been bowled.
 *
 * @param options - The `variant` and the `players`. By default it is ten-pin, for one.
 * @throws `invalid-options`, naming the option at fault; `too-large` past 64 players, 10 in a lineup or 256 characters in a name.
 * @example
 * ```ts
 * import { createGame, turn } from '@parlor/bowling'
 *
 * const game = createGame({ variant: 'five-pin', players: ['Ann', { name: 'Bo', handicap: 18 }] })
 * turn(game)?.pinsLeft // => 15
 * ```
 */
export function createGame(options: BowlingOptions = {}): BowlingState {
  const { variant, players } = readOptions(options)
  const cards = players.map(({ name, handicap, lineup }) => newPlayer(name, handicap, lineup))
  return { game: 'bowling', version: 1, variant, players: cards, turn: 0 }
}
