import { cleanText, describe, readObject } from '@parlor/core/internal'
import { checkLimit } from '@parlor/core/kit'
import { copyPlayer, copyState } from '../model/copy'
import { MAX_HANDICAP, MAX_PLAYERS } from '../model/limits'
import type { BowlingOptions, PlayerOptions } from '../model/options'
import type { BowlingState } from '../model/state'
import { RULES } from '../model/variants'
import { createGame } from '../play/create'
import { defaultName, firstUp, newPlayer } from '../rules/card'
import { readColumns, type ScoreColumns } from './guess/headers'
import { guessTable } from './guess/layouts'
import { assignEntries } from './line-up'
import { cutLines, readLines, secondGame } from './lines/lines'
import type { Draft } from './marks/draft'
import { byLine, type Context, type Entry, faultAt, type Reading } from './marks/entry'
import { refuseText } from './marks/misreading'
import { isNothing, isTotalOf, wholeNumber } from './marks/totals'
import { cutSections, readSections, type Section } from './tables/sections'
import { cellAt, columnsOf } from './tables/table'
import { nameKey } from './vocabulary'

/** How a sheet is read: the options of `createGame`, and the headers of a table where they are unusual. */
export interface ParseSheetOptions extends BowlingOptions {
  /** The headers that are unusual. `{ handicap: null }` says that no column is the handicap. */
  readonly columns?: ScoreColumns | undefined
}

/** Refuses a table with no column of handicaps, if an unknown column could be one: whole numbers, some over 10. */
function checkHandicaps({ header, table, rows }: Section, games: readonly Entry[]): void {
  if (columnsOf(table!, 'handicap', 'card-handicap').length > 0) return
  const gameAt = new Map(
    games.flatMap((game) => (game.lines ?? [game.line]).map((line) => [line, game.bowled as Draft])),
  )
  for (const at of columnsOf(table!, 'unknown')) {
    const filled = rows.filter((row) => gameAt.has(row.line) && !isNothing(cellAt(row, at)) && cellAt(row, at) !== '-')
    const numbers = filled.map((row) => wholeNumber(cellAt(row, at)) ?? Number.NaN)
    const areTotals = filled.every((row, nth) => isTotalOf(gameAt.get(row.line)!, numbers[nth]))
    const changes = new Set(numbers).size > games.length
    if (areTotals || changes || !numbers.every((number) => number <= MAX_HANDICAP) || Math.max(...numbers) <= 10)
      continue
    const name = table!.columns[at]!.header
    const option = `give columns: { handicap: ${name ? `${describe(name)} }, or null` : 'null }'} if there is none`
    const cause = `The column ${name ? describe(name) : at + 1} could be the handicap. Head it Handicap or Note, or ${option}.`
    throw faultAt(header, cause).error
  }
}

/** The games of a sheet, each with its balls. `mayRepeat` says whether a name may have two, as namesakes do. */
function entriesOf(readings: readonly Reading[], mayRepeat: boolean): Entry[] {
  const entries: Entry[] = []
  for (const reading of readings) {
    if (reading.type === 'refused') throw reading.error
    if (reading.type === 'skipped') continue
    checkLimit(entries.length + 1, MAX_PLAYERS, '', 'players on a sheet')
    if (reading.type === 'absence')
      throw faultAt(reading, `${reading.name || 'The bowler'} is marked absent. Remove the row, or use parseScores.`)
        .error
    if (typeof reading.bowled === 'number')
      throw faultAt(reading, 'There is a total, but there are no balls. For totals, use parseScores.').error
    if (!mayRepeat && reading.name !== '' && entries.some(({ name }) => name === reading.name))
      throw secondGame(reading).error
    entries.push(reading)
  }
  return entries.length > 0 ? entries : refuseText('There is no bowler and no ball in this text.')
}

