/** Perfect play, where the layouts are few enough to list. */
import { ifCheap, spend } from '../budget'
import { EndgameSearch, MINED } from './endgame-search'
import type { StuckPosition } from './guess-outcomes'
import { countLayouts, forEachLayout } from './layouts'

/** Few enough for a double to count their layouts, and for the search to index them. */
const MAX_CELLS = 100
/** Past this, the search takes most of a game's time and seldom ends within its budget. */
const MAX_LAYOUTS = 3000

/** The best guess there is. */
export interface PerfectGuess {
  /** `undefined` if no cell can teach anything, so that any will do. */
  readonly cell: number | undefined
  /** The probability of winning the game by perfect play from it. */
  readonly winChance: number
}

/** What each unknown cell shows in each of the `total` layouts, as {@link EndgameSearch} takes it. */
function tabulate(stuck: StuckPosition, total: number): Uint8Array {
  const { board, cells, counter } = stuck
  spend(counter, (cells.length * total) >> 1)
  const around = cells.map((cell) => board.around(cell))
  const shown = new Uint8Array(cells.length * total)
  let layout = 0
  forEachLayout(stuck, (mined) => {
    for (let index = 0; index < cells.length; index++) {
      let value = 0
      if (mined[cells[index]!]) value = MINED
      else for (const other of around[index]!) value += mined[other]!
      shown[index * total + layout] = value
    }
    layout++
  })
  return shown
}

/** The guess that wins the most layouts; `undefined` if there are too many to search. */
export function solveEndgame(stuck: StuckPosition): PerfectGuess | undefined {
  const { cells, counter } = stuck
  if (cells.length > MAX_CELLS) return undefined
  const total = countLayouts(stuck)
  if (total > MAX_LAYOUTS) return undefined
  return ifCheap(counter, () => {
    const best = new EndgameSearch(tabulate(stuck, total), total, counter).bestGuess(cells.length)
    return { cell: best && cells[best.cell], winChance: (best?.wins ?? 1) / total }
  })
}
