/** The options of a game, checked and spelt out. */

import { checkLimit, readChoice, readFields, readInteger, readList, readName } from '@parlor/core/kit'
import { MAX_HANDICAP, MAX_LINEUP, MAX_PLAYERS } from '../model/limits'
import { VARIANTS, type Variant } from '../model/variants'
import { defaultName } from '../rules/card'

/** A player with the defaults filled in. */
export interface FullPlayer {
  readonly name: string
  readonly handicap: number
  readonly lineup?: readonly string[]
}

/** Options with the defaults filled in. */
export interface FullOptions {
  readonly variant: Variant
  readonly players: readonly FullPlayer[]
}

export function readHandicap(value: unknown, path: string): number {
  return readInteger(value, path, 0, MAX_HANDICAP)
}

export function readLineup(value: unknown, path: string): string[] {
  return readList(value, path, 1, MAX_LINEUP, readName)
}

function readPlayer(value: unknown, path: string): FullPlayer {
  if (typeof value !== 'object') return { name: readName(value, path), handicap: 0 }
  const { name, handicap = 0, lineup } = readFields(value, path, ['name', 'handicap', 'lineup'])
  const player = { name: readName(name, `${path}.name`), handicap: readHandicap(handicap, `${path}.handicap`) }
  return lineup === undefined ? player : { ...player, lineup: readLineup(lineup, `${path}.lineup`) }
}

/** From 1 to 64 players, each as `read` returns it. */
export function readPlayers<T>(value: unknown, read: (item: unknown, path: string) => T): T[] {
  if (Array.isArray(value)) checkLimit(value.length, MAX_PLAYERS, 'players', 'players')
  return readList(value, 'players', 1, MAX_PLAYERS, read)
}

/** Options that begin the same game read as the same JSON. */
export function readOptions(options: unknown = {}): FullOptions {
  const { variant = 'ten-pin', players } = readFields(options, '', ['variant', 'players'])
  return {
    variant: readChoice(variant, 'variant', VARIANTS),
    players: players === undefined ? [{ name: defaultName(0), handicap: 0 }] : readPlayers(players, readPlayer),
  }
}
