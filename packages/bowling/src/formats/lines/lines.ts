/** Text with no row of headers: a line a bowler, or a ball or a frame a line. */
import { describe } from '@parlor/core/internal'
import { checkLimit } from '@parlor/core/kit'
import { groupBy } from '../../model/group-by'
import { MAX_COLUMNS, MAX_ROWS } from '../../model/limits'
import { bowlMark, type Draft, finalScore } from '../marks/draft'
import {
  attempt,
  byLine,
  type Context,
  type Entry,
  type Fault,
  faultAt,
  linesOf,
  type Reading,
  skipAt,
} from '../marks/entry'
import { bowlCell, framesReader } from '../marks/frame-cells'
import { styleOfLine } from '../marks/frame-style'
import { isBall, isMarks, plainMarks } from '../marks/marks'
import { refuseText, writtenName } from '../marks/misreading'
import { bowlRun } from '../marks/run'
import { wordsOf } from '../marks/tokens'
import { areRunningTotals } from '../marks/totals'
import { nextFrame, readTurns } from '../marks/turns'
import { labelsFigure, meaningOf, means, nameKey } from '../vocabulary'
import { areColumnsOfBowlers, firstWaiting, isRule, refuseDoubtfulName, refuseStray } from './doubts'
import { type CutLine, cutAtSpace, cutLine, cutWithoutColon, isMarksIn } from './names'
import { isDetail, isFigure, isTitle } from './prose'

