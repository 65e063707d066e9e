import { sameJson } from '@parlor/core/internal'
import { type Fields, readChoice, readFields, readInteger, readList, readName, reject } from '@parlor/core/kit'
import type { MancalaOptions } from '../model/options'
import type { KalahState, OwareState, Position, Variant } from '../model/state'
import { openingOf, widthOf } from '../rules/board'
import { checkStones, checkWidth, readPosition } from './position'
import { readKalahRules, readOwareRules } from './switches'

type TableKey = 'variant' | 'rules' | 'players'

/** What stays the same through a game. */
export type Table = Pick<KalahState, TableKey> | Pick<OwareState, TableKey>

type Start =
  | { readonly pitsPerSide: number; readonly stonesPerPit: number }
  | { readonly pitsPerSide: number; readonly position: Position }

const KEYS = ['variant', 'pitsPerSide', 'stonesPerPit', 'players', 'rules', 'position'] as const

/** Exactly two names. */
export function readPlayers(value: unknown): [string, string] {
  return readList(value, 'players', 2, 2, readName) as [string, string]
}

/** The game, its rules and its players, from options or a saved state. */
export function readTable({ variant = 'kalah', rules = {}, players = ['South', 'North'] }: Fields<TableKey>): Table {
  return readChoice(variant, 'variant', ['kalah', 'oware']) === 'kalah'
    ? { variant: 'kalah', players: readPlayers(players), rules: readKalahRules(rules) }
    : { variant: 'oware', players: readPlayers(players), rules: readOwareRules(rules) }
}

function readSize(variant: Variant, fields: Fields<keyof MancalaOptions>): Start {
  const { pitsPerSide: width = 6, stonesPerPit: stones = variant === 'oware' ? 4 : 6 } = fields
  const pitsPerSide = readInteger(width, 'pitsPerSide', 1)
  const stonesPerPit = readInteger(stones, 'stonesPerPit', 1)
  checkWidth(pitsPerSide, 'pitsPerSide')
  checkStones(2 * pitsPerSide * stonesPerPit, 'stonesPerPit')
  return { pitsPerSide, stonesPerPit }
}

/** A position that is an ordinary opening is given as its size, so that one game has one spelling. */
function readStart(fields: Fields<keyof MancalaOptions>): Start {
  const position = readPosition(readFields(fields.position, 'position', ['pits', 'turn']), 'position.')
  const pitsPerSide = widthOf(position.pits)
  if (fields.stonesPerPit !== undefined)
    reject(fields.stonesPerPit, 'stonesPerPit', 'left out when a position is given', {
      reason: 'conflicts-with',
      params: { option: 'position' },
    })
  if (fields.pitsPerSide !== undefined && fields.pitsPerSide !== pitsPerSide) {
    reject(fields.pitsPerSide, 'pitsPerSide', `left out, or ${pitsPerSide} as in the position`, {
      reason: 'differs-from-position',
      params: { pitsPerSide },
    })
  }
  const stonesPerPit = position.pits[0]!
  const isOpening = stonesPerPit > 0 && sameJson(position, openingOf(pitsPerSide, stonesPerPit))
  return isOpening ? { pitsPerSide, stonesPerPit } : { pitsPerSide, position }
}

/** Untrusted options, checked and with the defaults filled in. */
export function readOptions(options: unknown = {}): Table & Start {
  const fields = readFields(options, '', KEYS)
  const table = readTable(fields)
  return { ...table, ...(fields.position === undefined ? readSize(table.variant, fields) : readStart(fields)) }
}
