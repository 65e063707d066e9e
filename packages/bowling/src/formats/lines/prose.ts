/** Tells the words around a sheet from the bowlers on it. */

import { isMarks } from '../marks/marks'
import { wordsOf } from '../marks/tokens'
import { labelsFigure, means, monthOf } from '../vocabulary'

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
  const isCounted = (word = ''): boolean =>
    /^(?:at|of|and|no\.?)$/i.test(word) ||
    monthOf(word) > 0 ||
    means(word, 'week', 'game-number', 'lane', 'match', 'season', 'date')
  const isExplained = (word: string, at: number): boolean =>
    DATE.test(word) ||
    (/^\d+(?:[/-]\d+)?$/.test(word) && (isCounted(words[at - 1]) || monthOf(words[at + 1] ?? '') > 0))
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
  const isOfOccasion = (word: string): boolean =>
    /^(?:lanes|results?|final)$/i.test(word) ||
    means(word, 'score', 'game-number', 'game-count', 'week', 'match', 'season', 'heading')
  return isSentence || (name.match(/\p{L}+/gu) ?? []).some(isOfOccasion) || /^lane \d+$|\d\/\d+$/i.test(name)
}

/** Whether a name labels a detail of the occasion. */
export function isDetail(name: string): boolean {
  return /^lanes$/i.test(name) || means(name, 'date', 'week', 'season', 'event', 'detail')
}

/** Whether a name may label a number, such as `Total` or `Lane`. */
export function isFigure(name: string): boolean {
  return !!labelsFigure(name) || means(name, 'lane', 'game-number', 'week', 'match', 'frame-number', 'date')
}
