import { createRng, type Rng, RuleError, type Seed } from '@parlor/core'
import { checkBoolean, checkFields } from '@parlor/core/internal'
import type { BoardSize } from '../model/levels'
import type { Cell, FirstClick, MinesweeperState } from '../model/state'
import { countMines, isMine } from '../rules/grid'
import { openCells } from '../rules/open'
import type { MinesweeperOptions } from './options'
import { checkAbsent, readFirstClick, readLayout, readSize, readStart } from './options'

const RANDOM_KEYS = ['level', 'rows', 'cols', 'mines', 'seed', 'firstClick'] as const

function readyState(
  { rows, cols, mines }: BoardSize,
  firstClick: FirstClick,
  questionMarks: boolean,
  rng: Rng | null,
  layout: readonly string[] | null,
): MinesweeperState {
  const hidden: Cell[] = []
  const cells: Cell[][] = []
  while (hidden.length < cols) hidden.push('hidden')
  while (cells.length < rows) cells.push(hidden.slice())
  return {
    game: 'minesweeper',
    version: 1,
    status: 'ready',
    mines,
    firstClick,
    questionMarks,
    rng,
    layout,
    start: null,
    cells,
    flags: 0,
    safeLeft: rows * cols - mines,
    startedAt: null,
    latestAt: null,
  }
}

/**
 * Begins a game on a level, on a board of your own size, or on a given layout. Random mines are laid at the first
 * reveal.
 *
 * @throws `invalid-options` for an option that is missing, unknown, out of range or in conflict with another, with
 * its name as the `path`; `too-large` past 1,000 cells a side.
 * @example
 * ```ts
 * import { createGame, randomSeed, view } from '@parlor/minesweeper'
 *
 * view(createGame({ level: 'expert', seed: randomSeed() })).mines // => 99
 * view(createGame({ rows: 5, cols: 8, mines: 6, seed: 'daily', firstClick: 'safe' })).safeLeft // => 34
 * view(createGame({ layout: ['..*.'], start: { row: 0, col: 0 } })).cells // => [[0, 1, 'hidden', 'hidden']]
 * ```
 */
export function createGame(options: MinesweeperOptions): MinesweeperState {
  const fields = checkFields('invalid-options', options, '', [...RANDOM_KEYS, 'layout', 'start', 'questionMarks'])
  const { questionMarks: marks = false, firstClick = 'opening' } = fields
  const questionMarks = checkBoolean('invalid-options', marks, 'questionMarks')
  if (fields.layout === undefined) {
    checkAbsent(fields, ['start'], 'no layout')
    return readyState(readSize(fields), readFirstClick(firstClick), questionMarks, createRng(fields.seed as Seed), null)
  }

  checkAbsent(fields, RANDOM_KEYS, 'a layout')
  const layout = readLayout(fields.layout)
  const size = { rows: layout.length, cols: layout[0]!.length, mines: countMines(layout) }
  const state = readyState(size, 'any', questionMarks, null, layout)
  if (fields.start === undefined) return state
  const start = readStart(fields.start, size.rows, size.cols)
  if (isMine(layout, start.row, start.col)) {
    throw new RuleError('invalid-options', 'start must be a safe cell; got a mine.', 'start')
  }
  return openCells(state, layout, [start])
}
