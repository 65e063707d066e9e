import type { MancalaOptions } from '../model/options'
import type { MancalaState, Position } from '../model/state'
import { openingOf } from '../rules/board'
import { settle } from '../rules/turn'
import { readOptions, type Table } from './options'

/** A game at ply 0, not yet checked for being over. */
export function setUp({ variant, rules, players }: Table, { pits, turn }: Position): MancalaState {
  return variant === 'kalah'
    ? { game: 'mancala', version: 1, variant, rules, players, pits, turn, ply: 0, outcome: null }
    : { game: 'mancala', version: 1, variant, rules, players, pits, turn, ply: 0, outcome: null, history: [] }
}

/**
 * The first state of a game.
 *
 * @throws `invalid-options`, naming the option at fault; `too-large` past 24 pits a side, 4,800 stones or 256
 * characters in a name.
 * @example
 * ```ts
 * import { createGame } from '@parlor/mancala'
 *
 * createGame({ pitsPerSide: 3, stonesPerPit: 4 }).pits // => [4, 4, 4, 0, 4, 4, 4, 0]
 * createGame({ variant: 'oware', players: ['Ama', 'Kofi'] }).rules // => { grandSlam: 'no-capture' }
 * ```
 */
export function createGame(options: MancalaOptions = {}): MancalaState {
  const setup = readOptions(options)
  return settle(setUp(setup, 'position' in setup ? setup.position : openingOf(setup.pitsPerSide, setup.stonesPerPit)))
}
