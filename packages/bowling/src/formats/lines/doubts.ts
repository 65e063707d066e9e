/** Lines that read as a bowler's, and are as likely to be something else. */
import { FRAMES, isWeighted, type Rules } from '../../model/variants'
import { isBall } from '../marks/marks'
import { refuseText } from '../marks/misreading'
import { wordsOf } from '../marks/tokens'
import { labelsFigure, means } from '../vocabulary'
import type { CutLine } from './names'
import { isDetail, isFigure, isHeading } from './prose'

/** Whether a line is dashes that may only rule off the others. */
export function isRule({ name, marks }: CutLine): boolean {
  return name === '' && /^[\s|+]*-{3}[-\s|+]*$/.test(marks)
}

/** Whether a line's marks are numbers that only go up, as those of frames do. */
function countsFrames({ marks }: CutLine): boolean {
  const numbers = wordsOf(marks).map(Number)
  return numbers.length > 2 && numbers.every((number, at) => number > (numbers[at - 1] ?? 0) && number <= FRAMES)
}

/** Whether lines without names stand under a row that has a word for each of their cells. */
export function areColumnsOfBowlers(above: CutLine | undefined, lines: readonly CutLine[]): above is CutLine {
  if (!above?.name || above.hasColon || lines.length < 2) return false
  const width = ({ marks }: CutLine): number => marks.split(/[\t,;|]/).filter(Boolean).length
  return width(above) > 0 && width(lines[0]!) === width(above) + 1 && lines.every(({ name }) => name === '')
}

/** Refuses a line without a name, among lines that have one, unless it can only be the game of a listed player. */
export function refuseStray(cut: CutLine, above: CutLine | undefined, areListed: boolean): void {
  if (above?.name && wordsOf(above.marks).length === 0) {
    refuseText(`These marks may or may not be those of ${above.name}. Put each name on the line of its marks.`)
  }
  const numbers = wordsOf(cut.marks).map(Number)
  const rises =
    numbers.length > 1 && numbers.at(-1)! > 15 && numbers.every((number, at) => number >= (numbers[at - 1] ?? 0))
  if (countsFrames(cut)) refuseText('This could be a row of headers, or marks. Begin it with Name, or give it a name.')
  const other = isRule(cut)
    ? 'a rule'
    : rises
      ? 'running totals'
      : /^\s*\d+[/-]\d[\d/-]*\s*$/.test(cut.marks) && 'a date'
  if (other) refuseText(`This could be ${other}, or the marks of another bowler. Remove it, or give it a name.`)
  if (!areListed)
    refuseText('These marks have no name, though other lines do. Give them one, or join them to their line.')
}

/** The first of the lines that wait for their turn, in a game of several that is still in its first frame. */
export function firstWaiting(lines: readonly CutLine[], rules: Rules): number {
  const isOneFrame = ({ marks }: CutLine): boolean =>
    isWeighted(rules) ? !marks.includes('|') : /^\s*(?:\(\d\)|\S){0,3}$/.test(marks)
  if (lines.length < 2 || !lines.every((cut) => cut.hasColon && isOneFrame(cut))) return lines.length
  return lines.map(({ marks }) => marks !== '').lastIndexOf(true) + 1
}

/** Refuses a line that reads as a bowler's, and is as likely to be something else. */
export function refuseDoubtfulName(rules: Rules, cut: CutLine, isWaiting: boolean): void {
  const { name, marks, hasColon } = cut
  const [word, more] = wordsOf(marks)
  const refuse = (other: string): never =>
    refuseText(`This could be ${other}, or a bowler of that name. Remove it, or list the players in the options.`)
  const isLabel = (): boolean => isFigure(name) || isDetail(name)
  if (word === undefined && (isLabel() || (!isWaiting && isHeading(name)))) refuse('a heading')
  // `Week 3, Lane: 7` is a title, and `Lois Lane: 7` is a bowler.
  const endsTitle = (): boolean => isHeading(name) && isFigure(wordsOf(name).at(-1)!)
  if (more === undefined && /^\d+(?:[-/]\d+)?$/.test(word ?? '') && (isLabel() || endsTitle())) refuse('a figure')
  if (labelsFigure(name) === 'wholly') refuse('a figure')
  if (more === undefined && /^\d+\/\d+$/.test(word ?? '') && isHeading(name)) refuse('a date')
  if (!hasColon && countsFrames(cut) && means(name, 'name')) refuse('headers that leave out a frame')
  if (!hasColon && isWeighted(rules) && isBall(rules, name))
    refuseText('This could be a name or a first ball. End a name with a colon.')
}
