import { checkState } from '@parlor/core/kit'
import { laidLayout } from '../formats/notation'
import type { MinesweeperAction } from '../model/actions'
import { game } from '../model/game'
import type { MinesweeperState } from '../model/state'
import { MINED, Units } from '../rules/units'
import { Heap } from './heap'

/** A short way to clear a board. */
export interface Zini {
  /** How many actions it takes: never more than the 3BV. */
  readonly clicks: number
  /** The reveals, flags and chords, to be played on the layout with nothing open. */
  readonly actions: readonly MinesweeperAction[]
}

/** No chord saves more than the eight cells that it opens. */
const BEST_PREMIUM = 8

/** Plays a board by greedy ZiNi. A number's premium is the clicks that a chord on it would save. */
class Player {
  readonly actions: MinesweeperAction[] = []
  /** 1 for a safe cell that is open, and for a mine that is flagged. */
  private readonly isDone: Uint8Array
  private readonly premiums: Int8Array
  /** The cells whose premium may have changed since it was worked out, as a list and by cell. */
  private readonly stale: number[] = []
  private readonly isStale: Uint8Array
  /** The numbers that are worth a chord, by premium and then cell. An entry whose premium has changed is skipped. */
  private readonly offers = new Heap()

  constructor(private readonly units: Units) {
    const size = units.shown.length
    this.isDone = new Uint8Array(size)
    this.isStale = new Uint8Array(size)
    this.premiums = new Int8Array(size).fill(-1)
    for (let cell = 0; cell < size; cell++) this.touch(cell)
  }

  clearBoard(): void {
    const { unitOf } = this.units
    for (let first = 0; first < unitOf.length; ) {
      if (unitOf[first] === 0 || this.isDone[first]) {
        first++
        continue
      }
      const best = this.bestChord()
      if (best === undefined) this.reveal(first)
      else this.chord(best)
    }
  }

  private bestChord(): number | undefined {
    const { premiums, offers, stale } = this
    const size = premiums.length
    for (let cell = stale.pop(); cell !== undefined; cell = stale.pop()) {
      const premium = this.premiumOf(cell)
      if (premium >= 0 && premium !== premiums[cell]) offers.push((BEST_PREMIUM - premium) * size + cell)
      premiums[cell] = premium
      this.isStale[cell] = 0
    }
    for (let offer = offers.pop(); offer !== undefined; offer = offers.pop()) {
      if (premiums[offer % size] === BEST_PREMIUM - Math.floor(offer / size)) return offer % size
    }
    return undefined
  }

  /** The units that it would solve, less the flags, the chord and the reveal that it would take. */
  private premiumOf(cell: number): number {
    const { shown, unitOf, steps } = this.units
    const { isDone } = this
    let premium = isDone[cell] || unitOf[cell] !== 0 ? -1 : -2
    for (let i = 0; i < 8; i++) {
      const other = cell + steps[i]!
      if (isDone[other]) continue
      if (shown[other] === MINED) premium--
      else if (unitOf[other] !== 0) {
        // An opening counts once, however many of its zeros are here.
        let first = shown[other] === 0 ? 0 : i
        while (unitOf[cell + steps[first]!] !== unitOf[other]) first++
        if (first === i) premium++
      }
    }
    return premium
  }

  private reveal(cell: number): void {
    this.click('reveal', cell)
    this.open(cell)
  }

  private chord(cell: number): void {
    const { shown, steps } = this.units
    if (!this.isDone[cell]) this.reveal(cell)
    for (const step of steps) {
      if (shown[cell + step] !== MINED || this.isDone[cell + step]) continue
      this.click('flag', cell + step)
      this.finish(cell + step)
    }
    this.click('chord', cell)
    for (const step of steps) if (this.canOpen(cell + step)) this.open(cell + step)
  }

  private click(type: MinesweeperAction['type'], cell: number): void {
    const { row, col } = this.units.positionOf(cell)
    this.actions.push({ type, row, col })
  }

  private canOpen(cell: number): boolean {
    return !this.isDone[cell] && this.units.shown[cell]! < MINED
  }

  private open(first: number): void {
    const { shown, steps } = this.units
    this.finish(first)
    for (const stack = [first]; stack.length > 0; ) {
      const cell = stack.pop()!
      if (shown[cell] !== 0) continue
      for (const step of steps) {
        if (!this.canOpen(cell + step)) continue
        this.finish(cell + step)
        stack.push(cell + step)
      }
    }
  }

  private finish(cell: number): void {
    this.isDone[cell] = 1
    this.touch(cell)
    for (const step of this.units.steps) this.touch(cell + step)
  }

  private touch(cell: number): void {
    const shown = this.units.shown[cell]!
    if (this.isStale[cell] || shown === 0 || shown >= MINED) return
    this.isStale[cell] = 1
    this.stale.push(cell)
  }
}

/**
 * A short way to clear a board with reveals, flags and chords, by the greedy ZiNi that players measure efficiency
 * against. It knows the mines, and plays from nothing open, whatever the state shows. A spoiler: keep it from the player.
 *
 * @throws `invalid-state` before the mines are laid.
 * @example
 * ```ts
 * import { boardStats, createGame } from '@parlor/minesweeper'
 * import { zini } from '@parlor/minesweeper/replays'
 *
 * const game = createGame({ layout: ['...', '.*.', '...'] })
 * boardStats(game)?.bbbv // => 8
 * zini(game).clicks // => 5
 * ```
 */
export function zini(state: MinesweeperState): Zini {
  checkState(game, state)
  const player = new Player(new Units(laidLayout(state)))
  player.clearBoard()
  return { clicks: player.actions.length, actions: player.actions }
}
