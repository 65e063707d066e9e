import {
  checkChoice,
  checkFields,
  checkInteger,
  checkItems,
  checkLimit,
  checkList,
  checkName,
  reject,
} from '@parlor/core/internal'
import type { BowlingState, Player } from './state'
import { type Variant, variants } from './variants'

/** A player with a handicap. */
export interface PlayerOptions {
  /** One line of up to 256 characters, not blank. Two players may share one. */
  readonly name: string
  /** A whole number from 0 to 1,000, added to the scratch score in standings. 0 by default. */
  readonly handicap?: number | undefined
}

/** What a game is created from. */
export interface BowlingOptions {
  /** `'ten-pin'` by default. */
  readonly variant?: Variant | undefined
  /** From 1 to 64, in bowling order. By default there is one, `Player 1`. */
  readonly players?: readonly (string | PlayerOptions)[] | undefined
}

/** Whom a selector is about. */
export interface PlayerChoice {
  /** An index into the players. 0 by default. */
  readonly player?: number | undefined
}

export const MAX_PLAYERS = 64
export const MAX_HANDICAP = 1000

const CODE = 'invalid-options'

export function defaultName(index: number): string {
  return `Player ${index + 1}`
}

export function newPlayer(name: string, handicap = 0): Player {
  return { name, handicap, frames: [], current: [] }
}

export function readPlayer(value: unknown, path: string): Player {
  if (typeof value !== 'object') return newPlayer(checkName(CODE, value, path))
  const { name, handicap = 0 } = checkFields(CODE, value, path, ['name', 'handicap'])
  return newPlayer(
    checkName(CODE, name, `${path}.name`),
    checkInteger(CODE, handicap, `${path}.handicap`, 0, MAX_HANDICAP),
  )
}

/** From 1 to 64 players, each as `read` returns it. */
export function readPlayers(value: unknown, read: (item: unknown, path: string) => Player): Player[] {
  const list = checkList(CODE, value, 'players')
  checkLimit(list.length, MAX_PLAYERS, 'players', 'players')
  if (list.length === 0) reject(CODE, list, 'players', 'a list of at least one')
  return checkItems(list, 'players', read)
}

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
  const { variant = 'ten-pin', players } = checkFields(CODE, options, '', ['variant', 'players'])
  return {
    game: 'bowling',
    version: 1,
    variant: checkChoice(CODE, variant, 'variant', variants),
    players: players === undefined ? [newPlayer(defaultName(0))] : readPlayers(players, readPlayer),
    turn: 0,
  }
}

/** The player at an untrusted index. */
export function playerAt(state: BowlingState, index: unknown = 0): Player {
  return state.players[checkInteger(CODE, index, 'player', 0, state.players.length - 1)]!
}

/** The player that a selector's untrusted settings choose. */
export function chosenPlayer(state: BowlingState, choice: PlayerChoice = {}): Player {
  return playerAt(state, checkFields(CODE, choice, '', ['player']).player)
}
