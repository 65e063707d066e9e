import { type Cell, createGame, RuleError } from '@parlor/minesweeper'
import { autoplay, hint, probabilities, type SolverView } from '@parlor/minesweeper/solver'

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

/** Local logic is stuck in each of these, so a board of them needs a count for every one. */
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
const played = (layout: string[]): string => autoplay(createGame({ layout, start: { row: 0, col: 0 } })).status

/** The slowest calls with the default budget that we know of. */
export const WORST_CALLS: Readonly<Record<string, () => () => string>> = {
  '`hint`, 1000×1000, a checkerboard of 2s': call(checkerboard, hinted),
  '`probabilities`, the same': call(checkerboard, counted),
  '`hint`, 1000×1000, a 4 at each odd row and column': call(fours, hinted),
  '`hint`, 1000×1000, 3,969 lone numbers': call(islands, hinted),
  '`autoplay`, 1000×1000, 15,625 hard places': call(() => tiled(SIDE), played),
  '`autoplay`, 240×240, 900 hard places': call(() => tiled(240), played),
}
