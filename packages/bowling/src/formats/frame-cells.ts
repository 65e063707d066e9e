/** Frames that have a cell each. */

import { describe } from '@parlor/core/internal'
import type { StoredBall } from '../model/state'
import { isWeighted, type Rules, TENTH } from '../model/variants'
import { addFrame, bowlMark, type Draft, isFinished, reachFrame, startDraft } from './draft'
import { dividerOf, meaningOfTen, TEN_IN_DOUBT, type Ten } from './hand'
import { isBall } from './marks'
import { refuseText } from './misreading'
import { cutMarks } from './tokens'
import { isNothing } from './totals'

/** The habits of a table's scorer. */
export interface Hand {
  readonly ten: Ten
  readonly divider: string | undefined
}

/** The hand of some games, each a list of plain frames. */
export function handOf(rules: Rules, games: readonly (readonly string[])[]): Hand {
  const early = games.flatMap((frames) => frames.slice(0, TENTH))
  const divider = dividerOf(rules, early)
  const frames = games.flat()
  const ten = meaningOfTen(frames)
  // Where balls stand apart, or no X is ever written though 10 often is, there is no doubt.
  const isCounted =
    early.some((frame) => /\d[ ,]+\d/.test(frame)) || frames.filter((frame) => frame === '10').length > 2
  return { divider, ten: divider || (isCounted && !frames.some((frame) => /x/i.test(frame))) ? 'strike' : ten }
}

/** The marks of the balls in one frame's cell. */
export function marksOfFrame(rules: Rules, cell: string, { ten, divider }: Hand): readonly string[] {
  if (cell.length < 2) return [cell]
  if (isNothing(cell)) return []
  if (divider && cell.includes(divider)) {
    const marks = cell.split(divider).map((mark) => mark.trim())
    // An empty last part is what is left of a spare's own slash, or a miss's own dash.
    return marks.at(-1) === '' ? [...marks.slice(0, -1).filter(Boolean), divider] : marks
  }
  if (cell === '10' && !isWeighted(rules)) {
    return ten === 'one' ? ['1', '0'] : [ten === 'strike' ? cell : TEN_IN_DOUBT]
  }
  if (/^[\dX/-]+$/.test(cell) && !isWeighted(rules)) {
    return ten === 'strike' ? cell.match(/10|./g)! : cell.split('')
  }
  const words = cell.split(/[\s,;|]+/)
  return words.every((word) => isBall(rules, word)) ? words : cutMarks(rules, cell).map(({ mark }) => mark)
}

export type FrameCellReader = (cells: readonly string[]) => Draft

function bowlCell(draft: Draft, index: number, cell: string, hand: Hand): void {
  const frame = Math.min(index, TENTH)
  for (const mark of marksOfFrame(draft.rules, cell, hand)) {
    if (mark === '' || (index > TENTH && isFinished(draft) && /^[-0]$/.test(mark))) continue
    reachFrame(draft, frame)
    if (draft.frames.length === frame) bowlMark(draft, mark)
    // A strike is often padded to the width of the other frames.
    else if (!/^(?:x|10) ?[-/,_ ] ?[-0]?$/i.test(cell))
      refuseText(`${describe(cell)} is more than one frame.`, `frame ${frame + 1}`)
  }
}

/**
 * What bowls a game's plain cells of a frame each. Fill balls may stand as further frames. A season has few different
 * frames, so each before the tenth is judged once and then shared, which halves the time and the memory.
 */
export function frameCellReader(rules: Rules, hand: Hand): FrameCellReader {
  const judged = new Map<string, readonly StoredBall[]>()
  return (cells) => {
    const draft = startDraft(rules)
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index]!
      const isNext = index < TENTH && draft.frames.length === index
      const known = isNext && judged.get(cell)
      if (known) addFrame(draft, known)
      else {
        bowlCell(draft, index, cell, hand)
        if (isNext && draft.frames[index]) judged.set(cell, draft.frames[index]!)
      }
    }
    return draft
  }
}
