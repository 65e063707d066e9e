/**
 * Text that a spreadsheet or this reader would take for something else is written behind an apostrophe, which is the
 * spreadsheets' own sign for text. Only such an apostrophe is taken off again, so `'t Hart` keeps its own.
 */

import { MAX_HEADER } from '../../model/limits'
import { monthOf } from '../vocabulary'

const FORMULA_OR_PADDED = /^[=+@\s,-]|\s$/
/** A date, a time, a fraction, a percentage, a sum of money, a truth value, or a number that would be written otherwise. */
const VALUE =
  /^(?:\d+ ?[/-](?: ?\d+(?:[/-]\d+)?)?|\d+[/.-]\d+[/.-]\d+(?:[ T]\d.*)?|\d+ \d+\/\d+|\d+:\d[\d:.]*(?: ?[ap]m?)?|\d+(?: [ap]m?|[ap]m)|[\d.,]+ ?%|[$£€] ?[\d.,]+|\([\d.,]+\)|0\d[\d.]*|\d*[.,]\d*0|\.\d+|\d+\.|\d+(?:,\d{3})+|[\d.]+e[+-]?\d+|true|false)$/i

/** Whether a text is a date with its month in letters, such as `1-Sep` or `Sep 2026`. */
function isSpeltDate(text: string): boolean {
  const month = /^(?:\d+[ ./-]*(\p{L}+)(?:[ .,/-]+\d+)?|(\p{L}+)[ ./-]*\d+(?:[ ,/-]+\d+)?)$/u.exec(text)
  return month !== null && monthOf(month[1] ?? month[2]!) > 0
}

/** Whether a cell, after any apostrophes, would be taken for something else. `isTaken` adds the reader's own words. */
function needsGuard(text: string, isTaken?: (text: string) => boolean): boolean {
  const bare = text.replace(/^'+/, '')
  const isValue = bare.length <= MAX_HEADER && (VALUE.test(bare) || isSpeltDate(bare))
  return FORMULA_OR_PADDED.test(bare) || isValue || /^\d{12,}$/.test(bare) || isTaken?.(bare) === true
}

export function guard(text: string, isTaken?: (text: string) => boolean): string {
  return needsGuard(text, isTaken) ? `'${text}` : text
}

/** The text of a cell, without a guard or the spaces around it. */
export function unguard(cell: string, isTaken?: (text: string) => boolean): string {
  return cell[0] === "'" && needsGuard(cell, isTaken) ? cell.slice(1) : cell.trim()
}
