/** Finds a text's row of headers, and what the vocabulary and the caller say of each. */

import { type Row, readRows } from '@parlor/core/internal'
import { readFields, readList, readName } from '@parlor/core/kit'
import { MAX_MATCH_GAMES, MAX_TITLE_ROWS } from '../../model/limits'
import { FRAMES } from '../../model/variants'
import { isMarks } from '../marks/marks'
import type { Layout } from '../tables/layout'
import { headersIn, isFence, isMarkdownRule } from '../tables/sections'
import { fold, type Meaning, meaningOf } from '../vocabulary'
import {
  countedFromOne,
  type Meanings,
  numberOf,
  seriesOf,
  withMergedFrames,
  withWideTenth,
  withWordCarried,
} from './numbering'

/** The headers of a table whose own are unusual. Letter case does not matter. `null` says that there is no such column. */
export interface ScoreColumns {
  /** The bowler's name. */
  readonly name?: string | null | undefined
  /** The scratch score, or the sum of a row's several games. */
  readonly score?: string | null | undefined
  /** The handicap for one game. */
  readonly handicap?: string | null | undefined
  /** The game's number, where a game has several rows. */
  readonly game?: string | null | undefined
  /** The frame's number, where a row is a frame or a ball. */
  readonly frame?: string | null | undefined
  /** The ball's number, where a row is a ball. */
  readonly ball?: string | null | undefined
  /** What the ball knocked down, where a row is a ball. */
  readonly pins?: string | null | undefined
  /** The columns that hold a frame each, in order. */
  readonly frames?: readonly string[] | undefined
  /** The columns that hold a ball each, in order: those of a game, or of a frame where a row is one. */
  readonly balls?: readonly string[] | undefined
  /** The columns that hold a game's score each, in order. */
  readonly games?: readonly string[] | undefined
}

/** For each key of {@link ScoreColumns} that names one column: its word, and then the others that it displaces. */
const SINGLE = {
  name: ['name', 'first-name', 'last-name', 'id'],
  score: ['score', 'total', 'series', 'running-total'],
  handicap: ['handicap', 'card-handicap', 'series-handicap'],
  game: ['game-number'],
  frame: ['frame-number'],
  ball: ['ball-number'],
  pins: ['pins'],
} as const

const LISTED = { frames: ['marks', 'frame'], balls: ['marks', 'ball'], games: ['score', 'game'] } as const

/** The series of numbered headers that can hold a game. */
export const SERIES = ['number number', 'marks frame', 'marks ball', 'score game', 'marks frame ball']

/** A title and the headers may take this many characters. */
const TITLE_LENGTH = 200_000

export function readColumns(value: unknown): ScoreColumns {
  if (value === undefined) return {}
  const fields = readFields(value, 'columns', [...Object.keys(SINGLE), ...Object.keys(LISTED)])
  const read = (header: unknown, key: string): unknown => {
    if (key in LISTED) return readList(header, `columns.${key}`, 1, MAX_MATCH_GAMES, readName)
    return header === null ? null : readName(header, `columns.${key}`)
  }
  const given = Object.entries(fields).filter(([, header]) => header !== undefined)
  return Object.fromEntries(given.map(([key, header]) => [key, read(header, key)]))
}

/** Each header's meaning, where two mean one thing or another by what stands beside them. */
function usualMeanings(headers: readonly string[]): Meanings {
  const meanings = countedFromOne(headers.map(meaningOf))
  // Beside a column for the ball itself, `Frame 1 Ball 1 Pins` lists those left standing.
  const [hasBoxes, hasLastName] = ['marks frame ball', 'last-name'].map((series) =>
    meanings.some((own) => seriesOf(own) === series),
  )
  return meanings.map((own, at) => {
    if (seriesOf(own) === 'pins frame ball') return hasBoxes ? { word: 'note' } : { ...own, word: 'marks' }
    if (own?.word === 'heading') return undefined
    return hasLastName && /^first$/i.test(headers[at]!) ? { word: 'first-name' } : own
  })
}

