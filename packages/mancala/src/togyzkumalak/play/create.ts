import type { Draft } from '../../model/copy'
import type { TogyzkumalakOptions } from '../model/options'
import type { TogyzkumalakState } from '../model/state'
import { settle } from '../rules/turn'
import { type Board, readOptions, type Table } from './options'

/** A game at ply 0, not yet checked for being over. */
export function setUp({ variant, players }: Table, { pits, tuzdyks, turn }: Board): Draft<TogyzkumalakState> {
  return {
    game: 'togyzkumalak',
    version: 1,
    variant,
    players,
    pits: [...pits],
    tuzdyks,
    turn,
    ply: 0,
    quiet: 0,
    outcome: null,
  }
}

/**
 * The first state of a game.
 *
 * @throws `invalid-options`, naming the option at fault; `too-large` past 4,800 stones or 256 characters in a name.
 * @example
 * ```ts
 * import { createGame } from '@parlor/mancala/togyzkumalak'
 *
 * createGame().pits.length // => 20
 * createGame({ variant: 'bestemshe' }).pits // => [5, 5, 5, 5, 5, 0, 5, 5, 5, 5, 5, 0]
 * ```
 */
export function createGame(options: TogyzkumalakOptions = {}): TogyzkumalakState {
  const setup = readOptions(options)
  return settle(setUp(setup, setup.position))
}
