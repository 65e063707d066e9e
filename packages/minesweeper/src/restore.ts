import { RuleError } from '@parlor/core'
import { type Fields, optional, readBoolean, readChoice, readInteger, readRng, runRestore } from '@parlor/core/kit'
import { game } from './model/game'
import { MAX_TIME } from './model/limits'
import type { Cell, MinesweeperState, Position } from './model/state'
import { readFirstClick, readLayout, readStart } from './play/board'
import { readCells } from './play/cells'
import { countMines, isMine, minesAround, neighbours } from './rules/grid'

const KEYS = [
  'status',
  'mines',
  'firstClick',
  'questionMarks',
  'rng',
  'layout',
  'start',
  'cells',
  'flags',
  'safeLeft',
  'startedAt',
  'latestAt',
  'countClicks',
  'chordFlags',
] as const

function need(holds: boolean, path: string, wanted: string): void {
  if (!holds) throw new RuleError('invalid-state', `${path} must ${wanted}.`, path)
}

function readTime(value: unknown, path: string): number | null {
  return value === null ? null : readInteger(value, path, -MAX_TIME, MAX_TIME)
}

/** A fresh state in which each field is right by itself. */
function readShape(fields: Fields<(typeof KEYS)[number]>): MinesweeperState {
  const cells = readCells(fields.cells).map((line) => line.map((cell) => cell || 0))
  const [rows, cols] = [cells.length, cells[0]!.length]
  return {
    game: 'minesweeper',
    version: 1,
    status: readChoice(fields.status, 'status', ['ready', 'playing', 'won', 'lost']),
    mines: readInteger(fields.mines, 'mines', 0, rows * cols - 1),
    firstClick: readFirstClick(fields.firstClick),
    questionMarks: readBoolean(fields.questionMarks, 'questionMarks'),
    rng: fields.rng === null ? null : readRng(fields.rng, 'rng'),
    layout: fields.layout === null ? null : readLayout(fields.layout),
    start: fields.start === null ? null : readStart(fields.start, rows, cols),
    cells,
    flags: readInteger(fields.flags, 'flags'),
    safeLeft: readInteger(fields.safeLeft, 'safeLeft'),
    startedAt: readTime(fields.startedAt, 'startedAt'),
    latestAt: readTime(fields.latestAt, 'latestAt'),
    ...(optional(fields.countClicks, 'countClicks', readBoolean) && { countClicks: true }),
    ...(optional(fields.chordFlags, 'chordFlags', readBoolean) && { chordFlags: true }),
  }
}

function checkMines({ status, mines, firstClick, rng, layout, cells }: MinesweeperState): void {
  need((rng === null) !== (layout === null), 'rng', 'be null exactly when there is a layout')
  need(mines > 0 || (layout !== null && firstClick === 'any'), 'mines', 'be 1 or more on a random board')
  if (layout === null) {
    need(status === 'ready', 'layout', 'be there once play has begun')
  } else {
    need(layout.length === cells.length && layout[0]!.length === cells[0]!.length, 'layout', 'be the size of cells')
    need(countMines(layout) === mines, 'mines', 'be the number of mines in the layout')
  }
}

function canShow({ status, questionMarks, layout }: MinesweeperState, cell: Cell, row: number, col: number): boolean {
  const mine = layout !== null && isMine(layout, row, col)
  if (typeof cell === 'number') return layout !== null && !mine && cell === minesAround(layout, row, col)
  if (cell === 'flag') return mine || status !== 'lost'
  if (cell === 'wrong-flag') return !mine && status === 'lost'
  if (cell === 'mine' || cell === 'exploded') return mine && status === 'lost'
  return (cell === 'hidden' || questionMarks) && !(mine && (status === 'won' || status === 'lost'))
}

/** Whether one click could have set off all of `exploded`: a reveal, or a chord that left nothing around it hidden. */
function isOneBlast({ cells }: MinesweeperState, exploded: readonly Position[]): boolean {
  const around = (centre: Position): Position[] => neighbours(centre, cells.length, cells[0]!.length)
  const isChord = (centre: Position): boolean => {
    const shown = around(centre).map(({ row, col }) => cells[row]![col])
    const count = (...kinds: Cell[]): number => shown.filter((cell) => kinds.includes(cell!)).length
    return (
      cells[centre.row]![centre.col] === count('flag', 'wrong-flag') &&
      count('exploded') === exploded.length &&
      count('hidden', 'question', 'mine') === 0
    )
  }
  return exploded.length <= 1 || around(exploded[0]!).some(isChord)
}

/** Checks each cell against the mines, and the counters and the status against the cells. */
function checkBoard(state: MinesweeperState): void {
  const { cells, status, safeLeft } = state
  const exploded: Position[] = []
  let flags = 0
  let opened = 0
  cells.forEach((line, row) => {
    line.forEach((cell, col) => {
      if (!canShow(state, cell, row, col)) need(false, `cells[${row}][${col}]`, 'agree with the mines and the status')
      if (typeof cell === 'number') opened++
      else if (cell === 'flag' || cell === 'wrong-flag') flags++
      else if (cell === 'exploded') exploded.push({ row, col })
    })
  })
  need(state.flags === flags, 'flags', `be the ${flags} on the board`)
  need(safeLeft === cells.length * cells[0]!.length - state.mines - opened, 'safeLeft', 'count the unopened safe cells')
  const due = safeLeft === 0 ? 'won' : exploded.length > 0 ? 'lost' : opened > 0 ? 'playing' : 'ready'
  need(status === due, 'status', `be ${due} on this board`)
  need(isOneBlast(state, exploded), 'cells', 'have no more exploded mines than one click sets off')
  need((state.start === null) === (opened === 0), 'start', 'be null exactly when no cell is open')
}

function checkFirstClick({ mines, firstClick, layout, start, cells }: MinesweeperState): void {
  if (start === null) {
    need(layout === null || firstClick === 'any', 'firstClick', 'be any, as the mines were laid without a safe click')
    return
  }
  const [rows, cols] = [cells.length, cells[0]!.length]
  const shown = cells[start.row]![start.col]
  const fewest = Math.max(0, mines + 1 + neighbours(start, rows, cols).length - rows * cols)
  need(typeof shown === 'number', 'start', 'be an open cell')
  need(firstClick !== 'opening' || shown === fewest, 'start', 'have the opening that firstClick requires')
}

/**
 * Turns untrusted parsed JSON into a fresh state, after checking every cell against the mines.
 *
 * @throws `invalid-state` for a wrong shape, an unknown version, or a state that contradicts itself.
 * @example
 * ```ts
 * import { createGame, restore, view } from '@parlor/minesweeper'
 *
 * const saved = JSON.stringify(createGame({ level: 'beginner', seed: 1 }))
 * view(restore(JSON.parse(saved))).status // => 'ready'
 * ```
 */
export function restore(data: unknown): MinesweeperState {
  return runRestore(game, data, KEYS, (fields) => {
    const state = readShape(fields)
    checkMines(state)
    checkBoard(state)
    checkFirstClick(state)
    const { status, startedAt, latestAt } = state
    if (startedAt !== null) {
      need(status !== 'ready', 'startedAt', 'be null before the first reveal')
      need(latestAt !== null && latestAt >= startedAt, 'latestAt', 'not be before startedAt')
    }
    return state
  })
}
