import { RuleError } from '@parlor/core'
import { checkLimit } from '@parlor/core/kit'
import { MAX_SIDE } from '../model/limits'

/** Refuses a board that cannot be read. */
export function unreadable(message: string): never {
  throw new RuleError('invalid-notation', message)
}

/** Refuses a board that is empty or too large, before any room is made for it. */
export function checkSides(rows: number, cols: number): void {
  if (rows === 0 || cols === 0) unreadable(`A board needs a row and a column; got ${cols} wide and ${rows} high.`)
  checkLimit(rows, MAX_SIDE, '', 'rows')
  checkLimit(cols, MAX_SIDE, '', 'columns')
}
