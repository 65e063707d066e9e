/** Frames that have a cell each. */

import { describe } from '@parlor/core/internal'
import type { StoredBall } from '../../model/state'
import { isWeighted, type Rules, TENTH } from '../../model/variants'
import {
  addFrame,
  bowlMark,
  type Draft,
  either,
  isFinished,
  onlyReading,
  reachFrame,
  refuseTen,
  startDraft,
} from './draft'
import { dividerShownBy, type FrameStyle, tenShownBy } from './frame-style'
import { isBall } from './marks'
import { refuseText } from './misreading'
import { cutMarks } from './tokens'
import { isNothing } from './totals'

/** The marks of the balls in one frame's cell. */
function marksOfFrame(rules: Rules, cell: string, { ten, divider }: FrameStyle): readonly string[] {
  if (cell.length < 2) return [cell]
  if (isNothing(cell)) return []
  const isDivided = divider === '/' || divider === '-'
  if (isDivided && cell.includes(divider)) {
    const marks = cell.split(divider).map((mark) => mark.trim())
    // An empty last part is what is left of a spare's own slash, or a miss's own dash.
    return marks.at(-1) === '' ? [...marks.slice(0, -1).filter(Boolean), divider] : marks
  }
  if (/^[\dX/-]+$/.test(cell) && !isWeighted(rules)) {
    return isDivided || ten === 'strike' ? cell.match(/10|./g)! : cell.split('')
  }
  const words = cell.split(/[\s,;|]+/)
  return words.every((word) => isBall(rules, word)) ? words : cutMarks(rules, cell).map(({ mark }) => mark)
}

/** Bowls the cell of a frame, which must be the next. Fill balls may stand as further frames. */
export function bowlCell(draft: Draft, index: number, cell: string, style: FrameStyle): void {
  const frame = Math.min(index, TENTH)
  const marks = marksOfFrame(draft.rules, cell, style)
  for (const mark of marks) {
    if (mark === '' || (index > TENTH && isFinished(draft) && /^[-0]$/.test(mark))) continue
    reachFrame(draft, frame)
    if (cell === '10' && marks.length > 1 && !style.ten) refuseTen(draft)
    if (draft.frames.length === frame) bowlMark(draft, mark)
    // A strike is often padded to the width of the other frames.
    else if (!/^(?:x|10) ?[-/,_ ] ?[-0]?$/i.test(cell))
      refuseText(`${describe(cell)} is more than one frame.`, `frame ${frame + 1}`)
  }
}

/** What bowls a game's plain cells. `check` may refuse the game, as a total does, and so decides between two readings. */
export type FramesReader = (cells: readonly string[], check?: (draft: Draft) => Draft) => Draft

/** Reads cells in a table's style. What that leaves open, a game must show by its own frames or its total. */
export function framesReader(rules: Rules, style: FrameStyle): FramesReader {
  // A season has few different frames, so each is judged once and then shared, which halves the time and the memory.
  const judged = new Map<string, Map<string, readonly StoredBall[]>>()

  function bowl(cells: readonly string[], ten: FrameStyle['ten'], divider: FrameStyle['divider']): Draft {
    const key = (divider === '/' || divider === '-' ? divider : ten) ?? 'open'
    const known = judged.get(key) ?? judged.set(key, new Map()).get(key)!
    const draft = startDraft(rules)
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index]!
      const isNext = index < TENTH && draft.frames.length === index
      const balls = isNext && known.get(cell)
      if (balls) addFrame(draft, balls)
      else {
        bowlCell(draft, index, cell, { ten, divider })
        if (isNext && draft.frames[index]) known.set(cell, draft.frames[index]!)
      }
    }
    return draft
  }

  return (cells, check = (draft) => draft) => {
    const divider = style.divider ?? dividerShownBy(rules, cells, true)
    const hasTen = !isWeighted(rules) && cells.some((cell) => (cell.length > 2 ? cell.includes('10') : cell === '10'))
    if (divider !== null && !hasTen) return check(bowl(cells, null, divider))
    const read =
      (ten: FrameStyle['ten'], between = divider) =>
      (): Draft =>
        check(bowl(cells, ten, between))
    const between = divider === null && (/^\d([/-])\d$/.exec(cells[TENTH] ?? '')?.[1] as '/' | '-' | undefined)
    if (between) {
      const doubt = `The ${between} in ${describe(cells[TENTH])} could be a mark, or only divide two counts. Add a total.`
      return onlyReading(read(style.ten), read(style.ten, between), () => refuseText(doubt, 'frame 10'))
    }
    if (!hasTen) return read(null)()
    const [strike, one] = [read('strike'), read('one-and-miss')]
    const ten = style.ten ?? tenShownBy(cells)
    if (ten) return ten === 'strike' ? either(strike, one) : either(one, strike)
    return onlyReading(strike, one, read(null))
  }
}
