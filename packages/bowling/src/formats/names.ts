/** Cuts a line that no header explains into a name and marks. */

import { cleanText, type Line, readCells } from '@parlor/core/internal'
import { checkLimit } from '@parlor/core/kit'
import { MAX_LINE } from '../model/limits'
import { isMarks } from './marks'
import { isTimeOfDay, withoutChatStamp } from './prose'
import { wordsOf } from './tokens'

/** A line cut in two. */
export interface CutLine {
  readonly line: number
  /** `''` if it has none. */
  readonly name: string
  readonly marks: string
  readonly hasColon: boolean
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
function cutCells(text: string): readonly [name: string, marks: string] | undefined {
  const separators = ['\t', ';', '|', ','].filter((separator) => text.includes(separator))
  for (const separator of separators) {
    const cells = readCells(text, separator)
    const first = cells.findIndex(Boolean)
    const isQuoted = text.includes(`"${cells[first]}"`)
    if (first >= 0 && !cells[first]!.includes('",') && isNameCell(cells[first]!, separator === '\t' || isQuoted)) {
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

export function cutLine({ number: line, text: whole }: Line): CutLine {
  checkLimit(whole.length, MAX_LINE, '', `characters in line ${line}`)
  if (!/[:：\t,;|"]/.test(whole)) return { line, name: '', marks: whole, hasColon: false }
  const text = withoutChatStamp(whole)
  // Marks hold no colon, so a name may hold any number of them.
  const colon = Math.max(text.lastIndexOf(':'), text.lastIndexOf('：'))
  const [before, after] = [text.slice(0, colon).trimStart(), text.slice(colon + 1)]
  const isInQuotes = before[0] === '"' && /^[^"]*"[\t,;|]/.test(after)
  if (colon >= 0 && !isInQuotes && !isTimeOfDay(before, after)) {
    return { line, name: before.replaceAll('\t', ' ').trim(), marks: after.replace(/^\s*[,;]?/, ''), hasColon: true }
  }
  const [name, marks] = cutCells(text) ?? ['', text]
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

/** Whether a cell holds a bowler's whole line, as `Ann: 7` and `Ann X 7/` do, and `Malcolm X` and `Player 2` do not. */
export function endsInMarks(cell: string): boolean {
  const words = wordsOf(cell.replace(/[:：]/g, ' '))
  const [last = '', before = ''] = words.slice(-2).reverse()
  if (!isMarks(last)) return false
  return isMarks(before) || /\d[/-]|^-\d|x\d|xx/i.test(last) || /[:：\t;|] *[^\s,;|:：]+$|,[^\s,]+$/.test(cell)
}

/** A name without the differences that no one sees. */
export function plainName(name: string): string {
  return cleanText(name).normalize().trim().replace(/ +/g, ' ')
}

/** What names have in common that differ only in case or spacing. */
export function nameKey(name: string): string {
  return plainName(name).normalize('NFKC').toLowerCase()
}
