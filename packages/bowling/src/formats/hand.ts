/** How a scorer writes frames, where one frame alone could mean two things. The other frames are the evidence. */
import type { Rules } from '../model/variants'

/** What `10` means among frames of marks: one pin and a miss, a strike, or either. */
export type Ten = 'one' | 'strike' | 'doubt'

/** Stands for a `10` that could be either, until its turn comes to be bowled and refused. No text can hold it. */
export const TEN_IN_DOUBT = '10\r'

/** Someone who writes a strike as X, or a miss as 0, means 1 and 0. Someone who writes a miss as a dash does not. */
export function meaningOfTen(frames: readonly string[]): Ten {
  const others = frames.filter((frame) => frame !== '10')
  const tens = frames.length - others.length
  const uses = (mark: RegExp): boolean => others.some((frame) => mark.test(frame))
  const [cross, zero] = [uses(/x/i), uses(/(?<!1)0/)]
  if (uses(/[-g]/i) && !zero) return cross ? 'doubt' : 'strike'
  if (cross) return 'one'
  return (zero ? tens < 3 : tens < 2 && !uses(/\//)) ? 'one' : 'doubt'
}

/** What stands between the balls of a frame, as in `7/2` or `7-2`, if that is the rule in these frames before the tenth. */
export function dividerOf(rules: Rules, frames: readonly string[]): string | undefined {
  const count = (shape: RegExp): number => frames.reduce((sum, frame) => sum + Number(shape.test(frame)), 0)
  if (count(/\/ *[^ ]/) > count(/^[^/]*\/$/)) return '/'
  const dashed = rules.balls === 2 ? /^[\dFG]+ *- *[\dFG/]+$/i : /^[\dFG]+-[\dFG]+-[\dFG]+$/i
  return count(dashed) > count(/^(?:\d-|-\d|\d\d)$/) ? '-' : undefined
}
