/** What `parseScores` returned, or a list of its games, on its way back in. */

import { describe, readObject, rejectType } from '@parlor/core/internal'
import { checkLimit, checkState, optional, readInteger, readList, readName, reject } from '@parlor/core/kit'
import type { Fields } from '../formats/marks/entry'
import type { Layout } from '../formats/tables/layout'
import { game } from '../model/game'
import { MAX_COLUMNS, MAX_SCORES } from '../model/limits'
import type { BowlingState } from '../model/state'
import { perfectScore, RULES } from '../model/variants'
import { readLayout } from './read-layout'
import { refuseRows } from './refusals'
import type { RefusedRow, SkippedRow } from './table'

/** A score, or a game that was not bowled: one that is marked so, or only left blank. */
export type Result = number | 'absent' | 'blank'

/** A game, an absence, or a row that has neither and then no `result`. */
export interface Given {
  /** An app that makes its own games need give no lines. */
  readonly line: number | undefined
  readonly index: number
  readonly name: string
  readonly result: Result | undefined
  readonly state: BowlingState | null
  readonly fields: Fields
}

export interface GivenTable {
  /** In the order of their lines. */
  readonly entries: readonly Given[]
  readonly layout: Layout | undefined
  /** Whether it is a bare list of games, from which the absences have been lost. */
  readonly isList: boolean
  /** The line of the first row of handicaps that was skipped. */
  readonly handicapLine?: number | undefined
}

export function fieldIn({ fields }: Given, header: string): string {
  const cell = fields[header]
  // A header such as `constructor` finds what every object inherits.
  return typeof cell === 'string' ? cell : ''
}

function readGiven(value: unknown, path: string, index: number, result: Given['result']): Given {
  const { line, name, state = null, fields = {} } = value as Record<string, unknown>
  const cells = readObject(fields, `${path}.fields`)
  let count = 0
  for (const header in cells) {
    if (typeof cells[header] !== 'string')
      rejectType(cells[header], `${path}.fields[${describe(header)}]`, 'text', { expected: 'string' })
    if (++count > MAX_COLUMNS) checkLimit(count, MAX_COLUMNS, `${path}.fields`, 'fields')
  }
  if (state !== null) {
    checkState(game, state as BowlingState)
    if ((state as BowlingState).players?.length !== 1)
      reject(state, `${path}.state`, 'a game of one player, or null', { reason: 'not-one-player' })
  }
  return {
    line: Number.isInteger(line) ? (line as number) : undefined,
    index,
    name: result === undefined && typeof name === 'string' ? name : readName(name, `${path}.name`),
    result,
    state: state as BowlingState | null,
    fields: cells as Fields,
  }
}

function readGame(value: unknown, path: string, index: number): Given {
  const fields = readObject(value, path)
  return readGiven(fields, path, index, readInteger(fields.score, `${path}.score`, 0, perfectScore(RULES['five-pin'])))
}

function readAbsence(value: unknown, path: string, index: number): Given {
  const fields = readObject(value, path)
  return readGiven(fields, path, index, fields.blank === true ? 'blank' : 'absent')
}

function readRefused(value: unknown, path: string): RefusedRow {
  const { line, message } = readObject(value, path)
  if (typeof message !== 'string') rejectType(message, `${path}.message`, 'text', { expected: 'string' })
  return { line: readInteger(line, `${path}.line`), message }
}

function readSkipped(value: unknown, path: string, index: number): Given | [] {
  const fields = readObject(value, path)
  return fields.fields === undefined ? [] : readGiven(fields, path, index, undefined)
}

/** A table with refused rows is refused, since they would count as absences. `limit` is on games and absences together. */
export function readTable(value: unknown, limit: number): GivenTable {
  const isTable = typeof value === 'object' && value !== null && 'games' in value
  if (!isTable) return { entries: readList(value, 'games', 0, limit, readGame), layout: undefined, isList: true }
  const { games, absences = [], refused = [], skipped = [], layout } = readObject(value, '')
  const faults = readList(refused, 'refused', 0, MAX_SCORES, readRefused)
  if (faults[0]) refuseRows(faults.length, faults[0])
  const entries = readList(games, 'games', 0, limit, readGame).concat(
    readList(absences, 'absences', 0, limit, readAbsence),
  )
  checkLimit(entries.length, limit, 'games', 'games and absences')
  const all = entries.concat(readList(skipped, 'skipped', 0, MAX_SCORES, readSkipped).flat())
  return {
    entries: all.sort((a, b) => a.line! - b.line! || Number(a.fields.Game) - Number(b.fields.Game) || 0),
    layout: optional(layout, 'layout', readLayout),
    isList: !('absences' in value),
    handicapLine: (skipped as readonly SkippedRow[]).find(({ reason }) => reason === 'handicap')?.line,
  }
}
