/** Cuts a line that no header explains into a name and marks. */

import { type Line, readCells } from '@parlor/core/internal'
import { checkLimit } from '@parlor/core/kit'
import { MAX_LINE } from '../../model/limits'
import { isWeighted, type Rules } from '../../model/variants'
import type { Context } from '../marks/entry'
import { isBall, isMarks, plainMarks } from '../marks/marks'
import { within } from '../marks/misreading'
import { cutMarks, wordsOf } from '../marks/tokens'
import { nameKey } from '../vocabulary'
import { isFigure, isHeading, isTimeOfDay, withoutChatStamp } from './prose'

/** A line cut in two. */
export interface CutLine {
  readonly line: number
  /** `''` if it has none. */
  readonly name: string
  readonly marks: string
  readonly hasColon: boolean
}

/** Whether a word is marks under these rules, as five-pin's `HP--` is. Its letters alone could be a name. */
export function isMarksIn(rules: Rules, word: string): boolean {
  if (isMarks(word)) return true
  return (
    isWeighted(rules) &&
    /[\d/-]/.test(word) &&
    cutMarks(rules, plainMarks(word)).every(({ mark }) => isBall(rules, mark))
  )
}

/** Whether some word of a text is of letters, and can be neither marks nor a slip among them such as `O9`. */
function hasNameWord(text: string): boolean {
  return wordsOf(text).some(
    (word) => !isMarks(word) && (/\p{L}.*\p{L}/u.test(word) || /^[^\d]*\p{L}[^\d]*$/u.test(word)),
  )
}

/** Only a tab or quotes show that `Ann X` is one cell, and not a name that lacks its colon and a strike. */
function isNameCell(cell: string, isSure: boolean): boolean {
  if (!hasNameWord(cell) || (!isSure && cell.includes('/'))) return false
  const [first, ...others] = wordsOf(cell)
  if (isMarks(first!) && !/^\p{L}$/u.test(first!)) return false
  const marks = others.filter(isMarks).length
  return (
    marks === 0 ||
    (marks === 1 && ((isSure && !/[,;|] *[^\s,;|]+$/.test(cell)) || /^(?:player|bowler|team) \d+$/i.test(cell)))
  )
}

/** A spreadsheet's row, whose cells may be quoted and whose first may be a name. */
function cutCells(rules: Rules, text: string): readonly [name: string, marks: string] | undefined {
  const separators = ['\t', ';', '|', ','].filter((separator) => text.includes(separator))
  for (const separator of separators) {
    const cells = readCells(text, separator)
    const first = cells.findIndex(Boolean)
    const isQuoted = text.includes(`"${cells[first]}"`)
    const mayBeName = first >= 0 && !cells[first]!.includes('",') && !isMarksIn(rules, cells[first]!)
    if (mayBeName && isNameCell(cells[first]!, separator === '\t' || isQuoted)) {
      const rest = cells.slice(first + 1)
      // Two pipes together may divide frames, unless only the first pair does. With a space between, they hold a blank.
      const hasBlanks = separator === '|' && (/\| +\|/.test(text) || (rest[0] === '' && !!rest[2]))
      return [cells[first]!.trim(), rest.join(hasBlanks ? '\t' : separator)]
    }
  }
  const [separator] = separators
  if (!separator) return undefined
  return ['', readCells(text, separator).join(separator)]
}

/** A list's bullet or number, before a name. */
const BULLET = /^ *(?:[-*•·–]|\d\d?[.)]) +(?=\*{0,2}\p{L})/u

/** A line without the bullet, the number or the bold that a list or a chat puts on its name. */
function withoutListMarks(text: string, { rules, players }: Context): string {
  const bare = text.replace(BULLET, '').replace(/^(\*\*?)(\p{L}[^*]*)\1/u, '$2')
  if (bare === text || players?.has(nameKey(text.replace(/:[^:]*$/, '')))) return text
  const [word = ''] = wordsOf(bare)
  return bare.includes(':') || !(isMarksIn(rules, word) || isBall(rules, word)) ? bare : text
}

