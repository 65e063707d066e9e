import { RuleError } from '@parlor/core'
import { describe, figure, plural } from '@parlor/core/internal'
import { checkLimit } from '@parlor/core/kit'
import type { BoardSize } from '../model/levels'
import { MAX_SIDE } from '../model/limits'
import type { MinesweeperState } from '../model/state'
import { countMines } from '../rules/grid'

/** Refuses text or bytes that cannot be read. */
export function unreadable(message: string): never {
  throw new RuleError('invalid-notation', message)
}

/** Runs `read`, and adds a sentence to its refusal, for input that may have been meant as something else. */
export function explained<T>(read: () => T, note: string): T {
  try {
    return read()
  } catch (error) {
    if (error instanceof RuleError && error.code === 'invalid-notation') unreadable(`${error.message} ${note}`)
    throw error
  }
}

/** Refuses a board that is empty or too large, before any room is made for it. */
export function checkSides(rows: number, cols: number): void {
  if (rows === 0 || cols === 0) unreadable(`A board needs a row and a column; got ${cols} wide and ${rows} high.`)
  checkLimit(rows, MAX_SIDE, '', 'rows')
  checkLimit(cols, MAX_SIDE, '', 'columns')
}

/** Refuses a layout that no game can be played on. */
export function checkPlayable(layout: readonly string[]): void {
  if (!layout.some((line) => line.includes('.'))) unreadable('Every cell is a mine; a board needs a safe one.')
}

/** The whole number that a header gives for `key`. */
export function parseCount(value: string, key: string): number {
  if (!/^\d{1,15}$/.test(value)) unreadable(`The header's ${key} must be a whole number; got ${describe(value)}.`)
  return Number(value)
}

/** Refuses a count that a header gives, if the board below it has another. */
export function checkClaim(claimed: number | undefined, found: number, noun: string): void {
  if (claimed !== undefined && claimed !== found) {
    unreadable(`The header says ${plural(claimed, noun)}, but the board has ${figure(found)}.`)
  }
}

/** Refuses a layout that is not of the size that its header gives. */
export function checkClaims(layout: readonly string[], claimed: Record<keyof BoardSize, number | undefined>): void {
  checkClaim(claimed.rows, layout.length, 'row')
  checkClaim(claimed.cols, layout[0]!.length, 'column')
  checkClaim(claimed.mines, countMines(layout), 'mine')
}

/** A state's layout, for what cannot be done without one. */
export function laidLayout({ layout }: MinesweeperState): readonly string[] {
  if (layout === null) throw new RuleError('invalid-state', 'There is no board until the first reveal lays the mines.')
  return layout
}
