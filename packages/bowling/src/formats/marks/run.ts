/** A run of marks that no header explains: all of one bowler's game, and perhaps its total. */

import { describe, readCells } from '@parlor/core/internal'
import { checkLimit } from '@parlor/core/kit'
import { MAX_LINE } from '../../model/limits'
import { FRAMES, type Rules, TENTH } from '../../model/variants'
import { type Rack, SPARE } from '../../rules/rack'
import { bowlBoxes, bowlInOrder, boxCount, inFrames } from './boxes'
import { bowlMark, type Draft, either, isFinished, refuseMark, refuseTen, startDraft, unlessRefused } from './draft'
import { framesReader } from './frame-cells'
import { styleOfLine } from './frame-style'
import { isBall, isCount, plainMarks } from './marks'
import { refuseText } from './misreading'
import { type Gap, type Token, tokenize, wordsOf } from './tokens'
import { isTotalOf, withTotal } from './totals'

/**
 * Whether the gap before a ball agrees with the frames. `opening` is the gap before the frame's first ball, and
 * `wasSpaced` whether the frame, or at its start the one before, has a separator inside it.
 */
function fits(rack: Rack, { mark, gap }: Token, opening: Gap, wasSpaced: boolean, ballsHaveCells: boolean): boolean {
  if (rack.ball === 0) return gap !== 'slash' && gap !== 'fill' && !(gap === 'none' && wasSpaced)
  if (rack.earned || gap === 'none' || gap === 'slash') return true
  // `72X` is a ten-box, but `72 X` may be a strike after a frame that lacks its third ball.
  if (!wasSpaced && rack.shot === SPARE && /x/i.test(mark)) return false
  return opening !== 'none' && (gap === 'space' || (gap === 'cell' && ballsHaveCells))
}

function bowlTokens(rules: Rules, tokens: readonly Token[]): Draft {
  const draft = startDraft(rules)
  const ballsHaveCells = tokens.every(({ gap }) => gap !== 'none')
  let opening: Gap = 'pipe'
  let wasSpaced = false
  for (const token of tokens) {
    const { rack } = draft
    if (rack.ball === 0) opening = token.gap
    if (!fits(rack, token, opening, wasSpaced, ballsHaveCells) && !isFinished(draft) && isBall(rules, token.mark)) {
      const cause = `The separators disagree with the frames: this is ball ${rack.ball + 1} of its frame. Write a miss as -.`
      refuseMark(draft, token.mark, cause)
    }
    if (token.isInDoubt && !isFinished(draft)) refuseTen(draft)
    wasSpaced = rack.ball > 0 && (wasSpaced || token.gap !== 'none')
    bowlMark(draft, token.mark)
  }
  return draft
}

/** The cells of a run that has a blank one before its last mark. Such cells stand in the columns of a card. */
function cellsWithBlanks(run: string): readonly string[] | undefined {
  const separator = /[\t,;]/.exec(run)?.[0]
  if (!separator) return undefined
  const cells = readCells(run.replace(/[\t,;]/g, separator), separator).slice()
  while (cells.at(-1) === '') cells.pop()
  // Tabs may only line up a run that has spaces between its frames.
  const isIndented = separator === '\t' && cells.findIndex(Boolean) === cells.length - 1 && /\S\S | \S\S/.test(run)
  return cells.includes('') && !isIndented ? cells : undefined
}

function bowlColumns(rules: Rules, cells: readonly string[]): Draft {
  if (!cells.every((cell) => cell === '' || isBall(rules, cell)))
    return framesReader(rules, styleOfLine(rules, cells))(cells)
  const strike = `${rules.rack}`
  const boxes = inFrames(rules, cells).map((frame) => (frame!.join('') === strike && frame![0] === '' ? ['X'] : frame))
  return bowlBoxes(rules, boxes)
}

/** Counts between dashes, as in `10-7-3-9-0`. Someone who writes a 10 or a 0 does not mean a miss by a dash. */
function bowlDashed(rules: Rules, run: string): Draft {
  const counts = (): Draft => bowlInOrder(rules, run.split('-'))
  if (/0/.test(run)) return counts()
  if (unlessRefused(counts))
    refuseText('These dashes could be misses, or only divide the counts. Put spaces between the frames.')
  return bowlTokens(rules, tokenize(rules, run))
}

function bowlBalls(rules: Rules, run: string): Draft {
  if (/^ *\d\d?(?:-\d\d?){2,}$/.test(run) && run.split('-').every((word) => isCount(rules, word.trim())))
    return bowlDashed(rules, run.trim())
  const inOrder = (): Draft => bowlTokens(rules, tokenize(rules, run))
  if (!/[\t,;]/.test(run)) return inOrder()
  const date = /(?:^|[\t,;]) *(\d{4}-\d\d-\d\d|\d\d?[/-]\d\d?[/-]\d\d+) *(?:$|[\t,;])/.exec(run)?.[1]
  if (date) refuseText(`${describe(date)} looks like a date. Add a row of headers that says what each column is.`)
  const cells = cellsWithBlanks(run)
  if (cells) return bowlColumns(rules, cells)
  // A cell for every box of the card, with 0 in those that were not needed.
  const words = wordsOf(run)
  return words.length === boxCount(rules) ? either(inOrder, () => bowlColumns(rules, words)) : inOrder()
}

/** Whether a run's last cell follows ten frames or all the boxes of a card, some of which are blank. */
function endsInTotalColumn(rules: Rules, run: string): boolean {
  const cells = cellsWithBlanks(run)
  if (cells?.at(-2) !== '') return false
  // The first box of the sixth frame is the eleventh cell too, but a strike leaves fewer blanks before it.
  const isBox = isCount(rules, cells.at(-1)!) && cells.at(-3) !== ''
  return cells.length - 1 === boxCount(rules) || (cells.length - 1 === FRAMES && !isBox)
}

/**
 * Reads a run of marks in any notation. A last number is checked as a total if it cannot be balls, is set apart, or
 * `hasTotal` says that a header stands over it.
 */
export function bowlRun(rules: Rules, text: string, handicap = 0, hasTotal = false): Draft {
  checkLimit(text.length, MAX_LINE, '', 'characters of marks for one game')
  const run = plainMarks(text).trimEnd()
  const ending = /(^|[\s,;|]|= *)(\d+|[([]\d{2,3}[)\]])[\s,;|]{0,64}$/.exec(run)
  if (!ending) return bowlBalls(rules, run)
  const total = ending[2]!.replace(/\D/g, '')
  const before = (): Draft => bowlBalls(rules, run.slice(0, ending.index))
  if ((hasTotal && ending[1]) || ending[1]!.includes('=') || endsInTotalColumn(rules, run))
    return withTotal(before(), total, handicap)

  // Two balls make a frame, so three digits together are a frame only in the tenth.
  if (rules.balls === 2 && /^[12]\d\d$|^300$/.test(total)) {
    if (wordsOf(run).length === 1) refuseText(`${total} looks like a total, and there are no balls.`)
    const draft = before()
    if (draft.frames.length !== TENTH) return withTotal(draft, total, handicap)
  }
  try {
    return bowlBalls(rules, run)
  } catch (error) {
    const draft = either(before, () => {
      throw error
    })
    if (Number(total) > rules.rack && (isFinished(draft) || isTotalOf(draft, Number(total), handicap))) {
      return withTotal(draft, total, handicap)
    }
    throw error
  }
}
