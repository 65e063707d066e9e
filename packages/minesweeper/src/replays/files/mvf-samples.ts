/** The Clone stores samples of the mouse, each a time, a place and the three buttons, and not its events. */
import { Track, USUAL_CELL_SIZE } from '../track'

/** The bits of a sample's buttons. */
export const RIGHT = 1
/** See {@link RIGHT}. */
export const MIDDLE = 2
/** See {@link RIGHT}. */
export const LEFT = 4

const BUTTONS = [
  { bit: LEFT, press: 'lc', release: 'lr' },
  { bit: RIGHT, press: 'rc', release: 'rr' },
  { bit: MIDDLE, press: 'mc', release: 'mr' },
] as const

/** Turns samples into events. */
export class Sampler {
  readonly track = new Track()
  private held = 0

  /** Adds a move, then a press for each button that went down, then a release for each that came up. */
  add(buttons: number, at: number, x: number, y: number): void {
    this.track.add('mv', at, x, y)
    this.change(buttons, at, x, y)
  }

  /** Releases each button that is still down, where the pointer last was. */
  finish(at: number): void {
    const last = this.track.path.at(-1)
    if (last) this.change(0, at, last.col * USUAL_CELL_SIZE, last.row * USUAL_CELL_SIZE)
  }

  private change(buttons: number, at: number, x: number, y: number): void {
    const { track, held } = this
    if (buttons === held) return
    for (const { bit, press } of BUTTONS) if (buttons & ~held & bit) track.add(press, at, x, y)
    for (const { bit, release } of BUTTONS) if (held & ~buttons & bit) track.add(release, at, x, y)
    this.held = buttons
  }
}
