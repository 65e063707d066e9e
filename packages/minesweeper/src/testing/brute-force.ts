import fc from 'fast-check'
import type { Cell, Position } from '../index'
import type { SolverView } from '../solver/index'
import { beside, layouts, numberAt, places } from './boards'

/** Every layout that fits a position, found by trying each unopened cell both ways. */
export function fittingLayouts({ cells, mines }: SolverView): string[][] {
  const unopened = places(cells).filter(({ row, col }) => typeof cells[row]![col] !== 'number')
  const grid = cells.map((line) => line.map((cell): string => (typeof cell === 'number' ? '.' : '?')))
  const clues = places(cells)
    .filter(({ row, col }) => grid[row]![col] === '.')
    .map((place) => ({ shown: cells[place.row]![place.col] as number, around: beside(cells, place) }))
  const isPossible = ({ shown, around }: (typeof clues)[number]): boolean =>
    around.filter(({ row, col }) => grid[row]![col] === '*').length <= shown &&
    around.filter(({ row, col }) => grid[row]![col] !== '.').length >= shown

  const found: string[][] = []
  function fill(index: number, left: number): void {
    if (left < 0 || left > unopened.length - index || !clues.every(isPossible)) return
    if (index === unopened.length) {
      found.push(grid.map((line) => line.join('')))
      return
    }
    const { row, col } = unopened[index]!
    for (const symbol of '*.') {
      grid[row]![col] = symbol
      fill(index + 1, left - Number(symbol === '*'))
    }
    grid[row]![col] = '?'
  }
  fill(0, mines)
  return found
}

/** The share of the layouts that have a mine on a cell. */
export function mineShare(fitting: readonly string[][], { row, col }: Position): number {
  return fitting.filter((layout) => layout[row]![col] === '*').length / fitting.length
}

/** For each unopened cell, how many of the layouts perfect play wins if it opens that cell first. */
export function winsByCell(fitting: readonly string[][], unopened: readonly Position[]): number[] {
  const shown = fitting.map((layout) =>
    unopened.map((place) => (layout[place.row]![place.col] === '*' ? -1 : numberAt(layout, place))),
  )
  const known = new Map<string, number>()
  function open(set: number[][], cell: number): number {
    const numbers = [...new Set(set.map((values) => values[cell]!))].filter((number) => number >= 0)
    return numbers.reduce((sum, number) => sum + best(set.filter((values) => values[cell] === number)), 0)
  }
  function best(set: number[][]): number {
    const key = set.join(' ')
    const telling = [...unopened.keys()].filter((cell) => set.some((values) => values[cell] !== set[0]![cell]))
    if (!known.has(key)) known.set(key, Math.max(1, ...telling.map((cell) => open(set, cell))))
    return known.get(key)!
  }
  return unopened.map((_, cell) => open(shown, cell))
}

/** Whether a layout is cleared by opening only cells that are safe in every layout that fits. */
export function fallsToLogic(layout: readonly string[], start: Position): boolean {
  const mines = layout.join('').replaceAll('.', '').length
  const cells = layout.map((line) => Array.from(line, (): Cell => 'hidden'))
  for (let safe = [start]; safe.length > 0; ) {
    for (const place of safe) cells[place.row]![place.col] = numberAt(layout, place)
    const fitting = fittingLayouts({ cells, mines })
    safe = places(cells).filter((place) => cells[place.row]![place.col] === 'hidden' && mineShare(fitting, place) === 0)
  }
  return cells.flat().filter((cell) => cell === 'hidden').length === mines
}

/** Positions in which any of a layout's safe cells may be open, and any other cell marked. */
export function positions(maxRows: number, maxCols: number): fc.Arbitrary<SolverView> {
  const count = maxRows * maxCols
  const looks = fc.constantFrom<Cell>(0, 0, 0, 0, 'hidden', 'hidden', 'hidden', 'flag', 'question')
  return fc
    .tuple(layouts(maxRows, maxCols), fc.array(looks, { minLength: count, maxLength: count }))
    .map(([layout, look]) => ({
      mines: layout.join('').replaceAll('.', '').length,
      cells: layout.map((line, row) =>
        Array.from(
          line,
          (symbol, col) => look[row * maxCols + col] || (symbol === '*' ? 'hidden' : numberAt(layout, { row, col })),
        ),
      ),
    }))
}

/** Whether some way to satisfy just `clues`, with mines on `mines`, also has a mine on `target`. */
export function hasCounterexample(
  cells: SolverView['cells'],
  clues: readonly Position[],
  mines: readonly Position[],
  target: Position,
): boolean {
  const name = ({ row, col }: Position): string => `${row},${col}`
  const needs = clues.map((clue) => ({
    shown: cells[clue.row]![clue.col] as number,
    around: beside(cells, clue)
      .filter(({ row, col }) => typeof cells[row]![col] !== 'number')
      .map(name),
  }))
  function extend(laid: ReadonlyMap<string, number>): boolean {
    const total = (around: string[], undecided: number) =>
      around.reduce((sum, cell) => sum + (laid.get(cell) ?? undecided), 0)
    if (needs.some(({ shown, around }) => total(around, 0) > shown || total(around, 1) < shown)) return false
    const next = needs.flatMap(({ around }) => around).find((cell) => !laid.has(cell))
    return next === undefined || [0, 1].some((mine) => extend(new Map(laid).set(next, mine)))
  }
  return extend(new Map([...mines, target].map((place) => [name(place), 1])))
}
