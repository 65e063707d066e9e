/** Layouts in which a game has many rows: one a frame, or one a ball. */
import { describe, type Row, sameJson } from '@parlor/core/internal'
import { groupBy } from '../model/group-by'
import { BALLS_COUNTED, FRAMES, TENTH, WRITTEN_FRAMES } from '../model/variants'
import { pinsOf, SPARE } from '../rules/rack'
import { bowlBoxes } from './boxes'
import { columnsOf } from './columns'
import type { Draft } from './draft'
import { attempt, type Entry, type Reading } from './entry'
import { refuseText } from './misreading'
import {
  cellAt,
  checkFrameScores,
  checkWidth,
  claimName,
  columnFor,
  fieldReader,
  isSummaryRow,
  marksAt,
  nameAt,
  type Table,
  withFlags,
} from './table'
import { handicapIn, wholeNumber } from './totals'
import { readTurns } from './turns'

/** The columns of such a layout. */
export interface LongColumns {
  readonly frame: number | undefined
  /** The ball's number in its frame. With no column of frames, it may count through the game. */
  readonly ball?: number | undefined
  /** The columns of marks: one in a row a ball. */
  readonly marks: readonly (number | undefined)[]
  /** The marks of a row's boxes, if a row is a frame. */
  readonly boxesOf?: (row: Row) => readonly string[]
}

/** A row, and whose game it is part of. */
interface Part {
  readonly row: Row
  readonly name: string
  /** The name, and all that tells one game from another. */
  readonly key: string
}

/** A game's rows, as they come. */
interface Gathering {
  readonly name: string
  readonly rows: Row[]
  /** The rows of each frame, by ball. */
  readonly frames: (Row | undefined)[][]
  lastFrame: number
  fault?: readonly [line: number, cause: string]
}

/** A name or a date that stands only on a game's first row, as a merged cell leaves it, holds for the rows below. */
function partsOf(table: Table): Part[] {
  const marking = columnsOf(table.roles, 'game', 'week', 'date', 'team', 'opponent', 'occasion')
  const latest = new Map<string, readonly string[]>()
  let above = ''
  return table.rows.flatMap((row) => {
    if (isSummaryRow(table, row)) return []
    const name = nameAt(table, row) || above
    // A date may carry the time of each ball.
    const marks = marking.map(
      (at, index) => cellAt(row, at).replace(/[T ]\d\d?:.*/, '') || (latest.get(name)?.[index] ?? ''),
    )
    latest.set(name, marks)
    above = name
    return { row, name, key: JSON.stringify([name, marks]) }
  })
}

/** What turns a column's numbers into indexes. They count from 1, unless there is a 0 and no `highest`. */
function indexer({ rows }: Table, column: number | undefined, highest: number): (row: Row) => number {
  const numberIn = (row: Row): number =>
    wholeNumber(cellAt(row, column).replace(/^(?:frame|ball|f) ?/i, '')) ?? Number.NaN
  const count = (number: number): number => rows.filter((row) => numberIn(row) === number).length
  const first = count(0) > count(highest) ? 0 : 1
  return (row) => numberIn(row) - first
}

function gatherGames(table: Table, columns: LongColumns): Gathering[] {
  const frameOf = indexer(table, columns.frame, FRAMES)
  const ballOf = indexer(table, columns.ball, SPARE)
  const isNumbered = columnsOf(table.roles, 'game').length > 0
  const games: Gathering[] = []
  const open = new Map<string, Gathering>()
  const isCounted = columns.boxesOf === undefined && columns.ball === undefined
  const parts = partsOf(table)
  // An app may export its latest frame first.
  const isBackwards =
    !isCounted && parts.length > 0 && frameOf(parts[0]!.row) >= TENTH && frameOf(parts.at(-1)!.row) === 0
  for (const { row, name, key } of isBackwards ? parts.reverse() : parts) {
    let game = open.get(key)
    const frame = frameOf(row)
    const ball = columns.ball === undefined ? 0 : ballOf(row)
    const isTaken = isCounted ? frame < (game?.lastFrame ?? 0) : game?.frames[frame]?.[ball] !== undefined
    const isFirst = frame === 0 && ball === 0 && (isTaken || !(isNumbered || isCounted))
    if (!game || isFirst || (isTaken && game.frames[TENTH] && frame < TENTH)) {
      if (game && !game.frames[TENTH])
        game.fault ??= [row.line, 'Another game begins here, but this one is unfinished.']
      game = { name, rows: [], frames: [], lastFrame: 0 }
      games.push(game)
      open.set(key, game)
    } else if (isTaken) game.fault ??= [row.line, `Frame ${frame + 1} is given twice.`]
    game.rows.push(row)
    if (!(frame >= 0 && frame < WRITTEN_FRAMES))
      game.fault ??= [row.line, `There is no frame ${describe(cellAt(row, columns.frame))}.`]
    else if (!(ball >= 0 && ball < BALLS_COUNTED))
      game.fault ??= [row.line, `A frame has no ball ${describe(cellAt(row, columns.ball))}.`]
    else {
      game.frames[frame] ??= []
      game.frames[frame][isCounted ? game.frames[frame].length : ball] = row
      game.lastFrame = frame
    }
  }
  return games
}

