import type { KalahState } from '../model/state'
import { AGAIN, ENDED, ILLEGAL, PASSED, QUARTERS, type Sequel, Tree } from './tree'

/** What a stone left in a player's row at the end adds to their margin. */
const WORTH = { owner: 1, finisher: -1, uncounted: 0 }

/** The rules of Kalah, as a search plays them. */
export class KalahTree extends Tree {
  readonly keyLength: number
  readonly emptyCapture: boolean
  readonly endsOnEitherSide: boolean
  readonly leftoverWorth: number

  constructor(state: KalahState) {
    super(state, 0, 0)
    this.keyLength = this.lead
    this.emptyCapture = state.rules.emptyCapture
    this.endsOnEitherSide = state.rules.end === 'either-side'
    this.leftoverWorth = WORTH[state.rules.leftovers]
  }

  play(from: number, pit: number, to: number): Sequel {
    const { cells, width } = this
    const hand = cells[from + pit]!
    if (hand === 0) return ILLEGAL

    // Places on the ring count from the mover's first pit: their row, their store, then the opponent's row.
    const ring = 2 * width + 1
    const laps = hand < ring ? 0 : (hand / ring) | 0
    const reach = pit + hand - laps * ring
    const last = reach < ring ? reach : reach - ring
    const again = last === width
    const own = again ? to : to + width
    const other = again ? to + width : to

    // A sign bit stands for each comparison, since a branch here would be mispredicted half of the time.
    let ownStones = -hand
    for (let place = 0; place < width; place++) {
      const sown = (((pit - place) & (place - reach - 1)) >>> 31) + ((place + ring - reach - 1) >>> 31)
      const stones = cells[from + place]! + laps + sown
      cells[own + place] = stones
      ownStones += stones
      cells[other + place] = cells[from + width + place]! + laps + ((width + place - reach) >>> 31)
    }
    cells[own + pit]! -= hand
    let gain = laps + ((width - reach - 1) >>> 31)

    if (last < width && cells[own + last] === 1) {
      const opposite = other + width - 1 - last
      if (cells[opposite] !== 0 || this.emptyCapture) {
        gain += cells[opposite]! + 1
        ownStones--
        cells[opposite] = 0
        cells[own + last] = 0
      }
    }

    const lead = cells[from + this.lead]! + gain
    const stones = cells[from + this.stones]! - gain
    const nextRow = again ? ownStones : stones - ownStones
    if (nextRow === 0 || (nextRow === stones && this.endsOnEitherSide)) {
      cells[to + this.lead] = lead + this.leftoverWorth * (2 * ownStones - stones)
      return ENDED
    }
    cells[to + this.lead] = again ? lead : 0 - lead
    cells[to + this.stones] = stones
    return again ? AGAIN : PASSED
  }

  estimate(at: number): number {
    return this.cells[at + this.lead]! * QUARTERS + (this.leftoverWorth > 0 ? this.surplus(at) : 0)
  }

  isPathFree(): boolean {
    return true
  }
}