/** The games of a sheet that has headers. The line of a listed player, such as `Team | Frame: 1`, is none. */
function readTable(
  text: string,
  context: Context,
  columns: ScoreColumns,
  needsHandicaps: boolean,
): Entry[] | undefined {
  const isListed = (line: string): boolean =>
    /[\t,;|].*:/.test(line) && context.players!.has(nameKey(line.replace(/:[^:]*$/, '')))
  const hasLines = context.players && text.split('\n', MAX_PLAYERS).some(isListed)
  const guessed = /[\t,;|]/.test(text) && !hasLines ? guessTable(text, context, columns) : undefined
  if (!guessed) return undefined
  const table = cutSections(guessed.rows, guessed.layouts[0]!, context)
  const [section, other] = table.sections
  if (other) throw faultAt(other.header, 'A sheet has one row of headers. For several games, use parseScores.').error
  if (guessed.layouts.length > 1)
    throw faultAt(
      section!.header,
      'These rows could be read in more than one way. Write frames as marks, such as X or 7/.',
    ).error
  const entries = entriesOf([...readSections(table)].sort(byLine), context.players !== undefined)
  if (needsHandicaps && columns.handicap !== null) checkHandicaps(section!, entries)
  return entries
}

/**
 * One game from a score sheet, finished or not, as people type, paste or save it. A bowler's line may start with
 * `Name:`, or with a name in a cell of its own, and is in one of three kinds of notation:
 *
 * - marks: `X 7/ 9- (8)/ F9`, with spaces, pipes, commas, tabs or nothing between frames;
 * - counts: `10, 7, 3, 9, 0`;
 * - slashed: `10 || 7/3 || 9/- ||`.
 *
 * A sheet may have a title, a row of headers, Markdown rules, quoted names, a cell or a line for each ball, and columns
 * for the handicap and the total. A total is checked against the balls. What could mean two things is refused.
 *
 * @param text - The sheet. Blank text is a game that has not begun.
 * @param options - As for `createGame`. With `players`, each line goes to the player of its name, or else to the first
 * who has no line; a player without a line has not bowled. A handicap given here goes before the sheet's. `columns`
 * names a table's unusual headers.
 * @throws `invalid-notation`, naming the line, the player, the frame and the cause; `invalid-options`; `too-large` past
 * 2 MB, 64 players, or 256 characters in a name.
 * @example
 * ```ts
 * import { parseSheet, score, standings } from '@parlor/bowling'
 *
 * score(parseSheet('X 7/ 9- X -8 8/ -6 X X X81')) // => 167
 * score(parseSheet('Ann: X 7/\nBo: 10, 10, 4'), { player: 1 }) // => 42
 * score(parseSheet('X | L / | HP', { variant: 'five-pin' })) // => 55
 * standings(parseSheet('Name,Hdcp,1,2,Total\n"Lee, Ann",22,X,9-,28'))[0]?.total // => 50
 * ```
 */
export function parseSheet(text: string, options: ParseSheetOptions = {}): BowlingState {
  const { columns, ...rest } = readObject(options, '')
  const start = createGame(rest)
  const named = readColumns(columns)
  const clean = cleanText(text)
  if (clean.trim() === '') return start

  const listed = options.players
  const isGiven = (index: number): boolean => (listed?.[index] as PlayerOptions | undefined)?.handicap !== undefined
  const players =
    listed && new Map(start.players.map(({ name, handicap }) => [nameKey(name), handicap] as const).reverse())
  const context = { rules: RULES[start.variant], isSheet: true, players }
  let entries = readTable(clean, context, named, !start.players.every((_, index) => isGiven(index)))
  if (!entries && Object.values(named).some(Boolean)) refuseText('No row has the headers that are named in columns.')
  entries ??= entriesOf(readLines(cutLines(clean, context).lines, context), true)

  const lineUp = listed ? start.players : entries.map(({ name }, at) => newPlayer(name || defaultName(at)))
  const assigned = listed ? assignEntries(entries, lineUp) : entries
  const cards = lineUp.map((player, index) => {
    const entry = assigned[index]
    if (!entry) return player
    const { frames, current } = entry.bowled as Draft
    return copyPlayer(
      isGiven(index) || !entry.handicap ? player : { ...player, handicap: entry.handicap },
      frames,
      current,
    )
  })
  return copyState(start, cards, firstUp(cards))
}
