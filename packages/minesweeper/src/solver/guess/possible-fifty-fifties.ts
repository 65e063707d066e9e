/** Fifty-fifties that may yet form. */
import { type Clue, OPEN, UNKNOWN } from '../board'
import { spend } from '../budget'
import { pairWatchers } from './fifty-fifty'
import type { StuckPosition } from './guess-outcomes'

/** A fifty-fifty that is less likely than about this is not worth a count. */
const NEGLIGIBLE = 0.004

const VISIT_NODES = 6

/** Two cells with one mine, or a square with two on a diagonal. */
export interface PossibleFiftyFifty {
  /** Each is next to the one before, so that they alternate between mine and safe. */
  readonly cells: readonly number[]
  /** The cells that could tell which is which, unless they are all mines. */
  readonly watchers: readonly number[]
  /** Its chance, were the cells independent. */
  readonly roughChance: number
}

/** Visits every threat that no open cell watches, and that is likely enough to matter. There may be millions. */
export function forEachPossibleFiftyFifty(
  { board: { kinds, width }, cells: unknown, risks, counter }: StuckPosition,
  visit: (threat: PossibleFiftyFifty) => void,
): void {
  const isUnknown = (cell: number): boolean => kinds[cell] === UNKNOWN
  function consider(cell: number, shape: readonly number[], around: readonly number[], alternating: number): void {
    let roughChance = alternating
    for (let i = 0; i < around.length && roughChance > NEGLIGIBLE; i++) {
      const other = cell + around[i]!
      roughChance *= kinds[other] === UNKNOWN ? risks[other]! : Number(kinds[other] !== OPEN)
    }
    if (roughChance <= NEGLIGIBLE) return
    spend(counter, VISIT_NODES)
    const watchers = around.map((step) => cell + step).filter(isUnknown)
    visit({ cells: shape.map((step) => cell + step), watchers, roughChance })
  }

  const [lying, aroundLying] = [[0, 1], pairWatchers(0, 1, width)]
  const [standing, aroundStanding] = [[0, width], pairWatchers(0, width, 1)]
  const square = [0, 1, width + 1, width]
  const corners = [-width - 1, 2 - width, 2 * width - 1, 2 * width + 2]
  for (const cell of unknown) {
    const right = cell + 1
    const below = cell + width
    if (isUnknown(right)) consider(cell, lying, aroundLying, risks[cell]! + risks[right]!)
    if (!isUnknown(below)) continue
    consider(cell, standing, aroundStanding, risks[cell]! + risks[below]!)
    if (isUnknown(right) && isUnknown(below + 1))
      consider(cell, square, corners, risks[cell]! * risks[below + 1]! + risks[right]! * risks[below]!)
  }
}

/** What holds if a threat comes true. */
export function cluesOf({ cells, watchers }: PossibleFiftyFifty): Clue[] {
  const alternating = cells.slice(1).map((cell, index) => ({ cells: [cells[index]!, cell], mines: 1 }))
  return [...alternating, { cells: watchers, mines: watchers.length }]
}
