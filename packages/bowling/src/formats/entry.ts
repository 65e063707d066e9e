/** What every layout is read into. */

import { RuleError } from '@parlor/core'
import type { Rules } from '../model/variants'
import type { Draft } from './draft'
import { type Place, within } from './misreading'

/** One bowler's game, as a text has it. */
export interface Entry {
  readonly line: number
  /** `''` if the text names no one. */
  readonly name: string
  /** The balls, or the score if there is no more than that. */
  readonly bowled: Draft | number
  readonly handicap?: number | undefined
  readonly fields?: Readonly<Record<string, string>>
}

/** A game or a row that could not be read. */
export interface Fault {
  readonly line: number
  readonly error: RuleError
}

export type Reading = Entry | Fault

/** What a text is read with. */
export interface Context {
  readonly rules: Rules
  /** Whether the text may hold any number of games, rather than one. */
  readonly hasManyGames: boolean
  /** What rows of several games have made so far, which can be far more than their text. */
  readonly made: { scores: number; fields: number }
  /** The handicap of a player that the caller has named; `undefined` for any other name. */
  readonly handicapOf: (name: string) => number | undefined
}

export function isFault(reading: Reading): reading is Fault {
  return 'error' in reading
}

/** What `read` makes of the game or row at `line`, or else its refusal. `read` moves the place as it goes. */
export function attempt(line: number, read: (place: Place) => Entry | Entry[]): Reading | Reading[] {
  const place = { line, name: '' }
  try {
    return within(place, () => read(place))
  } catch (error) {
    if (!(error instanceof RuleError)) throw error
    return { line, error }
  }
}

/** The refusal of a line. */
export function faultAt(line: number, cause: string): Fault {
  return { line, error: new RuleError('invalid-notation', `Line ${line}: ${cause}`) }
}

/** The refusal of a bowler's second game, on a sheet that can hold one. */
export function secondGame({ line, name }: Entry): Fault {
  return faultAt(line, `This is a second game for ${name}. For several games, use parseScores.`)
}
