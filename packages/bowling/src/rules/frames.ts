import type { Ball, Player, StoredBall } from '../model/state'
import { isWeighted, type Rules } from '../model/variants'
import { toBall } from './ball'
import { ballsIn } from './card'
import { knock, type Rack, SPARE, STRIKE, setUp } from './rack'
import { tally } from './scoring'

/**
 * How a frame went: cleared with the first ball (`'strike'`), the second (`'spare'`) or the third (`'flat'`); finished
 * with pins standing (`'open'`); begun, and none of those yet (`'partial'`); or not begun (`'empty'`). The tenth goes
 * by its first rack.
 */
export type FrameKind = 'strike' | 'spare' | 'flat' | 'open' | 'partial' | 'empty'

/** The top of a frame's box on a score card. */
export interface MarkedFrame {
  /** Its balls, fouls and leaves included, as `correct` accepts them. */
  readonly balls: readonly Ball[]
  /**
   * One for each ball: `'X'`, `'/'`, `'-'` for a miss, `'F'` for a foul (`'F5'` with its pins in five-pin), or the
   * count. Circle those whose ball is a `split`.
   */
  readonly marks: readonly string[]
  /** How it went. */
  readonly kind: FrameKind
}

/** A frame's box on a score card. */
export interface Frame extends MarkedFrame {
  /** Its pins and bonus, or `null` until its last bonus ball is bowled. */
  readonly score: number | null
  /** The running total, or `null` likewise. Five-pin's foul penalties come off the game, so they are not in it. */
  readonly total: number | null
}

/** The mark of the ball that has just scored `value` and brought the frame to `rack`. */
function markOf(rules: Rules, rack: Rack, ball: Ball, value: number): string {
  if (ball.foul) return `F${value || ''}`
  if (rack.cleared === SPARE) return '/'
  // A third ball's ten needs one character too; five-pin has room for its 15.
  if (rack.cleared === STRIKE || (value === rules.rack && !isWeighted(rules))) return 'X'
  return `${value || '-'}`
}

export function markFrame(rules: Rules, frame: number, stored: readonly StoredBall[]): MarkedFrame {
  const rack = setUp(rules, frame)
  const balls = stored.map(toBall)
  const marks = balls.map((ball) => markOf(rules, rack, ball, knock(rules, rack, ball)))
  const uncleared = rack.done ? 'open' : rack.ball ? 'partial' : 'empty'
  return { balls, marks, kind: ([uncleared, 'strike', 'spare', 'flat'] as const)[rack.earned]! }
}

export function framesOf(rules: Rules, player: Player): Frame[] {
  const { points, settled } = tally(rules, player)
  let total = 0
  return points.map((score, frame) => {
    const { balls, marks, kind } = markFrame(rules, frame, ballsIn(player, frame))
    total += score
    return frame < settled ? { balls, marks, kind, score, total } : { balls, marks, kind, score: null, total: null }
  })
}
