import { RuleError } from '@parlor/core'
import { type Fields, optional, readBoolean, readFields, readSeed, reject } from '@parlor/core/kit'
import type { BoardSize } from '../model/levels'
import type { FirstClick, Position } from '../model/state'
import { isMine } from '../rules/grid'
import { checkAbsent, readFirstClick, readLayout, readSize, readStart } from './board'
import { readTime } from './click'

type CheckedBoard = { readonly start: Position | undefined } & (
  | (BoardSize & { readonly seed: string; readonly firstClick: FirstClick })
  | { readonly layout: readonly string[] }
)

interface CheckedPlay {
  readonly startedAt: number | undefined
  readonly questionMarks: boolean
  readonly countClicks: boolean
  readonly chordFlags: boolean
}

/** Options that are checked and spelt out in one way: a level as its size, a seed as text, and every default. */
export type CheckedOptions = CheckedBoard & CheckedPlay

const RANDOM_KEYS = ['level', 'rows', 'cols', 'mines', 'seed', 'firstClick'] as const
const KEYS = [...RANDOM_KEYS, 'layout', 'start', 'startedAt', 'questionMarks', 'countClicks', 'chordFlags'] as const

type OptionFields = Fields<(typeof KEYS)[number]>

function readRandomBoard(fields: OptionFields): CheckedBoard {
  const { rows, cols, mines } = readSize(fields)
  return {
    rows,
    cols,
    mines,
    firstClick: optional(fields.firstClick, 'firstClick', readFirstClick) ?? 'opening',
    seed: readSeed(fields.seed, 'seed'),
    start: optional(fields.start, 'start', (start) => readStart(start, rows, cols)),
  }
}

function readGivenBoard(fields: OptionFields): CheckedBoard {
  checkAbsent(fields, RANDOM_KEYS, 'layout')
  const layout = readLayout(fields.layout)
  const start = optional(fields.start, 'start', (value) => readStart(value, layout.length, layout[0]!.length))
  if (start && isMine(layout, start.row, start.col)) {
    throw new RuleError('invalid-options', 'start must be a safe cell; got a mine.', 'start', {
      reason: 'start-on-mine',
      params: {},
    })
  }
  return { layout, start }
}

/** Checks untrusted options, without building the board that they describe. */
export function readOptions(options: unknown): CheckedOptions {
  const fields = readFields(options, '', KEYS)
  const board = fields.layout === undefined ? readRandomBoard(fields) : readGivenBoard(fields)
  if (!board.start && fields.startedAt !== undefined) {
    reject(fields.startedAt, 'startedAt', 'left out when there is no start', {
      reason: 'needs-option',
      params: { option: 'start' },
    })
  }
  const isOn = (key: keyof OptionFields): boolean => optional(fields[key], key, readBoolean) ?? false
  return Object.assign(board, {
    startedAt: optional(fields.startedAt, 'startedAt', readTime),
    questionMarks: isOn('questionMarks'),
    countClicks: isOn('countClicks'),
    chordFlags: isOn('chordFlags'),
  })
}
