/** What a text is read into. Every line that is not blank belongs to one reading, or to the several of one row. */

import { RuleError } from '@parlor/core'
import type { Rules } from '../../model/variants'
import type { Draft } from './draft'
import { type Place, within } from './misreading'

/** Where something stands in a text. */
export interface SourceLines {
  /** Where it begins, from 1. */
  readonly line: number
  /** All of its lines, if it has more than one. */
  readonly lines?: readonly number[]
}

/** The same, as a reader hands it on. */
interface Where {
  readonly line: number
  readonly lines?: readonly number[] | undefined
}

export type Fields = Readonly<Record<string, string>>

/** One bowler's game, as a text has it. */
export interface Entry extends Where {
  readonly type: 'game'
  /** `''` if the text names no one. */
  readonly name: string
  /** The balls, or the score if there is no more than that. */
  readonly bowled: Draft | number
  readonly handicap?: number | undefined
  readonly fields?: Fields
}

/**
 * Why a line holds no game.
 *
 * | Reason | The line is |
 * |---|---|
 * | `title` | A title or a note |
 * | `headers` | A row of headers |
 * | `rule` | A Markdown rule, a code fence or a `sep=` line |
 * | `sums` | A row of totals, averages or other figures |
 * | `handicap` | A row of handicaps |
 * | `no-games` | A row in which every game is blank |
 */
export type SkipReason = 'title' | 'headers' | 'rule' | 'sums' | 'handicap' | 'no-games'

export type Reading =
  | Entry
  | (SourceLines & { readonly type: 'absence'; readonly name: string; readonly fields: Fields; readonly blank?: true })
  | (SourceLines & {
      readonly type: 'skipped'
      readonly reason: SkipReason
      readonly name?: string
      readonly fields?: Fields
    })
  | Fault

/** A game or a row that could not be read. */
export interface Fault extends SourceLines {
  readonly type: 'refused'
  readonly error: RuleError
}

/** What a text is read with. */
export interface Context {
  readonly rules: Rules
  /** Whether the text is the sheet of one game, rather than a table of any number. */
  readonly isSheet: boolean
  /** The players that the caller has listed, by `nameKey`, with their handicaps. */
  readonly players?: ReadonlyMap<string, number> | undefined
}

/** The place of rows or lines that belong together. */
export function linesOf(rows: readonly { readonly line: number; readonly lastLine?: number }[]): SourceLines {
  const [first] = rows
  if (rows.length === 1 && (first!.lastLine ?? first!.line) === first!.line) return { line: first!.line }
  const lines: number[] = []
  for (const { line, lastLine = line } of rows) for (let at = line; at <= lastLine; at++) lines.push(at)
  return { line: lines.sort((a, b) => a - b)[0]!, lines }
}

/** What `read` makes of the text at `where`, or else its refusal. `read` moves the place as it goes. */
export function attempt(where: SourceLines, read: (place: Place) => Reading[]): Reading[] {
  const place = { line: where.line, name: '' }
  try {
    return within(place, () => read(place))
  } catch (error) {
    if (!(error instanceof RuleError)) throw error
    return [{ type: 'refused', ...where, error }]
  }
}

export function faultAt({ line, lines }: Where, cause: string): Fault {
  return {
    type: 'refused',
    line,
    ...(lines && { lines }),
    error: new RuleError('invalid-notation', `Line ${line}: ${cause}`),
  }
}

export function skipAt(where: SourceLines, reason: SkipReason): Reading {
  return { type: 'skipped', ...where, reason }
}

export function byLine(a: Where, b: Where): number {
  return a.line - b.line
}
