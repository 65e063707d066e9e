/** The ways in which one row holds the balls of a game. */
import type { Row } from '@parlor/core/internal'
import { BALLS_COUNTED, FRAMES } from '../../model/variants'
import { bowlBoxes, bowlInOrder, inFrames } from '../marks/boxes'
import { type Draft, either, isFinished, onlyReading } from '../marks/draft'
import { framesReader } from '../marks/frame-cells'
import { refuseText } from '../marks/misreading'
import { bowlRun } from '../marks/run'
import { isNothing, isTotalOf, wholeNumber } from '../marks/totals'
import { tickIn } from '../vocabulary'
import { cellAt, columnsOf, marksAt, numberedColumns, type Table } from './table'

/** The columns that hold a game's balls, and how a row of them is read. */
export interface BallColumns {
  readonly columns: readonly (number | undefined)[]
  /** `agrees` checks a reading against the row's total, and so decides between two. */
  readonly bowl: (cells: readonly string[], row: Row, agrees: (draft: Draft) => Draft) => Draft
}

export const OPEN_STYLE = { ten: null, divider: null } as const

/** A column headed `Bonus` may hold points, so it is left out of a game that is finished without it. */
function withOptionalFill(balls: BallColumns, count: number): BallColumns {
  if (balls.columns.length === count) return balls
  const bowl: BallColumns['bowl'] = (cells, row, agrees) =>
    either(
      () => balls.bowl(cells, row, agrees),
      () => balls.bowl(cells.slice(0, count), row, (draft) => (isFinished(draft) ? agrees(draft) : refuseText(''))),
    )
  return { ...balls, bowl }
}

function frameColumns(table: Table, total: number | undefined): BallColumns {
  const frames = numberedColumns(table, 'marks', 'frame')
  const read = framesReader(table.rules, table.layout.frames ?? OPEN_STYLE)
  const bowl: BallColumns['bowl'] = (cells, row, agrees) => {
    // In a row that lacks cells, the total may stand under a frame's header.
    if (total !== undefined && row.cells.length < table.columns.length && isNothing(cellAt(row, total))) {
      const last = cells.filter(Boolean).length - 1
      const number = wholeNumber(cells[last] ?? '')
      if (last > 1 && number !== undefined && isTotalOf(read(cells.slice(0, last)), number))
        refuseText(`The row is short of cells, so ${number} could be this frame or the total.`, `frame ${last + 1}`)
    }
    return read(cells, agrees)
  }
  const fills = frames.length === FRAMES ? columnsOf(table, 'fill') : []
  return withOptionalFill({ columns: [...frames, ...fills], bowl }, frames.length)
}

/** Columns that name the frame and the ball. */
function boxColumns(table: Table, boxes: readonly (number | undefined)[]): BallColumns {
  // One fill column is the tenth's third box. Two are frames 11 and 12.
  const [one, other] = boxes.length === FRAMES * BALLS_COUNTED - 1 ? columnsOf(table, 'fill') : []
  const fills = one === undefined ? [] : other === undefined ? [one] : [undefined, one, undefined, undefined, other]
  const [fouls, splits] = [numberedColumns(table, 'foul', 'box'), numberedColumns(table, 'split', 'box')]
  const bowl: BallColumns['bowl'] = (cells, row, agrees) => {
    const frames: (readonly string[])[] = []
    for (let at = 0; at < cells.length; at += BALLS_COUNTED) frames.push(cells.slice(at, at + BALLS_COUNTED))
    const isTicked = (all: typeof fouls, frame: number, ball: number): boolean =>
      all.length > 0 && tickIn(marksAt(row, all[frame * BALLS_COUNTED + ball])) === true
    return agrees(
      bowlBoxes(table.rules, frames, (frame, ball) => ({
        foul: isTicked(fouls, frame, ball),
        split: isTicked(splits, frame, ball),
      })),
    )
  }
  return withOptionalFill({ columns: [...boxes, ...fills], bowl }, boxes.length)
}

/** Columns that only count the balls. A strike may take one of them, or as many as any other frame. */
function countedColumns(table: Table): BallColumns {
  const { rules } = table
  const inDoubt = (one: Draft, other: Draft): Draft => {
    if (isFinished(one) !== isFinished(other)) return isFinished(one) ? one : other
    return refuseText('A 0 after a strike could be a miss or an unused box. Leave unused boxes blank, or add a total.')
  }
  return {
    columns: numberedColumns(table, 'marks', 'ball'),
    bowl: (cells, _, agrees) =>
      onlyReading(
        () => agrees(bowlBoxes(rules, inFrames(rules, cells))),
        () => agrees(bowlInOrder(rules, cells)),
        inDoubt,
      ),
  }
}

/** The balls of a table whose rows are games, unless it has only their totals. */
export function ballColumns(table: Table, total: number | undefined): BallColumns | undefined {
  switch (table.layout.kind) {
    case 'frame-columns':
      return frameColumns(table, total)
    case 'ball-columns': {
      const boxes = numberedColumns(table, 'marks', 'box')
      return boxes.length > 0 ? boxColumns(table, boxes) : countedColumns(table)
    }
    case 'marks-column':
      return {
        columns: columnsOf(table, 'marks').slice(0, 1),
        bowl: ([marks], _, agrees) => agrees(bowlRun(table.rules, marks!)),
      }
    default:
      return undefined
  }
}
