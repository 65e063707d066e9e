/** Tells the words around a sheet from the bowlers on it. */

import { isNameHeader, isSummary, namesFigures } from './headers'
import { isMarks } from './marks'
import { wordsOf } from './tokens'

const OCCASION =
  /\b(?:scores?|scoresheet|results?|games?|weeks?|wk|league|lanes|round|match|session|finals?|standings|night|tonight|today|yesterday|bowling|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b/i
const BEFORE_A_NUMBER =
  /^(?:week|wk|game|lanes?|round|match|night|session|season|day|at|of|and|no\.?|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?)$/i
const MONTH = /^(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/i
const DATE = /^\(?(?:(?:19|20)\d\d(?:[/-]\d\d?){0,2}|\d\d?[/-]\d\d?[/-]\d{2,4}|-+)\)?$/
const PARTICLE = /^(?:van|von|de[lnr]?|d[aiu]|dos|l[ae]|bin|al|te[nr]|and|the|of|y)$/
const CHAT_STAMP =
  /^\s*(?:\[[^\]]{0,24}\d:\d\d[^\]]{0,24}\]|(?:[\d/.-]{6,10},? )?\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?(?: -)?) +(?=[^:\p{L}]*\p{L}[^:]*:)/iu

/** A line without the time that a chat puts before the sender's name. */
export function withoutChatStamp(line: string): string {
  return line.replace(CHAT_STAMP, '')
}

/** Whether the colon between these is that of a time of day, as in `see you at 7:30`. */
export function isTimeOfDay(before: string, after: string): boolean {
  return (
    /(?:^|[\s[(:])[0-2]?\d$/.test(before) &&
    /^[0-5]\d(?!\d| *[\dX/(-])/i.test(after) &&
    !/^(?:player|team) \d+$/i.test(before)
  )
}

/** Whether a line is words, with no marks among them but for a date or a number such as that of `Week 3`. */
export function isTitle(line: string): boolean {
  const words = wordsOf(line)
  const isExplained = (word: string, at: number): boolean =>
    DATE.test(word) ||
    (/^\d+(?:[/-]\d+)?$/.test(word) && (BEFORE_A_NUMBER.test(words[at - 1] ?? '') || MONTH.test(words[at + 1] ?? '')))
  const isWord = (word: string): boolean => /\p{L}{2}|\p{Lo}|^[=*_#]{3}/u.test(word) && !isMarks(word)
  return (
    (words.some(isWord) || (/^\s*\d+[/.-]\d+[/.-]\d{2,4}\s*$/.test(line) && /\d{4}/.test(line))) &&
    words.every((word, at) => !isMarks(word) || isExplained(word, at))
  )
}

/** Whether a name with nothing after it reads as a heading, such as `Last night`. */
export function isHeading(name: string): boolean {
  const [first = '', ...others] = name.split(' ')
  const isSentence = /^\p{Lu}/u.test(first) && others.some((word) => /^\p{Ll}+$/u.test(word) && !PARTICLE.test(word))
  return isSentence || OCCASION.test(name) || /^lane \d+$|\d\/\d+$/i.test(name)
}

/** Whether a name labels a detail of the occasion. */
export function isDetail(name: string): boolean {
  return /^(?:date|played|bowled|updated|printed|time|when|where|week|wk|league|venue|location|alley|cent(?:er|re)|event|season|lanes|notes?|oil|pattern)$/i.test(
    name,
  )
}

/** Whether a name may label a figure, such as `Total` or `Lane`. */
export function isFigure(name: string): boolean {
  return isSummary(name) || /^(?:lane|game|score|round|match|frame|date)s?$/i.test(name)
}

/** Whether a name in a table would be taken for a header, or for the label of sums or running totals. */
export function isLabel(name: string): boolean {
  return namesFigures(name) || isNameHeader(name) || isFigure(name)
}
