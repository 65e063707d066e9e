import { cleanText } from '@parlor/core/internal'
import { checkLimit } from '@parlor/core/kit'
import { copyPlayer, copyState } from '../model/copy'
import { MAX_PLAYERS } from '../model/limits'
import type { BowlingOptions, PlayerOptions } from '../model/options'
import type { BowlingState } from '../model/state'
import { RULES } from '../model/variants'
import { createGame } from '../play/create'
import { defaultName, firstUp, newPlayer } from '../rules/card'
import type { Draft } from './draft'
import { type Context, type Entry, faultAt, isFault, type Reading, secondGame } from './entry'
import { readSection } from './layouts'
import { assignEntries } from './line-up'
import { cutLines, isTitleLine, readLines } from './lines'
import { isMarks } from './marks'
import { refuseText } from './misreading'
import { cutLine, nameKey } from './names'
import { isFigure } from './prose'
import { findTables, type Tables } from './sections'
import { wordsOf } from './tokens'

/** What stands above the headers must be a title: a bowler's line there would be lost. */
function checkTitles({ titles }: Tables, context: Context): void {
  for (const { line, cells } of titles) {
    const cut = cutLine({ number: line, text: cells.filter(Boolean).join(',') })
    const words = wordsOf(cut.marks)
    const hasMarks = words.filter((word) => isMarks(word) && !/^\d{4}|\d\d[/-]\d/.test(word)).length * 2 > words.length
    if (hasMarks && !isFigure(cut.name) && !isTitleLine(cut, context)) {
      throw faultAt(line, 'There are marks above the row of headers.').error
    }
  }
}

function readTables(tables: Tables, context: Context): Reading[] {
  checkTitles(tables, context)
  const [section, other] = tables.sections
  if (other)
    throw faultAt(other.header.line, 'A sheet has one row of headers. For several games, use parseScores.').error
  return readSection(section!, context, {})
}

/** A text's tables, unless what looks like their headers is the line of a listed player, such as `Team | Frame: 1`. */
function tablesIn(text: string, listed: readonly { readonly name: string }[]): Tables | undefined {
  const tables = /[\t,;|]/.test(text) ? findTables(text, {}) : undefined
  if (!tables || listed.length === 0) return tables
  const { line } = tables.sections[0]!.header
  const header = nameKey(text.split('\n', line).at(-1)!)
  return listed.some(({ name }) => /[\t,;|]/.test(name) && header.startsWith(`${nameKey(name)}:`)) ? undefined : tables
}

/** The games of a sheet, each with its balls. `mayRepeat` says whether a name may have two, as namesakes do. */
function entriesOf(readings: readonly Reading[], mayRepeat: boolean): Entry[] {
  const entries: Entry[] = []
  for (const reading of readings) {
    if (isFault(reading)) throw reading.error
    const { line, name, bowled } = reading
    checkLimit(entries.length + 1, MAX_PLAYERS, '', 'players on a sheet')
    if (typeof bowled === 'number')
      throw faultAt(line, 'There is a total, but there are no balls. For totals, use parseScores.').error
    if (!mayRepeat && name !== '' && entries.some((other) => other.name === name)) throw secondGame(reading).error
    entries.push(reading)
  }
  return entries.length > 0 ? entries : refuseText('There is no bowler and no ball in this text.')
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
 * @param options - As for `createGame`. With `players`, each line goes to the player of its name, or else to the first
 * who has no line; a player without a line has not bowled. A handicap given here goes before the sheet's.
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
export function parseSheet(text: string, options?: BowlingOptions): BowlingState {
  const start = createGame(options)
  const clean = cleanText(text)
  if (clean.trim() === '') return start

  const listed = options?.players
  const handicapOf = (name: string): number | undefined =>
    listed && start.players.find((player) => nameKey(player.name) === nameKey(name))?.handicap
  const context = { rules: RULES[start.variant], hasManyGames: false, made: { scores: 0, fields: 0 }, handicapOf }
  const tables = tablesIn(clean, listed ? start.players : [])
  const entries = entriesOf(
    tables ? readTables(tables, context) : readLines(cutLines(clean), context),
    !tables || !!listed,
  )

  const lineUp = listed ? start.players : entries.map(({ name }, at) => newPlayer(name || defaultName(at)))
  const assigned = listed ? assignEntries(entries, lineUp) : entries
  const players = lineUp.map((player, index) => {
    const entry = assigned[index]
    if (!entry) return player
    const { frames, current } = entry.bowled as Draft
    const isGiven = (listed?.[index] as PlayerOptions | undefined)?.handicap !== undefined
    return copyPlayer(isGiven || !entry.handicap ? player : { ...player, handicap: entry.handicap }, frames, current)
  })
  return copyState(start, players, firstUp(players))
}
