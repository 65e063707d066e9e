import type { MinesweeperAction } from '../model/actions'
import type { Cell, Position } from '../model/state'
import type { ButtonEvent } from './track'

/** A click without its time. Its cell may be off the board. */
export interface Intent extends Position {
  readonly type: MinesweeperAction['type']
}

/** Turns presses and releases into clicks, as the Windows game did and every ranking program still does. */
export class Buttons {
  private left = false
  private right = false
  private middle = false
  /** What letting go of left alone would be. */
  private armed: 'reveal' | 'chord' | undefined
  /** The open cell that right was pressed on. That is a wasted flag, unless it becomes a chord. */
  private idle: Position | undefined

  /** With `leftChords`, a left click on an open cell is a chord. */
  constructor(private readonly leftChords = false) {}

  /** The click that an event at `place` makes, if any. `cell` is what that place shows, if it is on the board. */
  handle(kind: ButtonEvent['kind'], place: Position, cell: Cell | undefined): Intent | undefined {
    switch (kind) {
      case 'lc':
      case 'sc':
        this.left = true
        this.armed = kind === 'sc' ? 'chord' : 'reveal'
        return undefined
      case 'lr': {
        const isChord = this.right || (this.armed && this.leftChords && typeof cell === 'number')
        const type = isChord ? 'chord' : this.armed
        this.left = false
        this.armed = this.idle = undefined
        return type && { type, ...place }
      }
      case 'rc':
        this.right = true
        if (this.left) return undefined
        this.idle = typeof cell === 'number' ? place : undefined
        return this.idle ? undefined : { type: 'flag', ...place }
      case 'rr': {
        const { idle } = this
        this.right = false
        this.armed = this.idle = undefined
        return this.left ? { type: 'chord', ...place } : idle && { type: 'flag', ...idle }
      }
      case 'mc':
        this.middle = true
        return undefined
      case 'mr':
        this.middle = false
        return { type: 'chord', ...place }
      case 'cc':
        this.left = this.right = true
        return undefined
      case 'l':
        return this.handle(this.left ? 'lr' : 'lc', place, cell)
      case 'r':
        return this.handle(this.right ? 'rr' : 'rc', place, cell)
      case 'm':
        return this.handle(this.middle ? 'mr' : 'mc', place, cell)
      case 'pf':
        return { type: 'flag', ...place }
    }
  }
}
