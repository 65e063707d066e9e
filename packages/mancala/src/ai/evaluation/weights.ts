/** What a game's positions are worth beyond the lead in the stores, as `pnpm fit:mancala` finds by self-play. */
export interface Weights {
  /** The pits in a row of the board that they were fitted on, up to 9. */
  readonly width: number
  /** The stones on that board. */
  readonly stones: number
  /** The largest count that has a weight of its own. */
  readonly cap: number
  /**
   * The weights in units, for two or more evenly spaced counts of stones in play, from none to all. Each list has the
   * four terms below, the tables by count, the tables by pattern, and the table of filled pits.
   */
  readonly phases: readonly (readonly number[])[]
}

/** Having the move. */
export const TEMPO = 0
/** Each stone of the lead, beyond itself. */
export const LEAD = 1
/** Each stone in the mover's row. The next is for the opponent's. */
export const ROW = 2
const TABLES = 4

/** A side's table by the largest capture that it threatens. */
export const THREAT = 0
/** By the number of captures that it threatens. */
export const THREATS = 1
/** By the stones in its row. */
export const STONES = 2
/** By about how many moves it could make without giving the opponent a stone. */
export const WAITS = 3
/** By the opponent's pits that its moves would reach, added over the moves. */
export const SPILL = 4
/** By the stones in the pit next to its store. The tables of the pits before that follow. */
export const PIT = 5

/** The patterns of three pits, each with 0, 1, 2 or more stones. */
export const PATTERNS = 64

type Shape = Pick<Weights, 'width' | 'cap'>

/** Where a table by count begins, for the mover (side 0) or the opponent. */
export function tableOf({ width, cap }: Shape, side: number, table: number): number {
  return TABLES + (side * (PIT + width) + table) * (cap + 2)
}

/** The cell of a count in its table. A count past the cap is taken for the cap or one less, keeping its parity. */
export function cellOf(count: number, cap: number): number {
  return count <= cap ? count : cap - ((count - cap) % 2)
}

/** The last cell of a pit's table, which is added to the empty pit's if it is a tuzdyk. */
export function tuzdykCell(cap: number): number {
  return cap + 1
}

/** Where a table by pattern begins: for the three pits next to a side's store (0), or the three before those (1). */
export function patternTableOf(shape: Shape, side: number, triple: number): number {
  return tableOf(shape, 2, 0) + (2 * side + triple) * PATTERNS
}

/** The weight for the number of pits that hold stones, in the mover's row and in the opponent's. */
export function filledCellOf(shape: Shape, own: number, other: number): number {
  return patternTableOf(shape, 2, 0) + own * (shape.width + 1) + other
}

/** How many weights a phase has. */
export function countWeights(shape: Shape): number {
  return filledCellOf(shape, shape.width + 1, 0)
}

/** The phase below a share of the stones still in play, and how far that is towards the next. Both are from 0 to 1. */
export function phaseOf({ phases }: Weights, inPlay: number): [phase: number, blend: number] {
  const place = inPlay * (phases.length - 1)
  const phase = Math.min(Math.floor(place), phases.length - 2)
  return [phase, place - phase]
}
