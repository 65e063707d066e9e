/** Reads the parts of a board that options, stored states and the solver's input have in common. */
import { RuleError } from '@parlor/core'
import { figure } from '@parlor/core/internal'
import { checkLimit, type Fields, readChoice, readFields, readInteger, readList, reject } from '@parlor/core/kit'
import { type BoardSize, LEVELS, type Level } from '../model/levels'
import { MAX_SIDE } from '../model/limits'
import type { FirstClick, Position } from '../model/state'

/** Refuses any of `keys` beside the `option` that settles them. */
export function checkAbsent(fields: Fields<string>, keys: readonly string[], option: string): void {
  for (const key of keys) {
    if (fields[key] !== undefined)
      reject(fields[key], key, `left out when there is a ${option}`, { reason: 'conflicts-with', params: { option } })
  }
}

function readSide(value: unknown, path: string, unit: string): number {
  const side = readInteger(value, path, 1)
  checkLimit(side, MAX_SIDE, path, unit)
  return side
}

/** The size that a level, or else rows, columns and mines, ask for. */
export function readSize(fields: Fields<'level' | 'rows' | 'cols' | 'mines'>): BoardSize {
  if (fields.level !== undefined || (fields.rows ?? fields.cols ?? fields.mines) === undefined) {
    const level = readChoice(fields.level, 'level', Object.keys(LEVELS) as Level[])
    checkAbsent(fields, ['rows', 'cols', 'mines'], 'level')
    return LEVELS[level]
  }
  const rows = readSide(fields.rows, 'rows', 'rows')
  const cols = readSide(fields.cols, 'cols', 'columns')
  const mines = readInteger(fields.mines, 'mines', 1)
  const room = rows * cols - 1
  if (room === 0)
    throw new RuleError('invalid-options', 'A board of one cell has no room for a mine.', 'mines', {
      reason: 'board-of-one-cell',
      params: {},
    })
  if (mines > room)
    reject(mines, 'mines', `at most ${figure(room)} on this board, to leave a safe cell`, {
      reason: 'no-room-for-mines',
      params: { max: room },
    })
  return { rows, cols, mines }
}

export function readFirstClick(value: unknown): FirstClick {
  return readChoice(value, 'firstClick', ['opening', 'safe', 'any'])
}

/** The rows of a rectangle, each of which `read` checks for all but its length. */
export function readRows<Row extends ArrayLike<unknown>>(
  value: unknown,
  path: string,
  read: (row: unknown, path: string) => Row,
): Row[] {
  if (Array.isArray(value)) checkLimit(value.length, MAX_SIDE, path, 'rows')
  let cols: number | undefined
  return readList(value, path, 1, MAX_SIDE, (item, place) => {
    if (typeof item === 'string' || Array.isArray(item)) checkLimit(item.length, MAX_SIDE, place, 'columns')
    const row = read(item, place)
    cols ??= row.length
    return row.length === cols ? row : reject(row, place, 'as long as the first row', { reason: 'uneven-rows' })
  })
}

/** A fresh copy of a rectangle of `.` and `*` that has a safe cell. */
export function readLayout(value: unknown): string[] {
  const layout = readRows(value, 'layout', (line, path) =>
    typeof line === 'string' && !/[^.*]/.test(line)
      ? line
      : reject(line, path, 'a row of . and *', { reason: 'not-a-row-of-cells' }),
  )
  if (!layout.some((line) => line.includes('.'))) {
    throw new RuleError('invalid-options', 'layout must have a safe cell, written as a full stop.', 'layout', {
      reason: 'no-safe-cell',
      params: {},
    })
  }
  return layout
}

/** A fresh copy of the position `start`, which must be on the board. */
export function readStart(value: unknown, rows: number, cols: number): Position {
  const { row, col } = readFields(value, 'start', ['row', 'col'])
  return { row: readInteger(row, 'start.row', 0, rows - 1), col: readInteger(col, 'start.col', 0, cols - 1) }
}
