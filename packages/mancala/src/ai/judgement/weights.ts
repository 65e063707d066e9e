/** What a game's positions are worth beyond the lead in the stores, as `bench/src/mancala/fit-weights.ts` finds by self-play. */
export interface Weights {
  /** The pits in a row of the board that they were fitted on. */
  readonly width: number
  /** The stones on that board. */
  readonly stones: number
  /** The largest count that has a weight of its own. */
  readonly cap: number
  /**
   * The weights in units, for two or more evenly spaced counts of stones in play, from none to all. Each list has the
   * four terms below, and then the tables by count: the mover's threat and pits, and the opponent's.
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

type Shape = Pick<Weights, 'width' | 'cap'>

/** Where a table begins: of the mover (side 0) or the opponent, for the threat (0) or a pit by its distance to the store. */
export function tableOf({ width, cap }: Shape, side: number, toStore: number): number {
  return TABLES + (side * (width + 1) + toStore) * (cap + 2)
}

/** The cell of a count in its table. A count past the cap is taken for the cap or one less, keeping its parity. */
export function cellOf(count: number, cap: number): number {
  return count <= cap ? count : cap - ((count - cap) % 2)
}

/** The last cell of a pit's table, which is added to the empty pit's if it is a tuzdyk. */
export function tuzdykCell(cap: number): number {
  return cap + 1
}

/** How many weights a phase has. */
export function countWeights(shape: Shape): number {
  return tableOf(shape, 2, 0)
}

/** The phase below a count of stones in play, and how far that is towards the next, from 0 to 1. */
export function phaseOf({ stones, phases }: Weights, inPlay: number): [phase: number, blend: number] {
  const place = Math.min(inPlay / stones, 1) * (phases.length - 1)
  const phase = Math.min(Math.floor(place), phases.length - 2)
  return [phase, place - phase]
}
