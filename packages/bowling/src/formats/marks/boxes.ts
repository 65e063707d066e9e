/** Frames that have a box for each ball, where a box that was not needed is blank or padded. */

import { describe } from '@parlor/core/internal'
import { BALLS_COUNTED, FRAMES, type Rules, TENTH } from '../../model/variants'
import { bowlMark, type Draft, isFinished, reachFrame, refuseMark, startDraft, type Ticks } from './draft'
import { refuseText } from './misreading'
import { isNothing } from './totals'

/** The plain marks of each frame, box by box. Fill balls may stand as frames 11 and 12. */
export type Boxes = readonly (readonly (string | undefined)[] | undefined)[]

/** The fouls and splits that are ticked apart from the marks. */
export type TicksAt = (frame: number, ball: number) => Ticks

function isEmpty(box: string | undefined): box is '' | undefined {
  return box === undefined || box === '-1' || isNothing(box)
}

/** Whether a box may stand for a ball that was not bowled. */
function isPadding(box: string | undefined): boolean {
  return box === '0' || box === '-' || isEmpty(box)
}

/** Whether a strike is written in the frame's last box, as paper cards show it. */
function isLoneStrike(boxes: readonly (string | undefined)[]): boolean {
  return /^x$/i.test(boxes.filter((box) => !isEmpty(box)).join())
}

/** Bowls the boxes of one frame, which must be the next. */
export function bowlFrame(
  draft: Draft,
  frame: number,
  boxes: readonly (string | undefined)[],
  ticksAt?: TicksAt,
): void {
  let hasGap = false
  for (const written of boxes) {
    const ticks = draft.frames.length === frame ? ticksAt?.(frame, draft.current.length) : undefined
    const box = written === '' && ticks?.foul ? '0' : written
    if (isEmpty(box)) hasGap = true
    else if (draft.frames.length > frame) {
      if (!isPadding(box)) refuseText(`The frame is finished, but ${describe(box)} follows.`, `frame ${frame + 1}`)
    } else {
      reachFrame(draft, frame)
      if (hasGap && !(frame < TENTH && isLoneStrike(boxes))) refuseMark(draft, box, 'The ball before it is blank.')
      bowlMark(draft, box, ticks)
    }
  }
}

/** The tenth's boxes, with the fill balls that were written as further frames. Those are padded like any other. */
function tenthWithFill(rules: Rules, boxes: Boxes): readonly (string | undefined)[] {
  const [tenth = [], eleventh = [], twelfth = []] = boxes.slice(TENTH)
  if (eleventh.every(isEmpty) && twelfth.every(isEmpty)) return tenth
  if (!isPadding(tenth[2])) return [...tenth, ...eleventh, ...twelfth]
  const isStrike = (mark = ''): boolean => /^x$/i.test(mark) || Number(mark) >= rules.strike
  const bowled = (frame: readonly (string | undefined)[], goesOn: boolean): readonly (string | undefined)[] =>
    frame.filter((box, ball) => !isPadding(box) || ball < (goesOn || isStrike(frame[0]) ? 1 : 2))
  return [...bowled(tenth, false), ...bowled(eleventh, !twelfth.every(isPadding)), ...twelfth]
}

/** Bowls the boxes. `onFrame` hears of each frame before it is read. */
export function bowlBoxes(rules: Rules, boxes: Boxes, ticksAt?: TicksAt, onFrame?: (frame: number) => void): Draft {
  const draft = startDraft(rules)
  for (let frame = 0; frame < Math.min(boxes.length, FRAMES); frame++) {
    onFrame?.(frame)
    bowlFrame(draft, frame, frame === TENTH ? tenthWithFill(rules, boxes) : (boxes[frame] ?? []), ticksAt)
  }
  return draft
}

/** How many boxes a card has: 21 in ten-pin. */
export function boxCount(rules: Rules): number {
  return TENTH * rules.balls + BALLS_COUNTED
}

/** Cells that stand for the boxes of a card in order, cut into frames. */
export function inFrames(rules: Rules, cells: readonly string[]): Boxes {
  return Array.from({ length: FRAMES }, (_, frame) =>
    cells.slice(frame * rules.balls, frame < TENTH ? (frame + 1) * rules.balls : undefined),
  )
}

/** Bowls cells that hold one ball after another, with nothing for the boxes that a strike leaves over. */
export function bowlInOrder(rules: Rules, cells: readonly string[]): Draft {
  const draft = startDraft(rules)
  let hasGap = false
  for (const cell of cells) {
    if (isEmpty(cell) || (isFinished(draft) && isPadding(cell))) hasGap = true
    else if (hasGap) refuseMark(draft, cell, 'The ball before it is blank.')
    else bowlMark(draft, cell)
  }
  return draft
}
