import fc from 'fast-check'
import {
  type BoardSize,
  type Cell,
  createGame,
  type FirstClick,
  type MinesweeperAction,
  type MinesweeperOptions,
  type MinesweeperState,
  type Position,
  step,
} from '../index'

const MARKS: Record<string, Cell> = {
  '#': 'hidden',
  F: 'flag',
  '?': 'question',
  '*': 'mine',
  '!': 'exploded',
  X: 'wrong-flag',
}

export const at = (row: number, col: number): Position => ({ row, col })

/** Cells from a picture in the symbols of `toText`, with `0` for a zero. */
export function picture(...lines: string[]): Cell[][] {
  return lines.map((line) => [...line].map((symbol) => MARKS[symbol] ?? Number(symbol)))
}

/** Every position of a grid, in reading order. */
export function places(grid: readonly ArrayLike<unknown>[]): Position[] {
  return grid.flatMap((line, row) => Array.from(line, (_, col) => at(row, col)))
}

/** The positions of a grid that touch one. */
export function beside(grid: readonly ArrayLike<unknown>[], { row, col }: Position): Position[] {
  return [-1, 0, 1]
    .flatMap((down) => [-1, 0, 1].map((across) => at(row + down, col + across)))
    .filter((other) => grid[other.row]?.[other.col] !== undefined && (other.row !== row || other.col !== col))
}

/** The number that a cell of a layout would show. */
export function numberAt(layout: readonly string[], place: Position): number {
  return beside(layout, place).filter(({ row, col }) => layout[row]![col] === '*').length
}

/** The state after some actions, all of which must be accepted. */
export function play(options: MinesweeperOptions, ...actions: MinesweeperAction[]): MinesweeperState {
  return actions.reduce((state, action) => {
    const result = step(state, action)
    if (!result.ok) throw new Error(result.error.message)
    return result.state
  }, createGame(options))
}

/** The events of an action; `false` if it is refused. */
export function eventsOf(state: MinesweeperState, action: MinesweeperAction) {
  const result = step(state, action)
  return result.ok && result.events
}

/** The mines that a first click lays. */
export function laid(
  rows: number,
  cols: number,
  mines: number,
  firstClick: FirstClick,
  first: Position,
  seed: number,
): readonly string[] {
  return play({ rows, cols, mines, firstClick, seed }, { type: 'reveal', ...first }).layout!
}

/** Layouts of up to these sides, with about one mine in four cells. */
export function layouts(maxRows: number, maxCols: number): fc.Arbitrary<string[]> {
  const exactly = (length: number) => ({ minLength: length, maxLength: length })
  const line = (cols: number) => fc.string({ unit: fc.constantFrom('.', '.', '.', '*'), ...exactly(cols) })
  return fc
    .tuple(fc.integer({ min: 1, max: maxRows }), fc.integer({ min: 1, max: maxCols }))
    .chain(([rows, cols]) => fc.array(line(cols), exactly(rows)))
    .filter((layout) => layout.join('').includes('.'))
}

/** Clicks of any kind, on or just off a board of up to this side. */
export function clicks(side: number): fc.Arbitrary<MinesweeperAction> {
  return fc.record(
    {
      type: fc.constantFrom('reveal', 'flag', 'flag', 'chord', 'chord'),
      row: fc.nat(side),
      col: fc.nat(side),
      at: fc.integer({ min: -2000, max: 20_000 }).map((quarters) => quarters / 4),
    },
    { requiredKeys: ['type', 'row', 'col'], noNullPrototype: true },
  )
}

/** A random board's cells, with just the safe ones that `isOpen` picks open. */
export function scattered(size: BoardSize, seed: number, isOpen: (row: number, col: number) => boolean): Cell[][] {
  const layout = play({ ...size, seed, firstClick: 'any' }, { type: 'reveal', row: 0, col: 0 }).layout!
  return layout.map((line, row) =>
    Array.from(line, (symbol, col) => (symbol === '.' && isOpen(row, col) ? numberAt(layout, { row, col }) : 'hidden')),
  )
}
