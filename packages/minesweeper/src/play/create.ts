import { createRng } from '@parlor/core'
import type { BoardSize } from '../model/levels'
import type { MinesweeperOptions } from '../model/options'
import type { Cell, MinesweeperState } from '../model/state'
import { countMines } from '../rules/grid'
import { type CheckedOptions, readOptions } from './options'
import { revealing } from './reveal'

/** What a state holds of the board that the options describe. */
function boardOf(options: CheckedOptions): BoardSize & Pick<MinesweeperState, 'firstClick' | 'rng' | 'layout'> {
  if ('layout' in options) {
    const { layout } = options
    const [rows, cols] = [layout.length, layout[0]!.length]
    return { rows, cols, mines: countMines(layout), firstClick: 'any', rng: null, layout }
  }
  const { rows, cols, mines, firstClick, seed } = options
  return { rows, cols, mines, firstClick, rng: createRng(seed), layout: null }
}

function readyState(options: CheckedOptions): MinesweeperState {
  const { rows, cols, mines, firstClick, rng, layout } = boardOf(options)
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
    questionMarks: options.questionMarks,
    rng,
    layout,
    start: null,
    cells,
    flags: 0,
    safeLeft: rows * cols - mines,
    startedAt: null,
    latestAt: null,
    ...(options.countClicks && { countClicks: true }),
    ...(options.chordFlags && { chordFlags: true }),
  }
}

/**
 * Begins a game on a level, on a board of your own size, or on a given layout. Random mines are laid at the first
 * reveal, which a `start` makes at once.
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
  const checked = readOptions(options)
  const state = readyState(checked)
  return checked.start ? revealing.play(state, { ...checked.start, at: checked.startedAt }) : state
}