/** Whether a line only sets a sheet off: a rule, or the backticks in which a chat fences it. */
function isFence(text: string): boolean {
  return /^(?:(?:```|~~~)\w*|sep=.?|[=_*]{3,}|[ |]*:-[-:| ]*)$/i.test(text.trim())
}

/** Whether a line tells of the occasion, as `Date: 3/4` does. Marks that only a bowler could have outweigh the label. */
function tellsOfOccasion({ name, marks }: CutLine, { rules, players }: Context): boolean {
  const [label] = name.split(':')
  if (!isDetail(label!) || players?.has(nameKey(name))) return false
  const words = wordsOf(marks)
  if (!words.every(isMarks)) return !words.some((word) => /^(?:x|\d[/-])$/i.test(word))
  // Alley and Season are names too, and a bowler must never be dropped. But `Week: 3` is too usual to doubt.
  const mayBeFrame = marks.trim().length <= rules.balls && !/\d[/-]\d/.test(marks) && !/^(?:week|wk)$/i.test(name)
  return /^\d{1,8}(?:[/-]\d{1,4}){0,2}$/.test(plainMarks(words.join(' '))) && !mayBeFrame
}

/** Whether a line has the header of the names and another, which the lines below must not be read without. */
function namesColumns({ name, marks }: CutLine): boolean {
  const words = wordsOf(`${name} ${marks}`).slice(0, MAX_COLUMNS)
  return words.some((word) => means(word, 'name')) && words.some((word) => means(word, 'handicap', 'average', 'total'))
}

/** Whether a line before the first bowler's is a title. */
export function isTitleLine(cut: CutLine, context: Context): boolean {
  if (tellsOfOccasion(cut, context)) return true
  if (cut.hasColon || namesColumns(cut) || (cut.name !== '' && wordsOf(cut.marks).every(isMarks))) return false
  return isTitle(`${cut.name} ${cut.marks}`) && !wordsOf(cut.marks).every((word) => isBall(context.rules, word))
}

/** Whether a line is headers that only spaces divide, and then whether the last is a total's. */
function spacedHeader(first: CutLine): { readonly hasTotal: boolean } | undefined {
  if (!/1 +\w*2|[a-z]{3}/i.test(first.marks) || (first.hasColon && !/^ *1 +2 +3\b/.test(first.marks))) return undefined
  const text = `${first.name} ${first.marks}`
  const headers = wordsOf(/frame 2/i.test(text) ? text.replace(/frame (?=\d)/gi, 'frame') : text)
  const meanings = headers.map(meaningOf)
  const numbers = meanings.flatMap((meaning) => meaning?.number ?? meaning?.frame ?? [])
  const words = meanings.flatMap((meaning) => (meaning?.rank === undefined ? [] : meaning.word))
  // A bowler's counts can go up to 5, and fouls up to F9.
  const least = words.length > 0 || !headers.every(isMarks) ? 3 : /f/i.test(text) ? 10 : 6
  const countsUp = numbers.length >= least && numbers.every((number, at) => number === at + 1)
  const shape = meanings.map((meaning) => (meaning && meaning.rank === undefined ? '#' : meaning?.word)).join(' ')
  if (/^name (?:pins|ball-number)$/.test(shape)) return { hasTotal: false }
  if (countsUp && /^(?:name |frame-number )?(?:# ?)+(?:score|total)?$/.test(shape))
    return { hasTotal: !shape.endsWith('#') }
  if ((countsUp && words.length > 0) || (words.length > 1 && words.some((word) => /^(?:score|total|pins)$/.test(word))))
    refuseText('These headers need commas or tabs between them, and so do the rows.')
  if (namesColumns(first)) refuseText('No header stands over the balls. Number the frames from 1.')
  return undefined
}

/** Whether names come round again with one ball or frame each. A few lines with a colon are namesakes instead. */
function areTurns(lines: readonly CutLine[], { rules, players }: Context): boolean {
  const single = lines.filter(
    ({ name, marks }) => name !== '' && (wordsOf(marks).length === 1 || isBall(rules, marks.trim())),
  )
  if (single.length < lines.length * 0.8) return false
  const [some, other] = [...groupBy(single, ({ name }) => name).values()].filter(({ length }) => length > 1)
  if (!some?.[0]?.hasColon) return some !== undefined
  if (players?.has(nameKey(some[0].name))) return false
  const hasCounts = some.some(({ marks }) => /^\s*(?:10|0|\/)\s*$/.test(marks))
  return other !== undefined || some.length > (hasCounts ? 2 : 3)
}

function cellOf({ marks }: CutLine): string {
  return plainMarks(marks.replace(/[,;|]/g, ' ').trim())
}

function readTurnLines(lines: readonly CutLine[], { rules, isSheet }: Context): Reading[] {
  const cells = lines.map(cellOf)
  const areBalls =
    cells.filter((cell) => isBall(rules, cell) && !/x/i.test(cell)).length >=
    cells.filter((cell) => !isBall(rules, cell)).length
  const style = styleOfLine(rules, cells)
  const bowl = (draft: Draft, cut: CutLine): void =>
    areBalls ? bowlMark(draft, cellOf(cut)) : bowlCell(draft, nextFrame(draft), cellOf(cut), style)
  return [...groupBy(lines, ({ name }) => name.toLowerCase()).values()].flatMap((own) => {
    const { name } = own[0]!
    if (name === '') return own.map(({ line }) => faultAt({ line }, 'There is no name.'))
    const games = readTurns(rules, name, own, bowl)
    return isSheet && games[1]?.type === 'game' ? [games[0]!, secondGame(games[1])] : games
  })
}

/** The refusal of a bowler's second game, on a sheet that can hold one. */
export function secondGame({ line, name }: Entry): Fault {
  return faultAt({ line }, `This is a second game for ${name}. For several games, use parseScores.`)
}

/** Lines that are `Frame 1: X`, `Frame 2: 7/` and so on are one game. */
function readFrameLines(lines: readonly CutLine[], { rules, players }: Context): Reading[] | undefined {
  const numberOf = ({ name }: CutLine): number | undefined =>
    /\d$/.test(name) ? (meaningOf(name)?.frame ?? Number(name)) : undefined
  if (!lines.every((cut, at) => numberOf(cut) === at + 1 && !players?.has(nameKey(cut.name)))) return undefined
  const cells = lines.map(cellOf)
  const where = linesOf(lines)
  if (
    !/^frame/i.test(lines[0]!.name) &&
    (lines.length < 2 || (rules.balls === 2 && cells.some((cell) => cell.length > 5)))
  )
    return undefined
  if (lines[0]!.name === '1')
    return [
      faultAt(
        where,
        'These could be frames, or bowlers with numbers for names. Write Frame 1, or list the players in the options.',
      ),
    ]
  return attempt(where, () => [
    { type: 'game', ...where, name: '', bowled: framesReader(rules, styleOfLine(rules, cells))(cells) },
  ])
}

/** Names that stand each on a line of their own, joined to the marks on the next. */
function withNamesAbove(lines: readonly CutLine[]): readonly CutLine[] {
  const isPaired = lines.every(({ name, marks }, at) => (at % 2 ? name === '' : name !== '' && marks.trim() === ''))
  if (!isPaired || lines.length < 4 || lines.length % 2) return lines
  return lines.flatMap((cut, at) => (at % 2 ? { ...cut, name: lines[at - 1]!.name } : []))
}

function readBowlerLines(lines: readonly CutLine[], { rules, players }: Context, hasTotal = false): Reading[] {
  let last: Draft | undefined
  let sum = 0
  const hasNames = lines.some(({ name }) => name)
  const waiting = firstWaiting(lines, rules)
  return lines.flatMap((cut, at) => {
    const { line, name, marks } = cut
    const handicap = players?.get(nameKey(name))
    if (last && handicap === undefined && (name === '' || isFigure(name))) {
      const words = wordsOf(marks)
      if (isRule(cut) && hasNames && marks.includes('|')) return skipAt({ line }, 'rule')
      const isSum = labelsFigure(name) && !means(name, 'handicap') && words.length === 1 && Number(words[0]) === sum
      if (isSum || (lines[at - 1]!.name && areRunningTotals(last, words))) return skipAt({ line }, 'sums')
    }
    return attempt({ line }, (place) => {
      place.name = name && writtenName(name)
      if (name && handicap === undefined) refuseDoubtfulName(rules, cut, at >= waiting)
      if (name === '' && /^\s*(?![XFGS]+\b|H[PS]|CO)\p{L}{2}/iu.test(marks) && !isMarksIn(rules, wordsOf(marks)[0]!)) {
        refuseText(`${describe(marks.trim())} is not marks. If it begins with a name, end that with a colon.`)
      }
      if (!name && !cut.hasColon && hasNames) refuseStray(cut, lines[at - 1], players !== undefined)
      const run = name === '' ? marks.replace(/^[\t,;](?![xX][\t,;][^\t,;].*[\t,;]{2}\S)/, '') : marks
      last = bowlRun(rules, run, handicap, hasTotal)
      if (lines.length > 1) sum += finalScore(last)
      return [{ type: 'game', line, name: place.name, bowled: last }]
    })
  })
}

/** The lines of a clean text that have content, cut in two, and the fences among them. */
export function cutLines(text: string, context: Context): { readonly lines: CutLine[]; readonly fences: Reading[] } {
  const [lines, fences]: [CutLine[], Reading[]] = [[], []]
  for (let start = 0, number = 1; start <= text.length; number++) {
    const found = text.indexOf('\n', start)
    const line = text.slice(start, found < 0 ? undefined : found)
    start += line.length + 1
    // A spreadsheet saves an empty row as separators.
    if (!/[^\s,;|"]/.test(line)) continue
    checkLimit(lines.length + fences.length + 1, MAX_ROWS, '', 'rows')
    if (isFence(line)) fences.push(skipAt({ line: number }, 'rule'))
    else lines.push(cutLine({ number, text: line.trimEnd() }, context))
  }
  return { lines, fences }
}

function readBelowTitles(lines: readonly CutLine[], above: CutLine | undefined, context: Context): Reading[] {
  const [first] = lines
  if (!first) return []
  let header: ReturnType<typeof spacedHeader>
  const faults = attempt(linesOf(lines), () => {
    header = spacedHeader(first)
    return []
  })
  if (faults.length > 0) return faults
  if (areColumnsOfBowlers(above, lines))
    return [faultAt(linesOf([above, ...lines]), 'These could be bowlers with a column each. Give each bowler a line.')]
  const rows = header ? lines.slice(1).flatMap((cut) => (isRule(cut) ? [] : cutAtSpace(cut, true))) : lines
  const spaced = rows.length > 1 ? rows.map((cut) => cutAtSpace(cut, false)) : rows
  if (areTurns(spaced, context)) return readTurnLines(spaced, context)
  const named = withNamesAbove(rows.map((cut) => cutWithoutColon(context.rules, cut)))
  return (!header && readFrameLines(named, context)) || readBowlerLines(named, context, header?.hasTotal)
}

/** Every game in some lines, and every refusal, by line. Any other line is a title. */
export function readLines(all: readonly CutLine[], context: Context): Reading[] {
  const isPlain = ({ name, marks }: CutLine): boolean =>
    name === '' && /^[\dXF/() -]*$/.test(marks) && !/\d{4}/.test(marks)
  const [only] = all
  if (all.length === 1 && isPlain(only!)) {
    const { line, marks } = only!
    return attempt({ line }, () => [{ type: 'game', line, name: '', bowled: bowlRun(context.rules, marks) }])
  }
  const isAbove = (cut: CutLine, at: number): boolean =>
    isTitleLine(cut, context) ||
    (at < all.length - 1 &&
      ((at > 0 && isRule(cut)) || (!cut.name && /^ *(?:19|20)\d\d$/.test(cut.marks) && all[at + 1]!.name !== '')))
  const first = all.findIndex((cut, at) => !isAbove(cut, at))
  const lines = first < 0 ? [] : all.slice(first).filter((cut) => !tellsOfOccasion(cut, context))
  const readings = readBelowTitles(lines, all[first - 1], context)
  const told = new Set(readings.flatMap(({ line, lines }) => lines ?? line))
  return [...readings, ...all.flatMap(({ line }) => (told.has(line) ? [] : skipAt({ line }, 'title')))].sort(byLine)
}
