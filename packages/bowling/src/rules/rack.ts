/** How a frame unfolds, ball by ball. Every other rule reads a frame through {@link knock}. */

import type { StoredBall } from '../model/state'
import { BALLS_COUNTED, hasFillBalls, type Rules } from '../model/variants'

/** The number of balls that cleared a rack. */
export const STRIKE = 1
export const SPARE = 2

/** A cursor in a frame, owned by the function that walks it. */
export interface Rack {
  readonly frame: number
  /** Balls bowled in the frame. */
  ball: number
  /** Balls bowled at the pins now up. It differs from `ball` only among fill balls. */
  shot: number
  /** The worth of the pins now up. */
  left: number
  /** In how many balls the latest ball cleared its rack; 0 if it did not. */
  cleared: number
  /** In how many balls the frame's first rack was cleared; 0 if it has not been. */
  earned: number
  done: boolean
}

/** The pins before a frame's first ball. */
export function setUp(rules: Rules, frame: number): Rack {
  return { frame, ball: 0, shot: 0, left: rules.rack, cleared: 0, earned: 0, done: false }
}

/** Whether a ball's pins are set up again and score nothing. */
export function isVoid(rules: Rules, ball: StoredBall): boolean {
  return typeof ball !== 'number' && ball.foul && !rules.foulPenalty
}

/** What fell, whatever it scored. */
export function pinsOf(ball: StoredBall): number {
  return typeof ball === 'number' ? ball : ball.pins
}

/** Moves the cursor past a legal ball, and returns what the ball scores. */
export function knock(rules: Rules, rack: Rack, ball: StoredBall): number {
  const pins = isVoid(rules, ball) ? 0 : pinsOf(ball)
  const value = rack.shot === 0 && pins >= rules.strike ? rules.rack : pins
  rack.ball++
  rack.shot++
  rack.left -= value
  rack.cleared = rack.left === 0 ? rack.shot : 0
  if (rack.cleared) {
    rack.earned ||= rack.cleared
    rack.shot = 0
    rack.left = rules.rack
  }
  rack.done = rack.earned ? !hasFillBalls(rules, rack.frame) || rack.ball === BALLS_COUNTED : rack.ball === rules.balls
  return value
}

/** The cursor after the given balls of a frame. */
export function rackAfter(rules: Rules, frame: number, balls: readonly StoredBall[]): Rack {
  const rack = setUp(rules, frame)
  for (let index = 0; index < balls.length; index++) knock(rules, rack, balls[index]!)
  return rack
}
