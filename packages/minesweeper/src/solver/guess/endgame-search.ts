/** Branch and bound over sets of layouts, for the guess that wins the most of them. */
import { type Budget, spend } from '../budget'
import { Memo } from './memo'

/** What a mined cell "shows". */
export const MINED = 9

/** A move is the number of layouts that it survives, times this, plus its cell's index. */
const CELLS = 256

/** A guess, and how many layouts it wins. */
export interface BestGuess {
  readonly cell: number
  readonly wins: number
}

/**
 * A position is the set of layouts that still fit: a stretch of `stack`. A cell is alive in it if it can show two
 * different numbers. Opening any other cell teaches nothing, so it can wait until it is known to be safe.
 */
export class EndgameSearch {
  private stack: Int32Array
  private top: number
  /** For a position: twice its wins, plus 1 if that is exact rather than an upper bound. */
  private readonly known: Memo

  /** `shown[cell * total + layout]` is what a cell shows in a layout. */
  constructor(
    private readonly shown: Uint8Array,
    private readonly total: number,
    private readonly budget: Budget,
  ) {
    this.stack = new Int32Array(total * 8)
    for (let layout = 0; layout < total; layout++) this.stack[layout] = layout
    this.top = total
    this.known = new Memo(total * 16)
  }

  /** The best of the first `cells` cells; `undefined` if none is alive. */
  bestGuess(cells: number): BestGuess | undefined {
    const moves = this.aliveMoves(0, this.total, [...Array(cells).keys()])
    let best: BestGuess | undefined
    for (const move of moves) {
      const floor = best?.wins ?? 0
      if (Math.floor(move / CELLS) <= floor) break
      const wins = this.open(0, this.total, move, moves, floor)
      if (wins > floor) best = { cell: move % CELLS, wins }
    }
    return best
  }

  /** The moves on the cells of `moves` that are still alive. If one is safe, it comes last and the rest are unchecked. */
  private aliveMoves(from: number, size: number, moves: readonly number[]): number[] {
    const { shown, stack, total } = this
    const alive: number[] = []
    for (let index = 0; index < moves.length; index++) {
      const cell = moves[index]! % CELLS
      const column = cell * total
      let seen = 0
      let safe = size
      for (let i = from; i < from + size; i++) {
        const value = shown[column + stack[i]!]!
        seen |= 1 << value
        // Takes 1 off for MINED alone, without a branch that the processor could not predict.
        safe -= (value + 7) >> 4
      }
      seen &= ~(1 << MINED)
      if ((seen & (seen - 1)) === 0) continue
      if (safe === size) {
        spend(this.budget, (((size + 4) * index) >> 3) + 4)
        for (let later = index + 1; later < moves.length; later++) alive.push(moves[later]!)
        alive.push(safe * CELLS + cell)
        return alive
      }
      let place = alive.length
      for (; place > 0 && alive[place - 1]! < safe * CELLS + cell; place--) alive[place] = alive[place - 1]!
      alive[place] = safe * CELLS + cell
    }
    spend(this.budget, (((size + 4) * moves.length) >> 3) + 4)
    return alive
  }

  /** How many layouts best play wins. The answer is exact if it is above `floor`, and otherwise an upper bound. */
  private solve(from: number, size: number, moves: readonly number[], floor: number): number {
    if (size === 1 || size <= floor) return size
    const entry = this.known.find(this.stack, from, size)
    if (entry > 0 && (entry & 1 || entry >> 1 <= floor)) return entry >> 1
    const { slot, hash } = this.known

    const alive = this.aliveMoves(from, size, moves)
    if (alive.length === 0) return 1
    let wins = 0
    if (alive.at(-1)! >= size * CELLS) {
      wins = size === 2 ? 2 : this.open(from, size, alive.pop()!, alive, floor)
    } else {
      for (const move of alive) {
        const safe = Math.floor(move / CELLS)
        const bar = Math.max(wins, floor)
        wins = Math.max(wins, safe <= bar ? safe : this.open(from, size, move, alive, bar))
        if (safe <= bar) break
      }
    }
    this.known.store(slot, hash, wins * 2 + Number(wins > floor))
    return wins
  }

  /** Like {@link solve}, after playing `move`. */
  private open(from: number, size: number, move: number, moves: readonly number[], floor: number): number {
    const base = this.top
    if (this.stack.length < base + size) {
      const grown = new Int32Array(this.stack.length * 2)
      grown.set(this.stack)
      this.stack = grown
    }
    const { shown, stack } = this
    const column = (move % CELLS) * this.total
    // A counting sort by the number shown, after which `ends[value]` is where that number's layouts end.
    const ends = [base, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
    for (let i = from; i < from + size; i++) ends[shown[column + stack[i]!]! + 1]!++
    for (let value = 1; value <= MINED; value++) ends[value]! += ends[value - 1]!
    for (let i = from; i < from + size; i++) stack[ends[shown[column + stack[i]!]!]!++] = stack[i]!
    spend(this.budget, (size >> 1) + 4)

    this.top = ends[MINED - 1]!
    let hope = this.top - base
    for (let value = 0, start = base; value < MINED && hope > floor; start = ends[value++]!) {
      const count = ends[value]! - start
      if (count > 0) hope -= count - this.solve(start, count, moves, floor - (hope - count))
    }
    this.top = base
    return hope
  }
}
