import { reject } from '@parlor/core/kit'
import type { Cell } from '../model/state'
import { readRows } from './board'

const NAMED: readonly string[] = ['hidden', 'flag', 'question', 'mine', 'exploded', 'wrong-flag']

function isCell(value: unknown): value is Cell {
  return typeof value === 'number'
    ? Number.isInteger(value) && value >= 0 && value <= 8
    : NAMED.includes(value as string)
}

/** Checks that untrusted `cells` are a rectangle of things that a cell can show. The rows are not copied. */
export function readCells(value: unknown): (readonly Cell[])[] {
  return readRows(value, 'cells', (line, path): readonly Cell[] => {
    if (!Array.isArray(line) || line.length === 0)
      return reject(line, path, 'a list of one or more cells', { reason: 'not-a-row-of-cells' })
    for (let col = 0; col < line.length; col++) {
      if (!isCell(line[col]))
        reject(line[col], `${path}[${col}]`, `0 to 8 or one of ${NAMED.join(', ')}`, {
          reason: 'not-a-cell',
          params: { names: NAMED },
        })
    }
    return line
  })
}