/** Refuses balls that were read in the order of their rows, if their own numbers say otherwise. */
function checkBallNumbers({ frames, current }: Draft, numbers: readonly number[]): void {
  const inFrame = [...frames, current].flatMap((balls) => balls.map((_, ball) => ball))
  const counted = numbers.map((number) => number - numbers[0]!)
  if (counted.every((number, at) => number === at) || sameJson(counted, inFrame)) return
  refuseText('The balls are out of order, or one is missing: their numbers do not fit the frames.')
}

/** Checks a game's rows against its balls, and gives its handicap and the fields on which the rows agree. */
function finisher(
  table: Table,
  columns: LongColumns,
): (draft: Draft, rows: readonly Row[]) => Pick<Entry, 'handicap' | 'fields'> {
  const own = [columns.frame, columns.ball, ...columns.marks]
  const totals = columnsOf(table.roles, 'runningTotal', 'scratch', 'score', 'total').filter((at) => !own.includes(at))
  const fieldsOf = fieldReader(table, [...own, ...totals, ...columnsOf(table.roles, 'foul', 'split')])
  return (draft, rows) => {
    for (const row of rows) checkWidth(table, row)
    if (columns.frame === undefined && columns.ball !== undefined) {
      checkBallNumbers(
        draft,
        rows.map((row) => Number(cellAt(row, columns.ball))),
      )
    }
    const shared = table.header.cells.map((_, at) => {
      const first = rows.find(({ cells }) => cells[at])?.cells[at] ?? ''
      return rows.every(({ cells }) => !cells[at] || cells[at] === first) ? first : ''
    })
    const row = { line: 0, cells: shared }
    const handicap = handicapIn(cellAt(row, table.handicap))
    const pins = [...draft.frames.flat(), ...draft.current].reduce<number>((sum, ball) => sum + pinsOf(ball), 0)
    for (const at of totals) {
      const cells = rows.map((row) => cellAt(row, at))
      // A column may hold each row's pins without their bonus, which is no total.
      if (cells.reduce((sum, cell) => sum + (wholeNumber(cell) ?? 0), 0) !== pins)
        checkFrameScores(draft, cells, handicap)
    }
    return { handicap, fields: fieldsOf(row) }
  }
}

/** Rows that are frames or balls, of several bowlers and games, in turns or one game after another. */
export function readLongRows(table: Table, columns: LongColumns): Reading[] {
  const { rules } = table
  const finish = finisher(table, columns)
  const [foul, split] = [columnFor(table, 'foul'), columnFor(table, 'split')]
  const boxesIn = (rows: readonly (Row | undefined)[]): readonly string[] => {
    const column = (at: number | undefined): string[] => Array.from(rows, (row) => (row ? marksAt(row, at) : ''))
    if (columns.boxesOf) return withFlags(rules, columns.boxesOf(rows[0]!), [], column(split))
    return withFlags(rules, column(columns.marks[0]), column(foul), column(split))
  }
  if (columns.frame === undefined) {
    return [...groupBy(partsOf(table), ({ key }) => key).values()].flatMap((parts) => {
      const pieces = parts.map(({ row }) => {
        const marks =
          columns.boxesOf?.(row) ?? withFlags(rules, [marksAt(row, columns.marks[0])], [marksAt(row, foul)], [])[0]!
        return { row, line: row.line, marks }
      })
      return readTurns(rules, parts[0]!.name, pieces, (draft, own) =>
        finish(
          draft,
          own.map(({ row }) => row),
        ),
      )
    })
  }
  return gatherGames(table, columns).flatMap(({ name, rows, frames, fault }) =>
    attempt(Math.min(rows[0]!.line, rows.at(-1)!.line), (place) => {
      const { line } = place
      claimName(table, name, place)
      if (fault) {
        place.line = fault[0]
        refuseText(fault[1])
      }
      const draft = bowlBoxes(
        rules,
        Array.from(frames, (frame) => frame && boxesIn(frame)),
        (frame) => {
          place.line = frames[frame]?.[0]?.line ?? place.line
        },
      )
      return { line, name: place.name, bowled: draft, ...finish(draft, rows) }
    }),
  )
}
