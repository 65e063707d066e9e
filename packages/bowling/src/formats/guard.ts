/**
 * Text that a spreadsheet or this reader would take for something else is written behind an apostrophe, which is the
 * spreadsheets' own sign for text. Only such an apostrophe is taken off again, so `'t Hart` keeps its own.
 */

const FORMULA_OR_PADDED = /^[=+@\s-]|\s$/
const DATE_OR_NUMBER = /^(?:\d+ ?[/-](?: ?\d+(?:[/-]\d+)?)?|\(\d+\)|0\d+|\d+e\d+|\d{16,})$/i

/** Whether a cell, after any apostrophes, would be taken for something else. `isTaken` adds the reader's own words. */
function needsGuard(text: string, isTaken?: (text: string) => boolean): boolean {
  const bare = text.replace(/^'+/, '')
  return FORMULA_OR_PADDED.test(bare) || DATE_OR_NUMBER.test(bare) || isTaken?.(bare) === true
}

export function guard(text: string, isTaken?: (text: string) => boolean): string {
  return needsGuard(text, isTaken) ? `'${text}` : text
}

/** The text of a cell, without a guard or the spaces around it. */
export function unguard(cell: string, isTaken?: (text: string) => boolean): string {
  return cell[0] === "'" && needsGuard(cell, isTaken) ? cell.slice(1) : cell.trim()
}
