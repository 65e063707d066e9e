/** The ways in which one row holds the balls of a game. */
import { type Row, sameJson } from '@parlor/core/internal'
import { BALLS_COUNTED, FRAMES } from '../model/variants'
import { bowlBoxes, bowlInOrder, inFrames } from './boxes'
import { type Draft, either, isFinished } from './draft'
import { type FrameCellReader, frameCellReader, handOf } from './frame-cells'
import { meaningOfTen, type Ten } from './hand'
import { refuseText } from './misreading'
import { bowlRun } from './run'
import { cellAt, columnFor, fillColumns, marksAt, numberedColumns, type Table, withFlags } from './table'
import { isNothing, isTotalOf, wholeNumber } from './totals'

/** The columns that hold a game's balls, and how a row of them is read. */
export interface BallColumns {
  readonly columns: readonly (number | undefined)[]
  /** `agrees` checks a reading against the row's total, and so decides between two. */
  readonly bowl: (cells: readonly string[], row: Row, agrees: (draft: Draft) => Draft) => Draft
}

/** The rows that show how a table's scorer writes. */
const HAND_SAMPLE = 1000

/** Columns that hold a frame each. */
export function cellAFrame(table: Table, frames: readonly (number | undefined)[]): BallColumns {
  const columns = frames.length === FRAMES ? [...frames, ...fillColumns(table)] : frames
  const { rules, rows, header } = table
  const hand = handOf(
    rules,
    rows.slice(0, HAND_SAMPLE).map((row) => columns.map((at) => marksAt(row, at))),
  )
  const total = columnFor(table, 'scratch', 'score', 'total', 'pins')
  const readerFor = (ten: Ten): FrameCellReader => frameCellReader(rules, { divider: hand.divider, ten })
  const read = { one: readerFor('one'), strike: readerFor('strike'), doubt: readerFor('doubt') }
  return {
    columns,
    bowl(cells, row, agrees) {
      const hasTotal = !isNothing(cellAt(row, total))
      if (total !== undefined && !hasTotal && row.cells.length < header.cells.length)
        refuseSlippedTotal(read[hand.ten], cells)
      if (hand.divider || !cells.some((cell) => cell.includes('10'))) return agrees(read[hand.ten](cells))
      if (hasTotal)
        return either(
          () => agrees(read.strike(cells)),
          () => agrees(read.one(cells)),
        )
      // Scorers differ, so a row that shows a habit of its own must agree with the table.
      const isAtOdds = meaningOfTen(cells) === 'strike' && hand.ten !== 'strike'
      return agrees(read[isAtOdds ? 'doubt' : hand.ten](cells))
    },
  }
}

/** In a row that lacks cells, a total stands under a frame's header. */
function refuseSlippedTotal(read: FrameCellReader, cells: readonly string[]): void {
  const last = cells.filter(Boolean).length - 1
  const total = wholeNumber(cells[last] ?? '')
  if (last > 1 && total !== undefined && isTotalOf(read(cells.slice(0, last)), total)) {
    refuseText(`The row is short of cells, so ${total} could be this frame or the total.`, `frame ${last + 1}`)
  }
}

/** Columns that name the frame and the ball. */
export function cellABox(table: Table): BallColumns {
  const columns = numberedColumns(table, 'box')
  if (columns.length === FRAMES * BALLS_COUNTED - 1) {
    // One fill column is the tenth's third box. Two are frames 11 and 12.
    const [one, other] = fillColumns(table)
    columns.push(...(other === undefined ? [one] : [undefined, one, undefined, undefined, other]))
  }
  const [fouls, splits] = [numberedColumns(table, 'boxFoul'), numberedColumns(table, 'boxSplit')]
  return {
    columns,
    bowl(cells, row, agrees) {
      const boxes: (readonly string[])[] = []
      for (let at = 0; at < cells.length; at += BALLS_COUNTED) {
        const marks = cells.slice(at, at + BALLS_COUNTED)
        const flags = (all: readonly (number | undefined)[]): string[] =>
          marks.map((_, ball) => marksAt(row, all[at + ball]))
        boxes.push(
          fouls.length + splits.length > 0 ? withFlags(table.rules, marks, flags(fouls), flags(splits)) : marks,
        )
      }
      return agrees(bowlBoxes(table.rules, boxes))
    },
  }
}

/** Columns that only count the balls. A strike may take one of them, or as many as any other frame. */
export function cellABall(table: Table, columns: readonly (number | undefined)[]): BallColumns {
  const { rules } = table
  return {
    columns,
    bowl(cells, _, agrees) {
      const boxed = (): Draft => agrees(bowlBoxes(rules, inFrames(rules, cells)))
      const packed = (): Draft => agrees(bowlInOrder(rules, cells))
      const [one, other] = [either(boxed, packed), either(packed, boxed)]
      if (isFinished(one) !== isFinished(other)) return isFinished(one) ? one : other
      if (sameJson([one.frames, one.current], [other.frames, other.current])) return one
      return refuseText(
        'A 0 after a strike could be a miss or an unused box. Leave unused boxes blank, or add a total.',
      )
    },
  }
}

/** One column with all of a game's marks. */
export function cellAGame({ rules }: Table, column: number): BallColumns {
  return { columns: [column], bowl: ([marks], _, agrees) => agrees(bowlRun(rules, marks!)) }
}
