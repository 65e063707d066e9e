import { RuleError } from '../contract/errors'
import { MAX_TEXT_LENGTH } from '../contract/limits'
import { describe } from '../contract/words'
import { checkLimit } from '../kit/refusals'

/** A line of text with its place, for messages. */
export interface Line {
  /** Counts from 1, blank lines included. */
  readonly number: number
  /** Not trimmed: a leading space can be a cell. */
  readonly text: string
}

/**
 * Notation as an editor, a spreadsheet or a chat delivers it, made plain: line ends become `\n`, every kind of space
 * (but not a tab) becomes `' '`, and byte order marks, direction marks and zero-width spaces go.
 */
export function cleanText(text: unknown, limit: number = MAX_TEXT_LENGTH): string {
  if (typeof text !== 'string')
    throw new RuleError('invalid-notation', `The input must be text; got ${describe(text)}.`)
  checkLimit(text.length, limit, '', 'characters of text')
  if (!/[^\n -~]/.test(text)) return text
  return text
    .replace(/[\ufeff\u200b\u200e\u200f\u2060\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(/[^\P{Zs} ]/gu, ' ')
}

/** The lines of {@link cleanText} that are not blank. */
export function textLines(text: unknown): Line[] {
  return cleanText(text)
    .split('\n')
    .map((line, index) => ({ number: index + 1, text: line }))
    .filter((line) => line.text.trim() !== '')
}
