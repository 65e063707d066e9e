/** Games as `parseScores` gives them, on their way back in. */

import { describe, readObject } from '@parlor/core/internal'
import { checkLimit, checkState, readInteger, readList, readName, reject } from '@parlor/core/kit'
import { game } from '../model/game'
import { MAX_COLUMNS } from '../model/limits'
import type { BowlingState } from '../model/state'
import { perfectScore, RULES } from '../model/variants'
import type { ScoredGame } from './parse-scores'

/** A game whose `line` may be missing, as in one that an app has made itself. */
export interface GivenGame extends Omit<ScoredGame, 'line' | 'fields'> {
  /** Where it is, for a message. */
  readonly place: string
  readonly fields: ReadonlyMap<string, string>
}

function readCellsByHeader(value: unknown, path: string): Map<string, string> {
  const entries = Object.entries(readObject(value, path))
  checkLimit(entries.length, MAX_COLUMNS, path, 'fields')
  for (const [header, cell] of entries)
    if (typeof cell !== 'string') reject(cell, `${path}[${describe(header)}]`, 'text')
  return new Map(entries as [string, string][])
}

function readGame(value: unknown, path: string): GivenGame {
  const { line, name, score, state = null, fields = {} } = readObject(value, path)
  if (state !== null) {
    checkState(game, state as BowlingState)
    if ((state as BowlingState).players?.length !== 1) reject(state, `${path}.state`, 'a game of one player, or null')
  }
  return {
    place: Number.isInteger(line) ? `Line ${line}` : path,
    name: readName(name, `${path}.name`),
    score: readInteger(score, `${path}.score`, 0, perfectScore(RULES['five-pin'])),
    state: state as BowlingState | null,
    fields: readCellsByHeader(fields, `${path}.fields`),
  }
}

export function readGivenGames(games: unknown, limit: number): GivenGame[] {
  return readList(games, 'games', 0, limit, readGame)
}
