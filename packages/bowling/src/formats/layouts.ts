/** Which layout a table has. The headers decide, and where they could mean two things, the cells under them. */

import type { Row } from '@parlor/core/internal'
import { BALLS_COUNTED, FRAMES, TENTH, WRITTEN_FRAMES } from '../model/variants'
import { cellABall, cellABox, cellAFrame, cellAGame } from './ball-columns'
import { columnsOf, type ScoreColumns, surestColumns } from './columns'
import type { Context, Reading } from './entry'
import { handOf, marksOfFrame } from './frame-cells'
import { readGameRows } from './game-rows'
import type { Role, Word } from './headers'
import { type LongColumns, readLongRows } from './long-rows'
import { isBall, isMarks } from './marks'
import { refuseText, within } from './misreading'
import type { Section } from './sections'
import { readSeriesRows } from './series-rows'
import { cellAt, fillColumns, marksAt, mostly, numberedColumns, openTable, type Table } from './table'
import { wordsOf } from './tokens'
import { isNothing, wholeNumber } from './totals'

/** The rows that show whether frames are written as balls. */
const CARD_SAMPLE = 100

function holdsBalls(table: Table, column: number | undefined): column is number {
  return column !== undefined && mostly(table, [column], (cell) => isBall(table.rules, cell))
}

function holdsNumbersUpTo(table: Table, columns: readonly (number | undefined)[], most: number): boolean {
  const present = columns.filter((at) => at !== undefined)
  return mostly(table, present, (cell) => wholeNumber(cell)! <= most)
}

/** The first of these columns that holds marks, and not, say, `Won` or the make of a ball. */
function marksColumn(table: Table, ...kinds: readonly Word[]): number | undefined {
  const isWritten = (cell: string): boolean => wordsOf(cell).every((word) => isMarks(word) || isBall(table.rules, word))
  return columnsOf(table.roles, ...kinds).find((at) => mostly(table, [at], isWritten))
}

/** The columns of a row a frame, if there are such. */
function rowAFrame(table: Table, frame: number | undefined): LongColumns | undefined {
  const balls = [numberedColumns(table, 'nthBall'), frame === undefined ? [] : numberedColumns(table, 'number')].find(
    ({ length }) => length > 1 && length <= BALLS_COUNTED,
  )
  if (balls) {
    // Where frames count from 0, the tenth is 9.
    const isTenth = (row: Row): boolean => frame === undefined || /(?:9|1\d)(?:\.0)?$/.test(cellAt(row, frame))
    const isFill = (at: number): boolean => table.rows.every((row) => isTenth(row) || !Number(cellAt(row, at)))
    const marks = [...balls, ...fillColumns(table).filter(isFill)].slice(0, BALLS_COUNTED)
    return { frame, marks, boxesOf: (row) => marks.map((at) => marksAt(row, at)) }
  }
  const marks = marksColumn(table, 'marks', 'pins', 'score')
  if (frame === undefined || marks === undefined || holdsBalls(table, marks)) return undefined
  if (table.roles[marks]!.kind !== 'marks' && holdsNumbersUpTo(table, [marks], Infinity)) return undefined
  const hand = handOf(
    table.rules,
    table.rows.filter((row) => Number(cellAt(row, frame)) < FRAMES).map((row) => [marksAt(row, marks)]),
  )
  const boxesOf = (row: Row): readonly string[] => marksOfFrame(table.rules, marksAt(row, marks), hand)
  return { frame, marks: [marks], boxesOf }
}

/** The columns of a row a ball, if there are such. A column headed `Ball` may number the ball, or give its count. */
function rowABall(table: Table, frame: number | undefined): LongColumns | undefined {
  const { roles, rows } = table
  const balls = columnsOf(roles, 'ball').filter(
    (at) => holdsNumbersUpTo(table, [at], Infinity) || holdsBalls(table, at),
  )
  const inFrame = balls.find((at) => holdsNumbersUpTo(table, [at], BALLS_COUNTED))
  const scores = columnsOf(roles, 'scratch', 'score', 'total')
  // A low number beside a game's score, or a low score in a few rows, is no ball.
  const isLong = frame !== undefined || inFrame !== undefined
  const pins = [
    ...surestColumns(roles, 'pins'),
    ...(isLong || scores.length === 0
      ? [...columnsOf(roles, 'marks'), ...balls.filter((at) => at !== inFrame).reverse()]
      : []),
    ...(isLong || rows.length > BALLS_COUNTED ? columnsOf(roles, 'score') : []),
  ].find((at) => holdsBalls(table, at))
  if (pins === undefined) return undefined
  return { frame, ball: frame === undefined ? balls.find((at) => at !== pins) : inFrame, marks: [pins] }
}

