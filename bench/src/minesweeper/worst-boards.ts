import { type Cell, createGame, layout, RuleError } from '@parlor/minesweeper'
import { autoplay, generateNoGuess, hint, probabilities, review, type SolverView } from '@parlor/minesweeper/solver'

const SIDE = 1000

/** Numbers wherever `numberAt` gives one, inside a hidden border. */
function position(mines: number, numberAt: (row: number, col: number) => number | false): SolverView {
  const cellAt = (row: number, col: number): Cell =>
    (Math.min(row, col) > 0 && Math.max(row, col) < SIDE - 1 && numberAt(row, col)) || 'hidden'
  return {
    mines,
    cells: Array.from({ length: SIDE }, (_, row) => Array.from({ length: SIDE }, (_, col) => cellAt(row, col))),
  }
}

const checkerboard = (): SolverView => position(250_000, (row, col) => (row + col) % 2 === 1 && 2)
const fours = (): SolverView => position(500_000, (row, col) => row % 2 === 1 && col % 2 === 1 && 4)
const islands = (): SolverView => position(300_000, (row, col) => row % 16 === 1 && col % 16 === 1 && 3)

const crowded = (): SolverView => position(500_000, (row, col) => row === 500 && col === 500 && 4)

/** A game of lucky guesses, far apart in a crowded field, each of which a review has to count. */
function luckyGame(): unknown {
  const start = { row: 0, col: 0 }
  const lines = layout(createGame({ rows: SIDE, cols: SIDE, mines: 400_000, seed: 1, start }))!
  const actions = lines.flatMap((line, row) =>
    row % 4 === 3 ? [{ type: 'reveal', row, col: line.indexOf('.', row % 900) }] : [],
  )
  return { game: 'minesweeper', version: 1, options: { layout: lines, start }, actions }
}

/** Clue logic is stuck in each of these, so a board of them needs a count for every one. */
const TILE = ['........', '........', '..*..*..', '....*...', '...*....', '..*..*..', '........', '........']

function tiled(side: number): string[] {
  const tiles = side / TILE.length
  return Array.from({ length: tiles }, () => TILE.map((line) => line.repeat(tiles))).flat()
}

/** Makes the input, and returns the call on it, which says how it ended. */
function call<Input>(make: () => Input, run: (input: Input) => string): () => () => string {
  return () => {
    const input = make()
    return () => {
      try {
        return run(input)
      } catch (error) {
        if (error instanceof RuleError && error.code === 'too-large') return error.code
        throw error
      }
    }
  }
}

const hinted = (view: SolverView): string => hint(view).reason.kind
const counted = (view: SolverView): string => `${probabilities(view).length} rows`
const reviewed = (record: unknown): string => `${review(record).moves.length} moves`
const played = (lines: string[]): string => autoplay(createGame({ layout: lines, start: { row: 0, col: 0 } })).status

const noGuess = (rows: number, cols: number, mines: number): (() => () => string) =>
  call(
    () => ({ rows, cols, mines, seed: 1, start: { row: rows >> 1, col: cols >> 1 } }),
    (options) => `${generateNoGuess(options).layout.length} rows`,
  )

/** The slowest calls with the default budget that we know of. */
export const WORST_CALLS: Readonly<Record<string, () => () => string>> = {
  '`hint`, 1000×1000, a checkerboard of 2s': call(checkerboard, hinted),
  '`probabilities`, the same': call(checkerboard, counted),
  '`hint`, 1000×1000, a 4 at each odd row and column': call(fours, hinted),
  '`hint`, 1000×1000, 3,969 lone numbers': call(islands, hinted),
  '`hint`, 1000×1000, one number and half the cells mined': call(crowded, hinted),
  '`review`, 1000×1000, 250 lucky guesses': call(luckyGame, reviewed),
  '`autoplay`, 1000×1000, 15,625 hard places': call(() => tiled(SIDE), played),
  '`autoplay`, 240×240, 900 hard places': call(() => tiled(240), played),
  '`generateNoGuess`, 1000×1000 with 300,000 mines': noGuess(SIDE, SIDE, 300_000),
  '`generateNoGuess`, 1000×1000 with 900,000 mines': noGuess(SIDE, SIDE, 900_000),
  '`generateNoGuess`, 300×300 with 30,000 mines': noGuess(300, 300, 30_000),
  '`generateNoGuess`, 2×1000 with 500 mines': noGuess(2, SIDE, 500),
}