export function cutLine({ number: line, text: written }: Line, context: Context): CutLine {
  if (written.length > MAX_LINE)
    within({ line, name: '' }, () => checkLimit(written.length, MAX_LINE, '', 'characters in a line'))
  if (!/[:：\t,;|"*•·–.)]|^ *- /.test(written)) return { line, name: '', marks: written, hasColon: false }
  const text = withoutListMarks(withoutChatStamp(written), context)
  // Marks hold no colon, so a name may hold any number of them.
  const colon = Math.max(text.lastIndexOf(':'), text.lastIndexOf('：'))
  const [before, after] = [text.slice(0, colon).trimStart(), text.slice(colon + 1)]
  const isInQuotes = before[0] === '"' && /^[^"]*"[\t,;|]/.test(after)
  if (colon >= 0 && !isInQuotes && !isTimeOfDay(before, after)) {
    return { line, name: before.replaceAll('\t', ' ').trim(), marks: after.replace(/^\s*[,;]?/, ''), hasColon: true }
  }
  const [name, marks] = cutCells(context.rules, text) ?? ['', text]
  return { line, name, marks, hasColon: false }
}

/** A line that has a name with no colon after it, cut before its last word, or with `greedy` before all of its marks. */
export function cutAtSpace(cut: CutLine, greedy: boolean): CutLine {
  if (cut.name !== '') return cut
  const words = cut.marks.trim().split(/ +/)
  const end = greedy ? words.findIndex((word, at) => at > 0 && isMarks(word)) : words.length - 1
  const name = words.slice(0, end < 0 ? undefined : end).join(' ')
  return isNameCell(name, false) ? { ...cut, name, marks: end < 0 ? '' : words.slice(end).join(' ') } : cut
}

/** A line such as `Maria X 7/ 9-` cut before its marks, unless it could be a sentence, a score or a name alone. */
export function cutWithoutColon(rules: Rules, cut: CutLine): CutLine {
  if (cut.name !== '' || cut.hasColon) return cut
  const [, name = '', marks = ''] =
    /^ *((?:player|bowler|team) \d+(?= )|\S.{0,80}?(?= +(?:[\d/(①-⑮-]|[XFG](?![\p{L}.](?<![XFG]))|S\d|H[PS]\b|CO\b))) +(.*)$/iu.exec(
      cut.marks,
    ) ?? []
  const [parts, words] = [name.split(/ +/), wordsOf(marks)]
  const isName =
    parts.length <= 4 &&
    !/[\t;|]|,\S/.test(name) &&
    (parts.length === 1 ? /^\p{L}/u : /^[\p{Lu}\p{Lo}]/u).test(name) &&
    isNameCell(name, false) &&
    !isMarksIn(rules, parts[0]!) &&
    !isBall(rules, parts[0]!) &&
    !(isHeading(name) || isFigure(name))
  const isSure = words.length > 3 || (/[x×/-]/i.test(marks) && !/^(?:.|\d+[/-]\d[\d/-]*)$/.test(marks))
  return isName && isSure && words.every((word) => isMarksIn(rules, word) || isBall(rules, word) || word === '=')
    ? { ...cut, name, marks }
    : cut
}

/** Whether a cell holds a bowler's whole line, as `Ann: 7` and `Ann X 7/` do, and `Malcolm X` and `Player 2` do not. */
export function endsInMarks(cell: string): boolean {
  const words = wordsOf(cell.replace(/[:：]/g, ' '))
  const [last = '', before = ''] = words.slice(-2).reverse()
  if (!isMarks(last)) return false
  return isMarks(before) || /\d[/-]|^-\d|x\d|xx/i.test(last) || /[:：\t;|] *[^\s,;|:：]+$|,[^\s,]+$/.test(cell)
}
