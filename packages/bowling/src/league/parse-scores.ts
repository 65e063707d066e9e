import { describe, type Row } from '@parlor/core/internal'
import { optional, readFields } from '@parlor/core/kit'
import { readColumns, type ScoreColumns } from '../formats/guess/headers'
import { cutLines, isTitleLine, readLines } from '../formats/lines/lines'
import { cutAtSpace } from '../formats/lines/names'
import { finalScore } from '../formats/marks/draft'
import { byLine, type Context, type Entry, type Reading, skipAt } from '../formats/marks/entry'
import { refuseText } from '../formats/marks/misreading'
import { gameRowReader } from '../formats/tables/game-rows'
import type { Layout } from '../formats/tables/layout'
import { cutSections, filledRows, readSections } from '../formats/tables/sections'
import { openTable } from '../formats/tables/table'
import { marksAbsence } from '../formats/vocabulary'
import { copyPlayer, copyState } from '../model/copy'
import type { BowlingState } from '../model/state'
import { createGame } from '../play/create'
import { defaultName, firstUp, newPlayer } from '../rules/card'
import { describeLayout, guess, openText, type TableOptions } from './guess-layouts'
import { readLayout } from './read-layout'
import type { Absence, ParsedScores, RefusedRow, ScoredGame, SkippedRow } from './table'

/** How a spreadsheet is read. */
export interface ParseScoresOptions extends TableOptions {
  /** What each column is, from {@link guessLayouts} or an earlier result. Nothing is then guessed, and `columns` has no use. */
  readonly layout?: Layout | undefined
}

/** Text with no headers. Lines of a name and a score are read as a table of those two columns. */
function readHeadless(text: string, layout: Layout, context: Context): Reading[] {
  const { lines, fences } = cutLines(text, context)
  if (layout.kind === 'lines') return [...readLines(lines, context), ...fences]
  const columns = [
    { header: 'Name', role: 'name' },
    { header: 'Score', role: 'score' },
  ] as const
  const read = gameRowReader(openTable(layout, columns, context))
  const readings = lines.flatMap((cut) => {
    const { line, name, marks } = cutAtSpace(cut, false)
    return (cut.hasColon || cut.name === '') && isTitleLine(cut, context) && !marksAbsence(marks.trim())
      ? skipAt({ line }, 'title')
      : read({ line, lastLine: line, cells: [name, marks.trim()] })
  })
  return [...readings, ...fences]
}

function onlyLayout(layouts: readonly Layout[], columns: ScoreColumns): Layout {
  if (layouts.length === 1) return layouts[0]!
  if (layouts.length > 1) {
    const readings = layouts.map((layout, at) => `(${at + 1}) ${describeLayout(layout)}`).join(' ')
    const advice = 'Use headers such as Game 1 or Frame 1, or give a layout from guessLayouts.'
    refuseText(`This table can be read in ${layouts.length} ways. ${readings} ${advice}`)
  }
  const named = Object.values(columns).flat().filter(Boolean).slice(0, 6)
  const advice =
    named.length > 0
      ? `It needs a row of headers with ${named.map(describe).join(', ')}.`
      : 'No row has headers for both the names and the scores. Use Name with Score, Game 1 or 1 to 10, or name yours in columns.games.'
  return refuseText(`There is no table of scores in this text. ${advice}`)
}

function toGame({ line, lines, name: written, bowled, handicap, fields = {} }: Entry, start: BowlingState): ScoredGame {
  const name = written || defaultName(0)
  const players =
    typeof bowled === 'number' ? null : [copyPlayer(newPlayer(name, handicap), bowled.frames, bowled.current)]
  const score = typeof bowled === 'number' ? bowled : finalScore(bowled)
  const game = { line, name, score, state: players && copyState(start, players, firstUp(players)), fields }
  return lines ? { ...game, lines } : game
}

/**
 * Reads a spreadsheet of any number of games: several scores a row, one score a row, a cell for each frame or ball, or a
 * row for each frame or ball. Cells are divided by commas, semicolons, tabs or pipes, or are a Markdown table.
 *
 * Without a `layout`, the one that {@link guessLayouts} finds is used. A row that cannot be read, or that disagrees with
 * itself, goes to `refused`, and the others are still read.
 *
 * @param text - The whole file, decoded.
 * @throws `invalid-notation` if there is no table, it can be read in more than one way, or it lacks the headers of the
 * `layout`; `invalid-options`; `too-large` past 20 MB, 100,000 rows, 1,000 columns, a million scores or ten million fields.
 * @example
 * ```ts
 * import { parseScores } from '@parlor/bowling/league'
 *
 * const { games, absences, refused } = parseScores('Week,Bowler,Score\n1,Ann,171\n1,Bo,abs\n1,Cy,310')
 * games // => [{ line: 2, name: 'Ann', score: 171, state: null, fields: { Week: '1' } }]
 * absences // => [{ line: 3, name: 'Bo', fields: { Week: '1' } }]
 * refused // => [{ line: 4, message: 'Line 4, Cy: A score is a whole number from 0 to 300; got "310".' }]
 * ```
 */
export function parseScores(text: string, options: ParseScoresOptions = {}): ParsedScores {
  const fields = readFields(options, '', ['variant', 'columns', 'layout'])
  const [columns, given] = [readColumns(fields.columns), optional(fields.layout, 'layout', readLayout)]
  const { clean, variant, context } = openText(text, fields)
  const { layouts, rows }: { layouts: Layout[]; rows?: Row[] } = given
    ? { layouts: [given] }
    : guess(clean, context, columns)
  const layout = onlyLayout(layouts, columns)
  const readings = layout.separator
    ? readSections(cutSections(rows ?? filledRows(clean, layout.separator), layout, context))
    : readHeadless(clean, layout, context)

  const start = createGame({ variant })
  const table = {
    games: [] as ScoredGame[],
    absences: [] as Absence[],
    refused: [] as RefusedRow[],
    skipped: [] as SkippedRow[],
  }
  for (const reading of readings) {
    const { line, lines } = reading
    if (reading.type === 'refused')
      table.refused.push({ line, ...(lines && { lines }), message: reading.error.message })
    else if (reading.type === 'absence') {
      const { type: _, ...absence } = reading
      table.absences.push({ ...absence, name: absence.name || defaultName(0) })
    } else if (reading.type === 'skipped') {
      const { type: _, ...skipped } = reading
      table.skipped.push(skipped)
    } else if (typeof reading.bowled === 'number' || reading.bowled.frames.length + reading.bowled.current.length > 0) {
      table.games.push(toGame(reading, start))
    } else table.skipped.push({ line, ...(lines && { lines }), reason: 'no-games' })
  }
  for (const list of Object.values(table)) list.sort(byLine)
  return { ...table, layout }
}