/** Whether ten frames' columns hold running totals, or each frame's points. Either could pass for balls, as 18 does. */
function holdsPoints({ rows, rules }: Table, columns: readonly (number | undefined)[]): boolean {
  const cards = rows.slice(0, CARD_SAMPLE).map((row) => columns.map((at) => marksAt(row, at)))
  const cells = cards.flat().filter((cell) => !isNothing(cell))
  if (columns.length !== FRAMES || !cells.every((cell) => /^(?:0|[1-9]\d*)(?:\.\d+)?$/.test(cell))) return false
  const most = BALLS_COUNTED * rules.rack
  const games = cards.filter((card) => !card.some(isNothing)).map((card) => card.map(Number))
  const runs = (game: readonly number[]): boolean =>
    game[0]! <= most && game[TENTH]! > most && game.every((total, at) => total >= (game[at - 1] ?? 0))
  const areLow = cells.every((cell) => Number(cell) <= most) && games.flat().some((points) => points < 10)
  return areLow || games.filter(runs).length * 2 > games.length
}

/** A cell a frame. Without the balls, a game is only its total. */
function readFrames(table: Table, columns: readonly (number | undefined)[]): Reading[] {
  if (!holdsPoints(table, columns)) return readGameRows(table, cellAFrame(table, columns))
  const roles = table.roles.map((role, at): Role | undefined => {
    if (columns.includes(at)) return { kind: 'frameScore', index: columns.indexOf(at) }
    return role?.kind === 'frameScore' ? undefined : role
  })
  return readGameRows({ ...table, roles })
}

/** Bare numbers head frames, unless there are enough of them for balls, or they stand over nothing but scores. */
function readNumbered(table: Table, columns: readonly (number | undefined)[]): Reading[] {
  const present = columns.filter((at) => at !== undefined)
  if (columns.length > WRITTEN_FRAMES && mostly(table, present, (cell) => isBall(table.rules, cell))) {
    return readGameRows(table, cellABall(table, columns))
  }
  const hasMarks = table.rows.some((row) => present.some((at) => /x|\d\/|^\d-|^-\d|\d \d/i.test(marksAt(row, at))))
  const mayBeGames = columns.length < FRAMES ? table.hasManyGames : columns.length > WRITTEN_FRAMES
  const isHigh = mostly(table, present, (cell) => (table.rules.balls === 2 ? /^[123]\d\d$/ : /^1\d\d$/).test(cell))
  const areScores = !hasMarks && (mayBeGames || (isHigh && !holdsPoints(table, columns)))
  return areScores ? readSeriesRows(table, columns) : readFrames(table, columns)
}

function readLayout(table: Table): Reading[] {
  const has = (kind: Role['kind']): boolean => columnsOf(table.roles, kind).length > 0
  if (has('box')) return readGameRows(table, cellABox(table))
  if (has('frameCell')) return readFrames(table, numberedColumns(table, 'frameCell'))

  const frame = surestColumns(table.roles, 'frame').find((at) => !table.names.includes(at))
  const byFrame = rowAFrame(table, frame)
  if (byFrame) return readLongRows(table, byFrame)
  if (frame === undefined) {
    const [balls, numbers] = [numberedColumns(table, 'nthBall'), numberedColumns(table, 'number')]
    if (balls.length > BALLS_COUNTED) return readGameRows(table, cellABall(table, balls))
    if (has('gameScore')) return readSeriesRows(table, numberedColumns(table, 'gameScore'))
    if (numbers[0] !== undefined) return readNumbered(table, numbers)
  }
  const byBall = rowABall(table, frame)
  if (byBall) return readLongRows(table, byBall)
  if (frame !== undefined)
    refuseText('The rows are frames, but no column has their balls. Name it in columns.pins or columns.balls.')
  const marks = marksColumn(table, 'marks')
  const isRun = marks !== undefined && !holdsNumbersUpTo(table, [marks], Infinity)
  return readGameRows(table, isRun ? cellAGame(table, marks) : undefined)
}

/** Every game under a row of headers, and every refusal, by line. A fault in the headers themselves is thrown. */
export function readSection(section: Section, context: Context, named: ScoreColumns): Reading[] {
  const readings = within({ line: section.header.line, name: '' }, () => readLayout(openTable(section, context, named)))
  return readings.sort((a, b) => a.line - b.line)
}
