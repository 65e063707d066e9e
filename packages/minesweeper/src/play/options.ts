import { RuleError, type Seed } from '@parlor/core'
import {
  checkChoice,
  checkFields,
  checkInteger,
  checkItems,
  checkLimit,
  checkList,
  type Fields,
  reject,
} from '@parlor/core/internal'
import type { BoardSize, Level } from '../model/levels'
import { levels } from '../model/levels'
import type { FirstClick, Position } from '../model/state'

/** A board chosen by its level. */
export interface LevelBoard {
  /** Sets the rows, the columns and the mines. */
  readonly level: Level
}

/** What a board that is laid at random takes besides its size. */
export interface RandomOptions {
  /** With the first cell revealed, this decides where the mines go. Use `randomSeed()` for a fresh game. */
  readonly seed: Seed
  /** What the first reveal is promised. The default is `'opening'`. */
  readonly firstClick?: FirstClick | undefined
  /** Whether taking a flag off leaves a question mark. The default is `false`. */
  readonly questionMarks?: boolean | undefined
}

/** A board that is played as given. */
export interface LayoutOptions {
  /** Rows of equal length, such as `'..*.'`, where `*` is a mine. There must be a safe cell, but need not be a mine. */
  readonly layout: readonly string[]
  /** A safe cell that is already revealed when the game begins. */
  readonly start?: Position | undefined
  /** Whether taking a flag off leaves a question mark. The default is `false`. */
  readonly questionMarks?: boolean | undefined
}

/** What a game is created from: a level or a size with a seed, or else a layout. */
export type MinesweeperOptions = ((LevelBoard | BoardSize) & RandomOptions) | LayoutOptions

const OPTIONS = 'invalid-options'

/** The most rows, and the most columns. */
export const MAX_SIDE = 1000

/** Refuses any of `keys` beside the option `owner`, which settles them. */
export function checkAbsent(fields: Fields<string>, keys: readonly string[], owner: string): void {
  for (const key of keys) {
    if (fields[key] !== undefined) reject(OPTIONS, fields[key], key, `left out when there is ${owner}`)
  }
}

function readSide(value: unknown, path: string): number {
  const side = checkInteger(OPTIONS, value, path, 1)
  checkLimit(side, MAX_SIDE, path, path)
  return side
}

/** The size that a level, or else rows, columns and mines, ask for. */
export function readSize(fields: Fields<'level' | 'rows' | 'cols' | 'mines'>): BoardSize {
  if (fields.level !== undefined || (fields.rows ?? fields.cols ?? fields.mines) === undefined) {
    const level = checkChoice(OPTIONS, fields.level, 'level', Object.keys(levels) as Level[])
    checkAbsent(fields, ['rows', 'cols', 'mines'], 'a level')
    return levels[level]
  }
  const rows = readSide(fields.rows, 'rows')
  const cols = readSide(fields.cols, 'cols')
  const mines = checkInteger(OPTIONS, fields.mines, 'mines', 1)
  if (mines >= rows * cols) reject(OPTIONS, mines, 'mines', `fewer than the ${rows * cols} cells, to leave a safe one`)
  return { rows, cols, mines }
}

/** One of the three promises. */
export function readFirstClick(value: unknown): FirstClick {
  return checkChoice(OPTIONS, value, 'firstClick', ['opening', 'safe', 'any'])
}

/** A fresh copy of a rectangle of `.` and `*` that has a safe cell. */
export function readLayout(value: unknown): string[] {
  const lines = checkList(OPTIONS, value, 'layout')
  checkLimit(lines.length, MAX_SIDE, 'layout', 'rows')
  const layout = checkItems(lines, 'layout', (line, path) => {
    if (typeof line !== 'string' || /[^.*]/.test(line)) reject(OPTIONS, line, path, 'a row of . and *')
    checkLimit(line.length, MAX_SIDE, path, 'columns')
    if (line.length !== (lines[0] as string).length) reject(OPTIONS, line, path, 'as long as the first row')
    return line
  })
  if (!layout.some((line) => line.includes('.'))) {
    throw new RuleError(OPTIONS, 'layout must have a safe cell, written as a full stop.', 'layout')
  }
  return layout
}

/** A fresh copy of the position `start`, which must be on the board. */
export function readStart(value: unknown, rows: number, cols: number): Position {
  const { row, col } = checkFields(OPTIONS, value, 'start', ['row', 'col'])
  return {
    row: checkInteger(OPTIONS, row, 'start.row', 0, rows - 1),
    col: checkInteger(OPTIONS, col, 'start.col', 0, cols - 1),
  }
}
