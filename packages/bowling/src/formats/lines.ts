/** Text with no row of headers: a line a bowler, or a ball or a frame a line. */
import { describe, type Line } from '@parlor/core/internal'
import { checkLimit } from '@parlor/core/kit'
import { groupBy } from '../model/group-by'
import { MAX_COLUMNS, MAX_ROWS } from '../model/limits'
import { rolesIn } from './columns'
import { areColumnsOfBowlers, firstWaiting, isRule, refuseDoubtfulName, refuseStray } from './doubts'
import { type Draft, finalScore } from './draft'
import { attempt, type Context, type Fault, faultAt, isFault, type Reading, secondGame } from './entry'
import { handOf, marksOfFrame } from './frame-cells'
import { roleOf } from './headers'
import { isBall, isMarks, plainMarks } from './marks'
import { refuseText, writtenName } from './misreading'
import { type CutLine, cutAtSpace, cutLine } from './names'
import { isDetail, isFigure, isTitle } from './prose'
import { bowlRun } from './run'
import { wordsOf } from './tokens'
import { areRunningTotals } from './totals'
import { readTurns } from './turns'

/** Whether a line has content: a spreadsheet saves an empty row as separators, and a chat fences a sheet in backticks. */
function isFilled({ text }: Line): boolean {
  return /[^\s,;|`"]/.test(text) && !/^(?:(?:```|~~~)\w*|sep=.?|[=_*]{3,}|[ |]*:-[-:| ]*)$/i.test(text.trim())
}

/** Whether a line tells of the occasion, as `Date: 3/4` does. Marks that only a bowler could have outweigh the label. */
function tellsOfOccasion({ name, marks }: CutLine, { rules, handicapOf }: Context): boolean {
  const [label] = name.split(':')
  if (!isDetail(label!) || handicapOf(name) !== undefined) return false
  const words = wordsOf(marks)
  if (!words.every(isMarks)) return true
  // Alley and Season are names too, and a bowler must never be dropped. But `Week: 3` is too usual to doubt.
  const mayBeFrame = marks.trim().length <= rules.balls && !/\d[/-]\d/.test(marks) && !/^(?:week|wk)$/i.test(name)
  return /^\d{1,8}(?:[/-]\d{1,4}){0,2}$/.test(plainMarks(words.join(' '))) && !mayBeFrame
}

/** Whether a line has the header of the names and another, which the lines below must not be read without. */
function namesColumns({ name, marks }: CutLine): boolean {
  const kinds = wordsOf(`${name} ${marks}`)
    .slice(0, MAX_COLUMNS)
    .flatMap((word) => roleOf(word)?.kind ?? [])
  return kinds.includes('name') && kinds.some((kind) => kind === 'handicap' || kind === 'average' || kind === 'total')
}

/** Whether a line before the first bowler's is a title. */
export function isTitleLine(cut: CutLine, context: Context): boolean {
  if (tellsOfOccasion(cut, context)) return true
  if (cut.hasColon || namesColumns(cut) || (cut.name !== '' && wordsOf(cut.marks).every(isMarks))) return false
  return isTitle(`${cut.name} ${cut.marks}`) && !wordsOf(cut.marks).every((word) => isBall(context.rules, word))
}

/** The lines under a header that only spaces divide. Their names need no colon, and their last word may be a total. */
function underSpacedHeader(lines: readonly CutLine[]): readonly CutLine[] | Fault {
  const [first, ...rest] = lines
  if (!first || !/1 +\w*2|[a-z]{3}/i.test(first.marks)) return lines
  const text = `${first.name} ${first.marks}`
  const headers = wordsOf(/frame 2/i.test(text) ? text.replace(/frame (?=\d)/gi, 'frame') : text)
  const roles = headers.length <= MAX_COLUMNS && rolesIn(headers, {})
  if (!roles && !first.hasColon && namesColumns(first))
    return faultAt(first.line, 'No header stands over the balls. Number the frames from 1.')
  if (!roles || (first.hasColon && !/^ *1 +2 +3\b/.test(first.marks))) return lines
  const kinds = roles.map((role) => role?.kind).join(' ')
  const shape = /^(?:name |frame )?(?:(?:number|frameCell) ?)+(score|total|scratch)?$|^name (?:pins|ball)$/.exec(kinds)
  if (!shape) return faultAt(first.line, 'These headers need commas or tabs between them, and so do the rows.')
  const withSign = (cut: CutLine): CutLine =>
    shape[1] ? { ...cut, marks: cut.marks.replace(/ (\d+)\s*$/, ' = $1') } : cut
  return rest.filter((cut) => !isRule(cut)).map((cut) => withSign(cutAtSpace(cut, true)))
}

/** Whether names come round again with one ball or frame each. A few lines with a colon are namesakes instead. */
function areTurns(lines: readonly CutLine[], { rules, handicapOf }: Context): boolean {
  const single = lines.filter(
    ({ name, marks }) => name !== '' && (wordsOf(marks).length === 1 || isBall(rules, marks.trim())),
  )
  if (single.length < lines.length * 0.8) return false
  const [some, other] = [...groupBy(single, ({ name }) => name).values()].filter(({ length }) => length > 1)
  if (!some?.[0]?.hasColon) return some !== undefined
  if (handicapOf(some[0].name) !== undefined) return false
  const hasCounts = some.some(({ marks }) => /^\s*(?:10|0|\/)\s*$/.test(marks))
  return other !== undefined || some.length > (hasCounts ? 2 : 3)
}

