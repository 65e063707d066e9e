import { cleanText, describe, type Row } from '@parlor/core/internal'
import { readFields, readList, readName } from '@parlor/core/kit'
import { LISTED_COLUMNS, type ScoreColumns, SINGLE_COLUMNS } from '../formats/columns'
import { finalScore, isFinished } from '../formats/draft'
import { attempt, type Context, type Entry, faultAt, isFault, type Reading } from '../formats/entry'
import { isSummary } from '../formats/headers'
import { readSection } from '../formats/layouts'
import { cutLines, readLines } from '../formats/lines'
import { refuseText, writtenName } from '../formats/misreading'
import type { CutLine } from '../formats/names'
import { findTables, type Tables } from '../formats/sections'
import { readScore, wholeNumber } from '../formats/totals'
import { copyPlayer, copyState } from '../model/copy'
import { MAX_MATCH_GAMES, MAX_TABLE_LENGTH } from '../model/limits'
import type { BowlingState } from '../model/state'
import { RULES, type Variant } from '../model/variants'
import { createGame } from '../play/create'
import { defaultName, firstUp, newPlayer } from '../rules/card'

/** One bowler's game in a spreadsheet. */
export interface ScoredGame {
  /** Where the game begins in the text, from 1. */
  readonly line: number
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

/** A row, or a game of several rows, that could not be read. */
export interface RefusedRow {
  /** Where it begins in the text, from 1. */
  readonly line: number
  /** The place of the fault and its cause, for people. */
  readonly message: string
}

/** What a spreadsheet holds. Show `refused` to whoever keeps it: those games are in no average. */
export interface ParsedScores {
  /** In the order in which they begin. */
  readonly games: readonly ScoredGame[]
  /** In the same order. */
  readonly refused: readonly RefusedRow[]
}

/** How a spreadsheet is read. */
export interface ParseScoresOptions {
  /** The rules of all its games. `'ten-pin'` by default. */
  readonly variant?: Variant | undefined
  /** Its headers, where they are unusual. The usual ones are still found. */
  readonly columns?: ScoreColumns | undefined
}

function readColumns(value: unknown = {}): ScoreColumns {
  const fields = readFields(value, 'columns', [...Object.keys(SINGLE_COLUMNS), ...Object.keys(LISTED_COLUMNS)])
  const read = (header: unknown, key: string): unknown => {
    if (key in LISTED_COLUMNS) return readList(header, `columns.${key}`, 1, MAX_MATCH_GAMES, readName)
    return header === null ? null : readName(header, `columns.${key}`)
  }
  const given = Object.entries(fields).filter(([, header]) => header !== undefined)
  return Object.fromEntries(given.map(([key, header]) => [key, read(header, key)]))
}

function readTables({ titles, sections }: Tables, context: Context, columns: ScoreColumns): Reading[] {
  const isGame = ({ cells }: Row): boolean => cells.filter((cell) => /^(?:x+|\d[/-]|-\d)$/i.test(cell)).length > 1
  const stray = titles.filter(isGame).map(({ line }) => faultAt(line, 'There are marks above the row of headers.'))
  return [...stray, ...sections.flatMap((section) => readSection(section, context, columns))]
}

/** Numbers that are mostly below this are not taken for scores without a header that says so. */
const LOW_GAME = 50

/** Lines of a name and a score each, if that is all that there is. */
function readBareTotals(lines: readonly CutLine[], { rules }: Context): Reading[] | undefined {
  const scores = lines.map(({ name, marks }) => (name ? wholeNumber(marks.trim()) : undefined))
  const high = scores.filter((score) => score! >= LOW_GAME).length
  if (scores[0] === undefined || high * 2 <= lines.length) return undefined
  return lines.flatMap(({ line, name, marks }) =>
    isSummary(name)
      ? []
      : attempt(line, (place) => {
          place.name = writtenName(name)
          return { line, name: place.name, bowled: readScore(rules, marks.trim()) }
        }),
  )
}

/** Text with no headers is a table only if it is mostly games, and one of them is whole. */
function readHeadless(text: string, context: Context): Reading[] | undefined {
  const lines = cutLines(text)
  const readings = readBareTotals(lines, context) ?? readLines(lines, context)
  const bowled = readings.flatMap((reading) => (isFault(reading) ? [] : [reading.bowled]))
  const hasWhole = bowled.some((game) => typeof game === 'number' || isFinished(game))
  return hasWhole && bowled.length * 2 >= readings.length ? readings : undefined
}

function refuseAll(columns: ScoreColumns): never {
  const named = Object.values(columns).flat().filter(Boolean).slice(0, 6)
  const wanted = named.length > 0 ? `with ${named.map(describe).join(', ')}` : 'such as Name, and 1 to 10 or Score'
  return refuseText(`There is no table of scores in this text. It needs a row of headers ${wanted}.`)
}

function toGame({ line, name: written, bowled, handicap, fields = {} }: Entry, start: BowlingState): ScoredGame {
  const name = written || defaultName(0)
  if (typeof bowled === 'number') return { line, name, score: bowled, state: null, fields }
  const players = [copyPlayer(newPlayer(name, handicap), bowled.frames, bowled.current)]
  return {
    line,
    name,
    score: finalScore(bowled),
    state: copyState(start, players, firstUp(players)),
    fields,
  }
}

/** A row with a name and nothing bowled is no game of 0. */
function refuseUnbegun(reading: Reading): Reading {
  if (isFault(reading) || typeof reading.bowled === 'number') return reading
  const { frames, current } = reading.bowled
  return frames.length + current.length > 0
    ? reading
    : faultAt(reading.line, `There is no score for ${reading.name || 'it'}.`)
}

/**
 * Reads a spreadsheet of any number of games: a cell a frame, a cell a ball, a row a frame, a row a ball, or totals
 * only, with one game a row or several. Cells are parted by commas, semicolons, tabs or pipes, and may be quoted.
 * Columns are found by their usual headers, in any case and order.
 *
 * A game that cannot be read, or whose total disagrees with its balls, goes to `refused`, and the others are still
 * read. Titles and rows labelled as sums or averages are passed over.
 *
 * @throws `invalid-notation` if no table is found, or its headers could mean two things; `invalid-options`; `too-large`
 * past 20 MB, 100,000 rows, 1,000 columns, a million scores or ten million fields.
 * @example
 * ```ts
 * import { parseScores } from '@parlor/bowling/league'
 *
 * const { games, refused } = parseScores('Week,Bowler,Score\n1,Ann,171\n1,Bo,310')
 * games // => [{ line: 2, name: 'Ann', score: 171, state: null, fields: { Week: '1' } }]
 * refused // => [{ line: 3, message: 'Line 3, Bo: A score is a whole number from 0 to 300; got "310".' }]
 * ```
 */
export function parseScores(text: string, options: ParseScoresOptions = {}): ParsedScores {
  const fields = readFields(options, '', ['variant', 'columns'])
  const start = createGame({ variant: fields.variant as Variant | undefined })
  const columns = readColumns(fields.columns)
  const clean = cleanText(text, MAX_TABLE_LENGTH)
  const context = {
    rules: RULES[start.variant],
    hasManyGames: true,
    made: { scores: 0, fields: 0 },
    handicapOf: () => undefined,
  }
  const tables = findTables(clean, columns)
  const mayLackHeaders = Object.keys(columns).length === 0
  const found = tables ? readTables(tables, context, columns) : mayLackHeaders && readHeadless(clean, context)
  const readings = (found || refuseAll(columns)).map(refuseUnbegun)
  return {
    games: readings.filter((reading): reading is Entry => !isFault(reading)).map((entry) => toGame(entry, start)),
    refused: readings.filter(isFault).map(({ line, error }) => ({ line, message: error.message })),
  }
}
