/** A spreadsheet as `parseScores` returns it: plain JSON. */

import type { SkipReason, SourceLines } from '../formats/marks/entry'
import type { Layout } from '../formats/tables/layout'
import type { BowlingState } from '../model/state'

/** One bowler's game in a spreadsheet. */
export interface ScoredGame extends SourceLines {
  /** As written, or `Player 1` in a table that is one person's and has no column of names. */
  readonly name: string
  /** The scratch score. For an unfinished game it is the score so far. */
  readonly score: number
  /** The game with this one player, or `null` where the row has only a total. */
  readonly state: BowlingState | null
  /**
   * The row's other cells that are not blank, by their headers. A game of several rows has those on which its rows
   * agree, and each of a row's several games also has `Game`, its number.
   */
  readonly fields: Readonly<Record<string, string>>
}

/** A game that was not bowled. */
export interface Absence extends Pick<ScoredGame, 'line' | 'lines' | 'name' | 'fields'> {
  /** Present if its cell is only blank or a dash, rather than marked. Such a game may have been another bowler's. */
  readonly blank?: true
}

/** A row, or a game of several rows, that could not be read. */
export interface RefusedRow extends SourceLines {
  /** The place of the fault, its cause and what to change, for people. */
  readonly message: string
}

/** A line that holds no game. */
export interface SkippedRow extends SourceLines {
  /** What it is instead. */
  readonly reason: SkipReason
  /** In a row whose games are blank, the name. In one of sums that has a week or a team, `''`. */
  readonly name?: string
  /** In such a row, the other cells. A week or a team there holds for the rows below. */
  readonly fields?: ScoredGame['fields']
}

/** What a spreadsheet holds. Every line that is not blank is in one of the four lists, each in the order of the text. */
export interface ParsedScores {
  /** The games that were bowled. */
  readonly games: readonly ScoredGame[]
  /** One for each game that was not. */
  readonly absences: readonly Absence[]
  /** What could not be read. Show it to whoever keeps the sheet: there is no season until it is mended. */
  readonly refused: readonly RefusedRow[]
  /** Titles, headers, sums and rows with every game blank. */
  readonly skipped: readonly SkippedRow[]
  /** How the text was read. Pass it back to read next week's file in the same way. */
  readonly layout: Layout
}
