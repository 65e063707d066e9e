import { cleanText, describe, plural, type Row } from '@parlor/core/internal'
import { type Fields, readFields } from '@parlor/core/kit'
import { readColumns, type ScoreColumns } from '../formats/guess/headers'
import { guessTable } from '../formats/guess/layouts'
import { cutLines, isTitleLine, readLines } from '../formats/lines/lines'
import { isFinished } from '../formats/marks/draft'
import type { Context } from '../formats/marks/entry'
import { LOW_GAME, wholeNumber } from '../formats/marks/totals'
import type { Layout } from '../formats/tables/layout'
import { isNumbered } from '../formats/tables/table'
import { MAX_TABLE_LENGTH } from '../model/limits'
import { perfectScore, RULES, type Variant } from '../model/variants'
import { createGame } from '../play/create'

/** What a spreadsheet's layout is guessed with. */
export interface TableOptions {
  /** The rules of all its games. `'ten-pin'` by default. */
  readonly variant?: Variant | undefined
  /** Its headers, where they are unusual. The usual ones are still found. */
  readonly columns?: ScoreColumns | undefined
}

/** One way to read a spreadsheet. */
export interface GuessedLayout {
  /** For the `layout` option of {@link parseScores}. */
  readonly layout: Layout
  /** The same in one sentence, for a person to choose by. */
  readonly description: string
}

const DESCRIPTIONS: Readonly<Record<Layout['kind'], string>> = {
  totals: "Each row is a game's score",
  'game-columns': 'Each row has the scores of several games',
  'frame-columns': 'Each row is a game, with a cell for each frame',
  'ball-columns': 'Each row is a game, with a cell for each ball',
  'marks-column': 'Each row is a game, with all its marks in one cell',
  'frame-rows': 'Each row is a frame',
  'ball-rows': 'Each row is a ball',
  lines: 'There are no headers, and each line has marks',
  'score-lines': 'There are no headers, and each line is a name and a score',
}

export function describeLayout({ kind, columns }: Layout): string {
  const numbered = columns.filter((own) => isNumbered(own) && /^(?:marks|score|running-total)$/.test(own.role))
  const held =
    numbered.length > 0 ? numbered : columns.filter(({ role }) => role === (kind === 'totals' ? 'score' : 'marks'))
  const [first, last] = [held[0], held.at(-1)].map((own) => describe(own?.header))
  const what = kind === 'totals' && numbered.length > 0 ? ', with its running totals or points' : ''
  const where = held.length > 1 ? ` in ${plural(held.length, 'column')}, ${first} to ${last}` : ` under ${first}`
  return `${DESCRIPTIONS[kind]}${what}${held.length > 0 ? `,${where}` : ''}.`
}

/** Text with no headers is a table if some line is a whole game's marks, or a name and a likely score. */
function guessLines(text: string, context: Context): Layout[] {
  const { lines } = cutLines(text, context)
  const readings = readLines(lines, context)
  const whole = readings.filter(
    (own) => own.type === 'game' && typeof own.bowled === 'object' && isFinished(own.bowled),
  )
  const unread = new Set(readings.flatMap((own) => (own.type === 'game' ? [] : (own.lines ?? own.line))))
  const hasScores = lines.some(({ line, name, marks }) => {
    const score = wholeNumber(marks.trim()) ?? 0
    // Beside whole games, two digits are a frame, right or wrong.
    const isSure = whole.length === 0 || (score > 99 && unread.has(line))
    return name !== '' && score >= LOW_GAME && score <= perfectScore(context.rules) && isSure
  })
  // Under a row such as `Name,Average`, the numbers are something else.
  const first = lines.find((cut) => cut.name !== '' && !(cut.hasColon && isTitleLine(cut, context)))
  const kinds = [whole.length > 0 && 'lines', hasScores && /^\s*\d/.test(first!.marks) && 'score-lines'] as const
  return kinds.flatMap((kind) => (kind ? { kind, columns: [] } : []))
}

/** What every reading of a spreadsheet starts from. */
export function openText(
  text: unknown,
  { variant }: Fields<'variant'>,
): { clean: string; variant: Variant; context: Context } {
  const start = createGame({ variant: variant as Variant | undefined })
  return {
    clean: cleanText(text, MAX_TABLE_LENGTH),
    variant: start.variant,
    context: { rules: RULES[start.variant], isSheet: false },
  }
}

/** The layouts of a clean text, and its rows if it has headers. */
export function guess(text: string, context: Context, columns: ScoreColumns): { layouts: Layout[]; rows?: Row[] } {
  return (
    guessTable(text, context, columns) ?? { layouts: Object.keys(columns).length > 0 ? [] : guessLines(text, context) }
  )
}

/**
 * The ways in which a spreadsheet can be read. Its headers decide where they can. Where they leave a choice, a row that
 * fits only one reading decides it; with no such row, or some for each, there are several. Text with no table has none.
 *
 * @param text - The whole file, decoded.
 * @throws `invalid-notation` if the headers contradict each other or lack a column that is needed; `invalid-options`;
 * `too-large` past the limits of {@link parseScores}.
 * @example
 * ```ts
 * import { guessLayouts, parseScores } from '@parlor/bowling/league'
 *
 * const text = 'Name,1,2,3\nAnn,81,72,90'
 * const [frames, games] = guessLayouts(text)
 * games?.description // => 'Each row has the scores of several games, in 3 columns, "1" to "3".'
 * parseScores(text, { layout: frames?.layout }).games.map(({ score }) => score) // => [27]
 * ```
 */
export function guessLayouts(text: string, options: TableOptions = {}): GuessedLayout[] {
  const fields = readFields(options, '', ['variant', 'columns'])
  const { clean, context } = openText(text, fields)
  return guess(clean, context, readColumns(fields.columns)).layouts.map((layout) => ({
    layout,
    description: describeLayout(layout),
  }))
}
