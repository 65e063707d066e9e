/** The 3BV is made of units: each opening with the numbers around it, and each other safe cell. */
import type { MinesweeperState, Position } from '../model/state'
import { isMine, minesAround } from './grid'

/** What a mine shows in {@link Units}. */
export const MINED = 9
/** What a cell of the border shows. */
const BORDER = 10

/**
 * A layout as a grid with a border one cell wide, which saves every bounds check. Its cells are numbered down each
 * column from the left, which is the order in which ZiNi breaks ties.
 */
export class Units {
  /** What to add to a cell to reach each neighbour. */
  readonly steps: readonly number[]
  /** 0 to 8, {@link MINED} or {@link BORDER}. */
  readonly shown: Uint8Array
  /** Counts from 1, the openings first. It is 0 for a number beside an opening, which may belong to several. */
  readonly unitOf: Int32Array
  readonly openings: number
  /** The 3BV. */
  readonly count: number
  private readonly height: number

  constructor(layout: readonly string[]) {
    const height = layout.length + 2
    this.height = height
    this.steps = [-height - 1, -height, -height + 1, -1, 1, height - 1, height, height + 1]
    const shown = new Uint8Array(height * (layout[0]!.length + 2)).fill(BORDER)
    layout.forEach((line, row) => {
      for (let col = 0; col < line.length; col++) {
        shown[this.cellAt(row, col)] = isMine(layout, row, col) ? MINED : minesAround(layout, row, col)
      }
    })
    this.shown = shown
    this.unitOf = new Int32Array(shown.length)
    this.openings = this.labelGroups(this.unitOf, (cell) => shown[cell] === 0)
    this.count = this.openings
    for (let cell = 0; cell < shown.length; cell++) {
      if (shown[cell] !== 0 && shown[cell]! < MINED && !this.touchesZero(cell)) this.unitOf[cell] = ++this.count
    }
  }

  cellAt(row: number, col: number): number {
    return (col + 1) * this.height + row + 1
  }

  positionOf(cell: number): Position {
    return { row: (cell % this.height) - 1, col: Math.floor(cell / this.height) - 1 }
  }

  /** How many groups the units that are no openings form. */
  countIslands(): number {
    return this.labelGroups(new Int32Array(this.shown.length), (cell) => this.unitOf[cell]! > this.openings)
  }

  /** How many units are wholly open. */
  countSolved(cells: MinesweeperState['cells']): number {
    const { shown, unitOf, steps } = this
    const isUnsolved = new Uint8Array(this.count + 1)
    cells.forEach((line, row) => {
      line.forEach((value, col) => {
        const cell = this.cellAt(row, col)
        if (typeof value === 'number' || shown[cell] === MINED) return
        isUnsolved[unitOf[cell]!] = 1
        for (const step of steps) if (shown[cell + step] === 0) isUnsolved[unitOf[cell + step]!] = 1
      })
    })
    return isUnsolved.subarray(1).reduce((solved, unsolved) => solved - unsolved, this.count)
  }

  private touchesZero(cell: number): boolean {
    for (const step of this.steps) if (this.shown[cell + step] === 0) return true
    return false
  }

  /** Gives each group of members that touch a label of its own, from 1, and returns how many there are. */
  private labelGroups(labels: Int32Array, isMember: (cell: number) => boolean): number {
    let groups = 0
    for (let first = 0; first < labels.length; first++) {
      if (labels[first] !== 0 || !isMember(first)) continue
      labels[first] = ++groups
      for (const stack = [first]; stack.length > 0; ) {
        const cell = stack.pop()!
        for (const step of this.steps) {
          if (labels[cell + step] !== 0 || !isMember(cell + step)) continue
          labels[cell + step] = groups
          stack.push(cell + step)
        }
      }
    }
    return groups
  }
}
