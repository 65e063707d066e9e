import { checkItems, checkLimit, checkList, reject } from '@parlor/core/internal'
import type { Cell } from './model/state'
import { MAX_SIDE } from './play/options'

const STATE = 'invalid-state'
const NAMED: readonly unknown[] = ['hidden', 'flag', 'question', 'mine', 'exploded', 'wrong-flag']

function isCell(value: unknown): value is Cell {
  return typeof value === 'number' ? Number.isInteger(value) && value >= 0 && value <= 8 : NAMED.includes(value)
}

/** Checks that untrusted `cells` are a rectangle of things that a cell can show. The rows are not copied. */
export function checkCells(value: unknown): (readonly Cell[])[] {
  const lines = checkList(STATE, value, 'cells')
  checkLimit(lines.length, MAX_SIDE, 'cells', 'rows')
  const cols = checkList(STATE, lines[0], 'cells[0]').length
  checkLimit(cols, MAX_SIDE, 'cells[0]', 'columns')
  return checkItems(lines, 'cells', (item, path) => {
    const line = checkList(STATE, item, path)
    if (line.length !== cols || cols === 0) reject(STATE, line, path, 'as long as the first row, and not empty')
    for (let col = 0; col < cols; col++) {
      if (!isCell(line[col])) reject(STATE, line[col], `${path}[${col}]`, `0 to 8 or one of ${NAMED.join(', ')}`)
    }
    return line as readonly Cell[]
  })
}
