import { RuleError } from '@parlor/core'
import { readBoolean, readFields, readSeed } from '@parlor/core/kit'
import type { BoardSize } from '../model/levels'
import type { FirstClick, Position } from '../model/state'
import { isMine } from '../rules/grid'
import { checkAbsent, readFirstClick, readLayout, readSize, readStart } from './board'

/** Options that are checked and spelt out in one way: a level as its size, a seed as text, and every default. */
export type CheckedOptions = (
  | (BoardSize & { readonly seed: string; readonly firstClick: FirstClick })
  | { readonly layout: readonly string[] }
) & {
  readonly start?: Position
  readonly questionMarks: boolean
}

const RANDOM_KEYS = ['level', 'rows', 'cols', 'mines', 'seed', 'firstClick'] as const
const KEYS = [...RANDOM_KEYS, 'layout', 'start', 'questionMarks'] as const

/** Checks untrusted options, without building the board that they describe. */
export function readOptions(options: unknown): CheckedOptions {
  const fields = readFields(options, '', KEYS)
  const { questionMarks: marks = false, firstClick = 'opening' } = fields
  const questionMarks = readBoolean(marks, 'questionMarks')
  if (fields.layout === undefined) {
    checkAbsent(fields, ['start'], 'no layout')
    const { rows, cols, mines } = readSize(fields)
    return {
      rows,
      cols,
      mines,
      firstClick: readFirstClick(firstClick),
      seed: readSeed(fields.seed, 'seed'),
      questionMarks,
    }
  }

  checkAbsent(fields, RANDOM_KEYS, 'a layout')
  const layout = readLayout(fields.layout)
  if (fields.start === undefined) return { layout, questionMarks }
  const start = readStart(fields.start, layout.length, layout[0]!.length)
  if (isMine(layout, start.row, start.col)) {
    throw new RuleError('invalid-options', 'start must be a safe cell; got a mine.', 'start')
  }
  return { layout, start, questionMarks }
}