/** The meanings with those that the caller has named put in, or `undefined` if a header that they name is not there. */
function withNamed(headers: readonly string[], usual: Meanings, named: ScoreColumns): Meanings | undefined {
  const given = new Map<number, Meaning>()
  const give = (header: string, meaning: Meaning): unknown =>
    given.set(headers.map(fold).indexOf(fold(header)), meaning)
  const displaced = new Set<string>()
  for (const [key, words] of Object.entries(SINGLE)) {
    const header = named[key as keyof typeof SINGLE]
    if (header) give(header, { word: words[0], rank: -1 })
    if (header !== undefined)
      for (const word of words) displaced.add(word).add(`${word} frame`).add(`${word} frame ball`)
  }
  for (const [key, [word, count]] of Object.entries(LISTED)) {
    const list = named[key as keyof typeof LISTED]
    for (const [at, header] of list?.entries() ?? []) give(header, { word, [count]: at + 1 })
    if (list) for (const series of SERIES) displaced.add(series)
  }
  if (named.score && named.pins === undefined) displaced.add('pins')
  if (given.has(-1)) return undefined
  return usual.map((own, at) => given.get(at) ?? (displaced.has(seriesOf(own)) ? { word: 'note' } : own))
}

/** How far a series of headers counts, if it counts from 1 and leaves none out; otherwise 0. */
function extent(meanings: Meanings, series: string): number {
  const numbers = new Set(meanings.flatMap((own) => (seriesOf(own) === series ? numberOf(own)! : [])))
  return Math.max(...numbers) === numbers.size ? numbers.size : 0
}

/** Whether a row is one of headers. A bowler's `1,2,3,4` or `F1,F2` looks like some, so those need a word beside them. */
function areHeaders(headers: readonly string[], meanings: Meanings): boolean {
  const known = headers.filter((header, at) => meanings[at] && header !== '')
  const words = known.filter((header) => !isMarks(header)).length
  const longest = Math.max(...SERIES.map((series) => extent(meanings, series)))
  const isScoring = (own: Meaning | undefined): boolean =>
    /^(?:score|total|series|pins|marks|ball-number|running-total frame)$/.test(seriesOf(own))
  if (words > 1) return longest > 0 || meanings.some(isScoring)
  if (words === 1) {
    const hasName = meanings.some((own) => own?.word === 'name')
    const isLone = hasName && meanings.some((own) => own?.game === 1)
    return longest > 2 || isLone || (longest > 1 && headers.every((header, at) => meanings[at] || !isMarks(header)))
  }
  const numbers = known.map((header) => Number(header.replace(/\D/g, '')))
  const isAscending = numbers.every((number, at) => at === 0 || number >= numbers[at - 1]!)
  // No frame holds 5 and 6, so no bowler's counts go up that far. Fouls can go up to F9.
  const least = known.some((header) => !/^\d+$/.test(header)) ? FRAMES : headers[0] === '' ? 3 : 6
  return isAscending && longest >= least
}

/** What each column is, if this is a row of headers. */
function meaningsIn(headers: readonly string[], named: ScoreColumns): Meanings | undefined {
  const usual = usualMeanings(headers)
  const given = withNamed(headers, usual, named)
  const meanings = given && withWideTenth(headers, withMergedFrames(headers, given))
  // `Name,G1,G2,G3` is no less a row of headers for the caller's naming only two of its games.
  const isListed = (named.games ?? named.frames ?? named.balls) !== undefined
  const isHeaders = meanings && (areHeaders(headers, meanings) || (isListed && areHeaders(headers, usual)))
  return isHeaders ? withWordCarried(meanings) : undefined
}

/** One or two rows of headers. */
export interface Heading {
  readonly line: number
  readonly headers: readonly string[]
  readonly meanings: Meanings
  readonly rows: 1 | 2
}