function readTurnLines(lines: readonly CutLine[], { rules, hasManyGames }: Context): Reading[] {
  const cellOf = ({ marks }: CutLine): string =>
    plainMarks(
      marks
        .replace(/^[\s,;|]+/, '')
        .replace(/[,;|]/g, ' ')
        .trim(),
    )
  const cells = lines.map(cellOf)
  const areBalls =
    cells.filter((cell) => isBall(rules, cell) && !/x/i.test(cell)).length >=
    cells.filter((cell) => !isBall(rules, cell)).length
  const hand = handOf(
    rules,
    cells.map((cell) => [cell]),
  )
  const readings = [...groupBy(lines, ({ name }) => name.toLowerCase()).values()].flatMap((own) => {
    const { name } = own[0]!
    if (name === '') return own.map(({ line }) => faultAt(line, 'There is no name.'))
    const pieces = own.map((cut) => ({
      line: cut.line,
      marks: areBalls ? cellOf(cut) : marksOfFrame(rules, cellOf(cut), hand),
    }))
    const games = readTurns(rules, name, pieces)
    const second = games[1]
    return hasManyGames || !second || isFault(second) ? games : [games[0]!, secondGame(second)]
  })
  return readings.sort((a, b) => a.line - b.line)
}

/** Names that stand each on a line of their own, joined to the marks on the next. */
function withNamesAbove(lines: readonly CutLine[]): readonly CutLine[] {
  const isPaired = lines.every(({ name, marks }, at) => (at % 2 ? name === '' : name !== '' && marks.trim() === ''))
  if (!isPaired || lines.length < 4 || lines.length % 2) return lines
  return lines.flatMap((cut, at) => (at % 2 ? { ...cut, name: lines[at - 1]!.name } : []))
}

function readBowlerLines(lines: readonly CutLine[], { rules, handicapOf }: Context): Reading[] {
  const readings: Reading[] = []
  let last: Draft | undefined
  let sum = 0
  const hasNames = lines.some(({ name }) => name)
  const waiting = firstWaiting(lines, rules)
  lines.forEach((cut, at) => {
    const { line, name, marks } = cut
    const handicap = handicapOf(name)
    if (last && handicap === undefined && (name === '' || isFigure(name))) {
      const words = wordsOf(marks)
      if (isRule(cut) && hasNames && marks.includes('|')) return
      if (/total|sum/i.test(name) && words.length === 1 && Number(words[0]) === sum) return
      if (lines[at - 1]!.name && areRunningTotals(last, words)) return
    }
    const reading = attempt(line, (place) => {
      place.name = name && writtenName(name)
      if (name && handicap === undefined) refuseDoubtfulName(rules, cut, at >= waiting)
      if (!name && !cut.hasColon && hasNames) refuseStray(cut, lines[at - 1])
      if (name === '' && /^\s*(?![XFGS]+\b|H[PS]|CO)\p{L}{2}/iu.test(marks) && !isMarks(wordsOf(marks)[0]!)) {
        refuseText(`${describe(marks.trim())} is not marks. If it begins with a name, end that with a colon.`)
      }
      last = bowlRun(
        rules,
        name === '' ? marks.replace(/^[\t,;](?![xX][\t,;][^\t,;].*[\t,;]{2}\S)/, '') : marks,
        handicap,
      )
      if (lines.length > 1) sum += finalScore(last)
      return { line, name: place.name, bowled: last }
    })
    readings.push(reading as Reading)
  })
  return readings
}

/** The lines of a clean text that have content, cut in two. */
export function cutLines(text: string): CutLine[] {
  const lines: CutLine[] = []
  for (let start = 0, number = 1; start <= text.length; number++) {
    const found = text.indexOf('\n', start)
    const line = { number, text: text.slice(start, found < 0 ? undefined : found) }
    start += line.text.length + 1
    if (!isFilled(line)) continue
    checkLimit(lines.length + 1, MAX_ROWS, '', 'rows')
    lines.push(cutLine({ number, text: line.text.trimEnd() }))
  }
  return lines
}

/** Every game in some lines, and every refusal, by line. */
export function readLines(all: readonly CutLine[], context: Context): Reading[] {
  const isPlain = (cut: CutLine): boolean =>
    cut.name === '' && /^[\dXF/() -]*$/.test(cut.marks) && !/\d{4}/.test(cut.marks)
  if (all.length === 1 && isPlain(all[0]!)) return readBowlerLines(all, context)
  const first = all.findIndex(
    (cut, at) => !isTitleLine(cut, context) && !(at > 0 && isRule(cut) && at < all.length - 1),
  )
  const lines = underSpacedHeader(first < 0 ? [] : all.slice(first).filter((cut) => !tellsOfOccasion(cut, context)))
  if ('error' in lines) return [lines]
  const above = all[first - 1]
  if (areColumnsOfBowlers(above, lines))
    return [faultAt(above.line, 'These could be bowlers with a column each. Give each bowler a line.')]
  const spaced = lines.length > 1 ? lines.map((cut) => cutAtSpace(cut, false)) : lines
  return areTurns(spaced, context) ? readTurnLines(spaced, context) : readBowlerLines(withNamesAbove(lines), context)
}
