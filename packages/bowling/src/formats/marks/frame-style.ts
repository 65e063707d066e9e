/** How a scorer writes frames, where one frame alone could mean two things. */
import { type Rules, TENTH } from '../../model/variants'

/** How a frame is written in a cell. `null` leaves a question open: a row that does not answer it itself is refused. */
export interface FrameStyle {
  /** What `10` means: a strike, or one pin and a miss. */
  readonly ten: 'strike' | 'one-and-miss' | null
  /** What stands between the counts of a frame, as in `7/2` or `7-2`. With `'none'`, `/` is a spare and `-` a miss. */
  readonly divider: '/' | '-' | 'none' | null
}

function uses(frames: readonly string[], mark: RegExp): boolean {
  return frames.some((frame) => frame !== '10' && mark.test(frame))
}

function countTens(frames: readonly string[]): number {
  return frames.filter((frame) => frame === '10').length
}

/** What a game's other frames show of `10`. Someone who writes X for a strike, or a dash for a miss, has no use for it. */
export function tenShownBy(frames: readonly string[]): FrameStyle['ten'] {
  const hasDash = uses(frames, /[-g]/i) && !uses(frames, /(?<!1)0/)
  if (uses(frames, /x/i)) return hasDash ? null : 'one-and-miss'
  return hasDash || uses(frames.slice(0, TENTH), /\d[ ,]+\d/) || countTens(frames) > 2 ? 'strike' : null
}

/** What `10` means in a line of marks, where there is no table to ask. */
export function meaningOfTen(frames: readonly string[]): FrameStyle['ten'] {
  if (uses(frames, /x/i) || (uses(frames, /[-g]/i) && !uses(frames, /(?<!1)0/))) return tenShownBy(frames)
  const isRare = uses(frames, /(?<!1)0/) ? countTens(frames) < 3 : countTens(frames) < 2 && !uses(frames, /\//)
  return isRare ? 'one-and-miss' : null
}

/**
 * What a game's frames before the tenth show of the divider. One `7/2` may be a slip, and `X` or `7/` is written in any
 * style, so those count only if `isSure` is off.
 */
export function dividerShownBy(rules: Rules, frames: readonly string[], isSure: boolean): FrameStyle['divider'] {
  const early = frames.slice(0, TENTH)
  const dashed = rules.balls === 2 ? /^[\dFG]+ *- *[\dFG/]+$/i : /^[\dFG]+-[\dFG]+-[\dFG]+$/i
  const divided = early.filter((frame) => frame.length > 2 && (/\/ *[^ ]/.test(frame) || dashed.test(frame)))
  if (divided.length === 0) return uses(early, isSure ? /^(?:\d-|-[\d/-]|\d\d)/ : /\D|\d\d/) ? 'none' : null
  if (divided.length === 1 && (isSure || uses(early, /^(?:-\d|\d\d|\d-)$/))) return null
  return dashed.test(divided[0]!) ? '-' : '/'
}

/** The style of some frames that are all there is to go by. */
export function styleOfLine(rules: Rules, frames: readonly string[]): FrameStyle {
  return { ten: tenShownBy(frames) ?? meaningOfTen(frames), divider: dividerShownBy(rules, frames, false) ?? 'none' }
}