/** Whether a row only numbers the columns that the header above them was merged over, as `1,2,3` does under `Game`. */
function numbersColumns(headers: readonly string[], { cells }: Row): boolean {
  const first = cells.findIndex(Boolean)
  const numbers = cells.filter(Boolean)
  const isUnder = (_: string, at: number): boolean =>
    cells[first + at] === `${at + 1}` && !headers[first + at] === at > 0
  return first > 0 && numbers.length > 1 && numbers.every(isUnder)
}

/** The headers that begin at `row`, if there are any. The row below is taken in if it numbers their games or boxes. */
export function headingAt(row: Row, below: Row | undefined, named: ScoreColumns): Heading | undefined {
  const headers = headersIn(row)
  if (below && numbersColumns(headers, below)) {
    const both = headersIn(row, below)
    const meanings = meaningsIn(both, named)
    if (meanings?.some((own) => own?.word.endsWith('name'))) return { line: row.line, headers: both, meanings, rows: 2 }
  }
  const meanings = headers.length > 1 ? meaningsIn(headers, named) : undefined
  if (!meanings) return undefined
  const boxes = meanings.flatMap((own, at) => (seriesOf(own) === 'marks frame ball' && below?.cells[at] ? at : []))
  const numbersItsBox = (at: number): boolean => numberOf(meaningOf(below!.cells[at]!)) === meanings[at]!.ball
  if (boxes.length < FRAMES || !boxes.every(numbersItsBox)) return { line: row.line, headers, meanings, rows: 1 }
  const both = headersIn(row, below)
  const merged = both.map((header, at) => (boxes.includes(at) ? (headers[at] ?? '') : headers[at] || header))
  return { line: row.line, headers: both, meanings: meaningsIn(merged, named) ?? meanings, rows: 2 }
}

function hasNames({ meanings }: Heading): boolean {
  return meanings.some((own) => seriesOf(own) === 'name')
}

/** The first headers that have one for the names, or else the first of any: `Week,1,Lane,2` may be a title. */
function firstHeading(text: string, separator: string, named: ScoreColumns): Heading | undefined {
  const rows: Row[] = []
  for (const row of readRows(text.slice(0, TITLE_LENGTH), separator)) {
    if (row.cells.some(Boolean) && !isFence(row) && rows.push(row) > MAX_TITLE_ROWS + 1) break
  }
  let nameless: Heading | undefined
  for (const [at, row] of rows.slice(0, MAX_TITLE_ROWS + 1).entries()) {
    const heading = headingAt(row, rows[at + 1], named)
    if (heading && (hasNames(heading) || heading.rows === 2)) return heading
    nameless ??= heading
  }
  return nameless
}

/** Whether the headers of a line stand between pipes, or over a rule, as Markdown has them. */
function isMarkdown(text: string, line: number): boolean {
  const [headers = '', below = ''] = text.split('\n', line + 1).slice(line - 1)
  const [rule] = readRows(below, 'markdown')
  return /^ *\|[^"].*\| *$/.test(headers) || (below.includes('-') && isMarkdownRule(rule!))
}

/** The separator of a clean text and the line of its first headers, or `undefined` if it has none. */
export function findHeaders(
  text: string,
  named: ScoreColumns,
): { separator: NonNullable<Layout['separator']>; line: number } | undefined {
  const declared = /^sep=([\t;,|])$/im.exec(text.slice(0, 8))?.[1]
  const found = (['\t', ';', ',', '|'] as const).flatMap((separator) => {
    const heading =
      (declared ? separator === declared : text.includes(separator)) && firstHeading(text, separator, named)
    return heading ? { separator, ...heading } : []
  })
  const known = ({ meanings }: Heading): number => meanings.filter(Boolean).length
  const [best] = found.sort(
    (a, b) => Number(hasNames(b)) - Number(hasNames(a)) || a.line - b.line || known(b) - known(a),
  )
  return (
    best && {
      line: best.line,
      separator: best.separator === '|' && isMarkdown(text, best.line) ? 'markdown' : best.separator,
    }
  )
}
