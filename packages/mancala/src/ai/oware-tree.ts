import { parsePosition } from '../formats/position'
import type { OwareRules, OwareState } from '../model/state'
import { MAX_QUIET_MOVES } from '../rules/oware'
import { ENDED, ILLEGAL, PASSED, QUARTERS, type Sequel, Tree } from './tree'

/**
 * The rules of Oware, as a search plays them. Each position also holds the moves since the last capture and the index
 * of the position before it, a chain that runs back through the game's own history.
 */
export class OwareTree extends Tree {
  readonly keyLength: number
  private readonly grandSlam: OwareRules['grandSlam']
  private readonly quiet: number
  private readonly parent: number

  constructor(state: OwareState) {
    // The first spare slot is for trying moves out, and the history has the others.
    super(state, 2, 1 + state.history.length)
    // The stores are part of the key, because a majority ends the game.
    this.keyLength = this.lead + 1
    this.grandSlam = state.rules.grandSlam
    this.quiet = this.stones + 1
    this.parent = this.stones + 2
    this.cells[this.quiet] = state.history.length
    let later = 0
    for (let index = state.history.length; index > 0; index--) {
      const at = this.spare + index * this.stride
      this.write(parsePosition(state.history[index - 1]!), at)
      this.cells[later + this.parent] = at
      later = at
    }
  }

  play(from: number, pit: number, to: number): Sequel {
    const { cells } = this
    const gain = this.sow(from, pit, to)
    if (gain < 0) return ILLEGAL
    const lead = cells[from + this.lead]! + gain
    const stones = cells[from + this.stones]! - gain
    const quiet = gain > 0 ? 0 : cells[from + this.quiet]! + 1
    cells[to + this.lead] = -lead
    cells[to + this.stones] = stones
    cells[to + this.quiet] = quiet
    cells[to + this.parent] = from
    // The mover's store holds (total - stones + lead) / 2, which is more than half when the lead passes the stones.
    if (lead <= stones && quiet < MAX_QUIET_MOVES && this.canMove(to) && !this.isRepeated(to)) return PASSED
    cells[to + this.lead] = lead - this.surplus(to)
    return ENDED
  }

  estimate(at: number): number {
    return this.cells[at + this.lead]! * QUARTERS + (this.surplus(at) >> 1)
  }

  isPathFree(at: number): boolean {
    return this.cells[at + this.quiet] === 0
  }

  /** Writes the rows after a move, from the opponent's side. Returns the stones captured, or -1 if it is illegal. */
  private sow(from: number, pit: number, to: number): number {
    const { cells, width } = this
    const hand = cells[from + pit]!
    if (hand === 0 || (pit + hand < width && this.isRowEmpty(from + width))) return -1
    for (let place = 0; place < width; place++) {
      cells[to + place] = cells[from + width + place]!
      cells[to + width + place] = cells[from + place]!
    }
    const origin = width + pit
    let last = origin
    cells[to + origin] = 0
    for (let left = hand; left > 0; ) {
      if (++last === 2 * width) last = 0
      if (last === origin) continue
      cells[to + last]!++
      left--
    }
    return last < width ? this.capture(to, last) : 0
  }

  /** Takes the run of twos and threes that ends at `last`. Returns its stones, or -1 for a forbidden grand slam. */
  private capture(row: number, last: number): number {
    const { cells } = this
    let first = last + 1
    let gain = 0
    while (first > 0 && cells[row + first - 1]! >> 1 === 1) gain += cells[row + --first]!
    if (gain === 0) return 0
    let kept = -gain
    for (let place = 0; place < this.width; place++) kept += cells[row + place]!
    if (kept === 0 && this.grandSlam !== 'capture') return this.grandSlam === 'illegal' ? -1 : 0
    for (let place = first; place <= last; place++) cells[row + place] = 0
    return gain
  }

  private isRowEmpty(row: number): boolean {
    for (let place = 0; place < this.width; place++) if (this.cells[row + place] !== 0) return false
    return true
  }

  private canMove(at: number): boolean {
    if (this.grandSlam !== 'illegal' && !this.isRowEmpty(at + this.width)) return !this.isRowEmpty(at)
    for (let pit = 0; pit < this.width; pit++) if (this.sow(at, pit, this.spare) >= 0) return true
    return false
  }

  private isRepeated(at: number): boolean {
    const { cells, parent } = this
    let earlier = at
    for (let back = cells[at + this.quiet]!; back >= 2; back -= 2) {
      earlier = cells[cells[earlier + parent]! + parent]!
      let place = 0
      while (place < this.lead && cells[earlier + place] === cells[at + place]) place++
      if (place === this.lead) return true
    }
    return false
  }
}
